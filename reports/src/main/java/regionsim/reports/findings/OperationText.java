package regionsim.reports.findings;

import java.util.List;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.Summary;
import regionsim.studies.findings.Reads;
import regionsim.studies.findings.RequestCounts;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/**
 * An operation's figures, ready for a table.
 *
 * @param time empty if no request was done
 * @param work one entry for a read and none for a write, as a template cannot test an Optional
 */
public record OperationText(
    String name,
    String done,
    String failed,
    String p50,
    String p99,
    String p999,
    String max,
    List<TimeText> time,
    List<Work> work) {
  /** The work that one request of a read takes. */
  public record Work(
      String table,
      String path,
      String fanOut,
      String scanned,
      String returned,
      String files,
      String cached,
      String paged,
      String driveReads,
      String disk) {
    public static Work of(ReadWork work) {
      return new Work(
          Words.brief(work.table(), 80),
          Reads.path(work),
          Units.amount(work.fanOut()),
          Units.amount(work.rowsScanned()),
          Units.amount(work.rowsReturned()),
          Units.amount(work.files()),
          work.blocks() > 0 ? Units.percent(work.cacheHitRate()) : "-",
          work.cacheHitRate() < 1 ? Units.percent(work.pageCacheHitRate()) : "-",
          Units.amount(work.driveReads()),
          Units.bytes(work.diskBytes()));
    }
  }

  public static OperationText of(Operation operation) {
    RequestCounts counts = RequestCounts.of(operation.requests());
    Summary.Latency latency = operation.latency();
    return new OperationText(
        Words.brief(operation.name(), 80),
        Units.count((double) counts.done()),
        Units.count((double) counts.failed()),
        Units.duration(latency.p50()),
        Units.duration(latency.p99()),
        Units.duration(latency.p999()),
        Units.duration(latency.max()),
        TimeText.of(operation.time()),
        operation.work().map(Work::of).stream().toList());
  }
}
