package regionsim.scenarios.workloads;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import regionsim.scenario.Hardware;
import regionsim.scenario.Rate;
import regionsim.scenario.Read;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.scenarios.tree.YamlValue;
import regionsim.scenarios.values.NameRules;
import regionsim.settings.Quantity;
import regionsim.settings.RpcSettings;
import regionsim.settings.Settings;
import regionsim.sizes.CellSize;

/** Reads {@code workloads}. */
public final class WorkloadReader {
  static final Quantity<Integer> COUNT = Quantity.count(1, 1_000_000);

  private static final Quantity<Long> BUFFER = Quantity.size(1, 1L << 30);

  private final Settings site;
  private final Hardware hardware;
  private final PaceReader paces;

  public WorkloadReader(
      Settings site,
      Hardware hardware,
      OffsetDateTime start,
      double duration,
      double age,
      Replays replays) {
    this.site = site;
    this.hardware = hardware;
    this.paces = new PaceReader(start, duration, age, replays);
  }

  /** All writes come first, since a read may stand before the workload that fills its table. */
  public List<Workload> read(YamlValue block, WriteReader writer) {
    QueryReader queries = new QueryReader(writer);
    if (block.isMap() && block.keys().isEmpty()) {
      block.error("needs at least one workload");
    }
    FollowerReader followers = new FollowerReader(block, writer);
    List<YamlValue> entries =
        followers.leadersFirst(
            block.entries().stream().filter(entry -> !TraceReader.isTrace(entry)).toList());
    List<List<OperationBlock>> operations = entries.stream().map(OperationReader::read).toList();
    KeyBudget.checkCount(block, operations);
    List<List<Write>> writes = new ArrayList<>();
    for (int i = 0; i < entries.size() && !FollowerReader.follows(entries.get(i)); i++) {
      writes.add(writer.read(operations.get(i)));
    }
    List<Workload> traced = paces.replays.traced(writer, queries, paces.start, paces.duration);
    List<List<Read>> reads = queries.read(operations);
    List<Workload> workloads = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      YamlValue entry = entries.get(i);
      if (i < writes.size()) {
        workloads.add(
            workload(entry, operations.get(i), writes.get(i), reads.get(i), Optional.empty()));
      } else {
        FollowerReader.Follower follower = followers.read(entry, operations.get(i), workloads);
        workloads.add(
            workload(
                entry,
                operations.get(i),
                follower.writes(),
                List.of(),
                Optional.of(follower.rate())));
      }
    }
    KeyBudget.checkValues(block, workloads, writer);
    workloads.addAll(traced);
    return List.copyOf(workloads);
  }

  private Workload workload(
      YamlValue block,
      List<OperationBlock> operations,
      List<Write> writes,
      List<Read> reads,
      Optional<Rate> following) {
    NameRules.checkPrintable(block);
    long buffer = writeBuffer(block, operations);
    int threads =
        block.get("threads").as(COUNT).orElse(buffer > 0 || PaceReader.isFlatOut(block) ? 1 : 0);
    int batch = batch(block.get("batch"), operations);
    double together = buffer > 0 ? mostInBuffer(buffer, writes) : batch;
    PaceReader.Paced paced =
        following
            .map(rate -> new PaceReader.Paced(rate, new Workload.Pace.Due()))
            .orElseGet(() -> paces.read(block, operations, threads * together / hardware.put()));
    int clients = block.get("clients").as(COUNT).orElse(1);
    return new Workload(
        block.name(), writes, reads, paced.rate(), paced.pace(), threads, clients, batch, buffer);
  }

  /**
   * The most requests that fit the write buffer. Rowkeys are left out, since this feeds a guess at
   * the callers' speed, which had better be too high.
   */
  private static double mostInBuffer(long buffer, List<Write> writes) {
    double bytes = 0;
    for (Write write : writes) {
      for (Write.Cells cells : write.cells()) {
        bytes += write.weight() * cells.count() * CellSize.data(0, 0, 0, cells.size().mean());
      }
    }
    return 1 + Math.floor((double) buffer / Math.max(1, bytes));
  }

  private static int batch(YamlValue batch, List<OperationBlock> operations) {
    if (batch.isPresent() && operations.stream().anyMatch(o -> o.kind().equals("scan"))) {
      batch.error("HBase batches writes and gets, but not scans; give the scan its own workload");
    }
    return batch.as(COUNT).orElse(1);
  }

  private long writeBuffer(YamlValue workload, List<OperationBlock> operations) {
    YamlValue buffer = workload.get("write_buffer");
    if (!buffer.isPresent()) {
      return 0;
    }
    if (workload.has("batch")) {
      buffer.error("a BufferedMutator sends a batch when its buffer is full; drop 'batch'");
    }
    if (!operations.stream().allMatch(OperationBlock::isWrite)) {
      buffer.error("a BufferedMutator takes only writes; give the reads their own workload");
    }
    return buffer.parse(this::bufferSize).orElse(0L);
  }

  private long bufferSize(String text) {
    if (text.equals("default")) {
      return site.get(RpcSettings.WRITE_BUFFER);
    }
    if (!text.matches("[\\d.].*")) {
      throw new IllegalArgumentException("expected a size, such as 4MB, or 'default'");
    }
    return BUFFER.parse(text.strip());
  }
}
