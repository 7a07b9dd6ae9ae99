package regionsim.run;

import java.util.List;
import regionsim.client.RequestSource;
import regionsim.keys.Arrivals;
import regionsim.keys.KeyTemplate;
import regionsim.keys.TraceKeys;
import regionsim.keys.rows.EvenDraws;
import regionsim.keys.rows.Row;
import regionsim.keys.rows.RowHits;
import regionsim.keys.rows.RowModel;
import regionsim.keys.template.PartValue;
import regionsim.scenario.LimitExceededException;
import regionsim.scenario.Scenario;

/**
 * Refuses a trace of hashed keys that shares rows with a writer beyond those that can be matched.
 * No hash can be undone, so such a key is looked up only among a field's first values. The other
 * way needs no search: the writer's real keys are drawn, and looked up in the trace.
 */
final class HashedTraces {
  /** They take about a tenth of a second. */
  private static final int PROBES = 1 << 16;

  /** The share of the smaller side's requests that may go unmatched. */
  private static final double TOLERATED = 0.02;

  private HashedTraces() {}

  static void check(List<RequestSource> sources, Scenario scenario) {
    for (RequestSource trace : sources) {
      for (RequestSource writer :
          trace.rowkey instanceof TraceKeys ? sources : List.<RequestSource>of()) {
        if (!writer.isRead()
            && writer.table.equals(trace.table)
            && writer.rowkey instanceof KeyTemplate template) {
          template
              .hiddenField()
              .ifPresent(field -> check(trace, writer, template, field, scenario));
        }
      }
    }
  }

  private static void check(
      RequestSource trace,
      RequestSource writer,
      KeyTemplate template,
      String field,
      Scenario scenario) {
    Arrivals arrivals = writer.callers.keyCurve();
    RowModel written = template.rows(arrivals, scenario.startMillis(), scenario.duration());
    RowModel traced = trace.keys.rows();
    double writes = arrivals.dueBefore(scenario.duration());
    double requests = trace.callers.curve().dueBefore(scenario.duration());
    EvenDraws draws = new EvenDraws(0);
    int unmatched = 0;
    for (int i = 0; i < PROBES; i++) {
      Row row = written.draw(writes * (i + 0.5) / PROBES, draws.next());
      if (traced.hits(row).between(0, requests) > 0
          && written.hits(new Recorded(row)).equals(RowHits.NONE)) {
        unmatched++;
      }
    }
    if (writes * unmatched / PROBES / traced.coverage() > TOLERATED * Math.min(writes, requests)) {
      throw new LimitExceededException(
          "the trace of workload %s has keys that %s hashes from values of '%s' beyond the first 1,048,576, which cannot be matched; record the ids, and hash them in the trace's rowkey"
              .formatted(trace.callers.workload().name(), writer.callers.workload().name(), field));
    }
  }

  /** A row as a trace would hold it: its key, without the values that went into that. */
  private record Recorded(Row row) implements Row {
    @Override
    public double ordinal() {
      return row.ordinal();
    }

    @Override
    public String key() {
      return row.key();
    }

    @Override
    public RowModel model() {
      return row.model();
    }

    @Override
    public List<PartValue> values() {
      return List.of(PartValue.of(row.key()));
    }

    @Override
    public boolean isRecorded() {
      return true;
    }
  }
}
