package regionsim.client;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.keys.DutyCycle;
import regionsim.keys.KeyPart;
import regionsim.keys.KeyScheme;
import regionsim.keys.KeySource;
import regionsim.keys.KeyTemplate;
import regionsim.keys.TraceKeys;
import regionsim.observe.LatencyHump;
import regionsim.observe.RequestOutcomes;
import regionsim.observe.SteadyFlows;
import regionsim.scenario.Hardware;
import regionsim.scenario.LimitExceededException;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.settings.FlushSettings;
import regionsim.settings.Settings;
import regionsim.sizes.PutSize;

/** One operation of one workload: a flow of like requests to a table. */
public final class RequestSource {
  /** The share of a put's time that is taken to be the WAL's sync. */
  private static final double SYNC_SHARE = 0.5;

  /**
   * The mean of a call's time over its median, if callers send back to back. No thread then has to
   * be woken, and the recorded p99 is under twice the median.
   */
  private static final double BACK_TO_BACK_SKEW = 1.04;

  /** The bytes of garbage that a written cell leaves, and how often its own bytes are copied. */
  private static final double CELL_GARBAGE = 2 << 10;

  private static final double COPIES_ON_HEAP = 3;

  /** Stands in for the keys of a read that asks for the rows of writes. */
  private static final KeyTemplate NO_ROWKEY = KeyTemplate.parse("-", Map.of());

  /** Its index among all the run's sources. */
  public final int index;

  /** Tells it from the other sources, whatever the order of the workloads. */
  public final String label;

  public final Callers callers;
  public final RequestOutcomes outcomes;
  public final String table;

  /** The share of its workload's requests that perform it. */
  public final double weight;

  /** The source whose requests it follows, with the same ordinals and keys; null if none. */
  public final @Nullable RequestSource leader;

  /** A read has keys here only if it has a rowkey of its own. */
  public final KeyScheme rowkey;

  public final KeySource keys;
  public final double rowLength;

  /** Null for a read. */
  private final @Nullable Write write;

  /** Whether its calls are scans, which may have handlers of their own. */
  public final boolean scans;

  /** Whether its writes go to the WAL. */
  public final boolean logged;

  /** The size of one request's cells, over all the families that it writes. */
  public final PutSize size;

  /** A read's work is known only from its regions' files; this is its first guess. */
  public final RequestWork work;

  public final FanOut fanOut;
  public final SteadyFlows steady;

  private final Map<String, PutSize> byFamily = new HashMap<>();

  private double rowsRead;

  /** One that {@code runs} sends requests, and does not only describe a table's past or future. */
  public RequestSource(
      Scenario scenario,
      int index,
      Callers callers,
      RequestOutcomes outcomes,
      Write write,
      @Nullable RequestSource leader,
      boolean runs) {
    this.leader = leader;
    this.index = index;
    this.callers = callers;
    this.outcomes = outcomes;
    fanOut = new FanOut(callers.clock());
    steady = new SteadyFlows(callers.clock(), outcomes, fanOut::withoutHeld);
    table = write.table();
    weight = write.weight();
    rowkey = write.rowkey();
    this.write = write;
    label = callers.workload().name() + '/' + callers.workload().writes().indexOf(write);

    KeySource spread = leader != null ? leader.keys : KeyModels.of(rowkey, callers, scenario);
    rowLength = spread.rowLength();
    PutSize total = PutSize.NONE;
    for (Write.Cells cells : write.cells()) {
      Settings settings = scenario.table(table).family(cells.family()).settings();
      PutSize inFamily =
          PutSize.of(write.kind(), cells, rowLength, scenario.cluster().heap(), settings);
      byFamily.put(cells.family(), inFamily);
      total = total.plus(inFamily);
    }
    size = total;
    // A turn that can fill a MemStore to its blocking size acts on flushes, and causes events
    // anyway.
    Settings ofTable = scenario.table(table).settings();
    double blocking =
        (double) ofTable.get(FlushSettings.FLUSH_SIZE)
            * ofTable.get(FlushSettings.BLOCK_MULTIPLIER);
    double burst = blocking / (size.heap() * weight);
    keys = leader != null || !runs ? spread : KeyModels.following(spread, burst, rowkey, callers);
    if (runs && keys.cannotFollow(burst)) {
      throw new LimitExceededException(
          "the rowkey "
              + rowkey.text()
              + " turns too often to follow in this run, and each turn could block a region; shorten the duration, and start later with existing: {age: ...}");
    }
    logged = write.durability() != Write.Durability.SKIP_WAL;
    scans = false;
    Hardware hardware = scenario.cluster().hardware();
    boolean syncs = write.durability().compareTo(Write.Durability.SYNC_WAL) >= 0;
    work =
        new RequestWork(
            new RequestWork.Call(
                hardware.put() * (1 - SYNC_SHARE),
                syncs ? hardware.put() * SYNC_SHARE : 0,
                write.durability() == Write.Durability.FSYNC_WAL,
                hardware.cpu().perRequest(),
                skew()),
            1,
            1,
            total.cells() * hardware.cpu().perCell() + total.data() * hardware.cpu().perByte(),
            total.cells() * CELL_GARBAGE + total.data() * COPIES_ON_HEAP,
            new RequestWork.Bytes(logged ? total.wal(table) : 0, total.data(), 0),
            RequestWork.DriveReads.NONE,
            RequestWork.HotRows.NONE);
  }

  public RequestSource(
      Scenario scenario, int index, Callers callers, RequestOutcomes outcomes, Read read) {
    this.index = index;
    this.callers = callers;
    this.outcomes = outcomes;
    fanOut = new FanOut(callers.clock());
    steady = new SteadyFlows(callers.clock(), outcomes, fanOut::withoutHeld);
    table = read.table();
    weight = read.weight();
    rowkey = read.keys().orElse(NO_ROWKEY);
    write = null;
    label = read.name();
    leader = null;
    keys = KeyModels.of(rowkey, callers, scenario);
    rowLength = 0;
    size = PutSize.NONE;
    logged = false;
    scans = read.kind() == Read.Kind.SCAN;
    work =
        new RequestWork(
            readCall(scenario.cluster().hardware()),
            1,
            1,
            0,
            0,
            new RequestWork.Bytes(0, 0, 0),
            RequestWork.DriveReads.NONE,
            RequestWork.HotRows.NONE);
  }

  /** A read's call takes as long as a put's without its sync. */
  public RequestWork.Call readCall(Hardware hardware) {
    return new RequestWork.Call(
        hardware.put() * (1 - SYNC_SHARE), 0, false, hardware.cpu().perGet(), skew());
  }

  private double skew() {
    return callers.workload().pace() instanceof Workload.Pace.FlatOut
        ? BACK_TO_BACK_SKEW
        : LatencyHump.MEAN_OVER_MEDIAN;
  }

  /** How a share of a trace's requests bunches within each second; null if it does not. */
  public @Nullable DutyCycle bursts(double share) {
    return rowkey instanceof TraceKeys trace && !callers.isBlocking() ? trace.bursts(share) : null;
  }

  /** The factor by which those bursts raise the rate that a request meets. */
  public double bunching() {
    return rowkey instanceof TraceKeys trace && !callers.isBlocking() ? trace.bunching() : 1;
  }

  /** Not for a read. */
  public Write write() {
    return Objects.requireNonNull(write);
  }

  /**
   * The nearest source whose requests both it and the other follow, which may be one of the two.
   */
  public RequestSource commonLeader(RequestSource other) {
    List<RequestSource> leaders =
        Stream.iterate(this, Objects::nonNull, each -> each.leader).toList();
    return Stream.iterate(other, Objects::nonNull, each -> each.leader)
        .filter(leaders::contains)
        .findFirst()
        .orElseThrow();
  }

  /** The source that a write of these callers follows; null if none. */
  public static @Nullable RequestSource leaderAmong(
      List<RequestSource> sources, Callers callers, Write write) {
    return sources.stream()
        .filter(source -> source.callers.equals(callers.leader))
        .filter(source -> source.table.equals(write.table()) && !source.isDelete())
        .findFirst()
        .orElse(null);
  }

  public boolean isRead() {
    return write == null;
  }

  public boolean usesMemStore() {
    return write != null && write.kind() != Write.Kind.BULK_LOAD;
  }

  public boolean isDelete() {
    return write != null && write.kind() == Write.Kind.DELETE;
  }

  public PutSize sizeIn(String family) {
    return byFamily.getOrDefault(family, PutSize.NONE);
  }

  /** Requests sent each second at present. A server asks its own {@link Clients} instead. */
  public double rate() {
    return callers.rate() * weight;
  }

  /** The rows that a request reads, each of which HBase counts as a read request. */
  public double rowsRead() {
    return rowsRead;
  }

  public void setRowsRead(double rows) {
    rowsRead = rows;
  }

  /** The ordinal of the workload's next request. */
  public double ordinal() {
    return callers.ordinal();
  }

  private List<KeyPart> parts(Scenario scenario) {
    return rowkey.parts(callers.keyCurve(), scenario.startMillis(), scenario.duration());
  }

  /** The fields, salts and time that its rowkey is made of. */
  public List<String> rowkeySources(Scenario scenario) {
    return parts(scenario).stream().flatMap(part -> part.sources().stream()).distinct().toList();
  }
}
