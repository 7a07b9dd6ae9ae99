package regionsim.reports;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import regionsim.keys.KeyTemplate;
import regionsim.keys.RowKey;
import regionsim.reports.page.Provenance;
import regionsim.result.Blame;
import regionsim.result.Cause;
import regionsim.result.CloseUp;
import regionsim.result.Event;
import regionsim.result.FinalRegion;
import regionsim.result.FlushCause;
import regionsim.result.HeatMap;
import regionsim.result.HotRegion;
import regionsim.result.Link;
import regionsim.result.LoadDistribution;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.Result;
import regionsim.result.ServerMap;
import regionsim.result.Spike;
import regionsim.result.Spikes;
import regionsim.result.Summary;
import regionsim.result.TimeUse;
import regionsim.result.Timeline;
import regionsim.result.Timeline.Row;
import regionsim.result.Upkeep;
import regionsim.scenario.Action;
import regionsim.scenario.BlockSpec;
import regionsim.scenario.ClusterSpec;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.HardwarePreset;
import regionsim.scenario.Rate;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.settings.Settings;

/** Builds results without the engine: 1,000 puts a second on three servers, calm unless told. */
public final class Results {
  private static final double MB = 1 << 20;

  public String name = "orders";
  public double duration = 60;
  public int rows = 60;
  public double rate = 1000;
  public double failed;
  public double waiting;
  public double slow;
  public long stalls;
  public double p99 = 0.004;
  public double hottest = 0.4;
  public double indexBytes = 8 * MB;
  private final List<Operation> reads = new ArrayList<>();
  public long droppedEvents;
  public double warmUp;
  public long bulkLoadedFiles;
  public Upkeep.DiskSpace disk =
      new Upkeep.DiskSpace(1e13, 0, 0, OptionalDouble.empty(), OptionalDouble.empty());
  public IntUnaryOperator servers = row -> 3;
  public IntUnaryOperator files = row -> row / 16 % 5;
  public IntUnaryOperator queue = row -> row / 16 % 2;
  public IntToDoubleFunction load = row -> 1;
  public IntToDoubleFunction majorTraffic = row -> 0;
  public Map<FlushCause, Long> flushes = Map.of(FlushCause.SIZE, 3L, FlushCause.WAL, 1L);
  public Map<FlushCause, Double> flushedBytes =
      Map.of(FlushCause.SIZE, 380.0 * MB, FlushCause.WAL, 20.0 * MB);

  /** Of the keys of table t, the share that takes writes. */
  public double writtenShare = 1;

  public List<ServerMap.Cell> serverCells = List.of(new ServerMap.Cell(true, 1000, 0.1, 3, 1));
  public final List<HotRegion> hotRegions = new ArrayList<>();
  public final List<Upkeep.Crash> crashes = new ArrayList<>();
  public final List<Upkeep.RollingMajors> majors = new ArrayList<>();
  public final List<Upkeep.Load> loads = new ArrayList<>();
  public final List<Action> actions = new ArrayList<>();
  public final List<TableSpec> tables = new ArrayList<>(List.of(table("t", Settings.DEFAULTS)));
  public final List<Spike> spikes = new ArrayList<>();
  public final List<Event> events = new ArrayList<>();
  public final List<FinalRegion> regions = new ArrayList<>();

  public static final Provenance PROVENANCE =
      new Provenance(
          "regionsim 1.2",
          List.of("orders.yaml", "--set", "a=<b> c"),
          "name: orders\n\t# <i>\n",
          List.of(new Provenance.Setting("site", "hbase.x", "12", "orders.yaml:3")));

  public static TableSpec table(String name, Settings settings) {
    FamilySpec family =
        new FamilySpec(
            "cf",
            1,
            Double.POSITIVE_INFINITY,
            FamilySpec.BloomType.ROW,
            65536,
            BlockSpec.PLAIN,
            settings);
    return new TableSpec(name, List.of(), settings, List.of(family), Optional.empty());
  }

  public static Event flush(double time, String key) {
    return new Event(
        time, Event.Kind.FLUSH, "rs1", "t", RowKey.utf8(key), "cf", "size", 0.25, -1, 100.4, 120);
  }

  /** With a chain, it has a close-up of the whole run in windows of a second. */
  public Results spike(Cause cause, double start, double max, Link... chain) {
    Blame blame = new Blame(cause, "rs2", "t", RowKey.utf8("0042"));
    List<CloseUp.Sample> samples = new ArrayList<>();
    for (int time = 0; time < duration && chain.length > 0; time++) {
      double slowest = time == (int) start ? max : 0.008;
      samples.add(
          new CloseUp.Sample(
              time, 0.001, slowest / 2, slowest, rate, new CloseUp.Server(time * MB, 17, 0, 0.5)));
    }
    spikes.add(
        new Spike(
            start,
            start + 2,
            blame,
            max / 2,
            max,
            1500,
            0,
            List.of(chain),
            new CloseUp(1, samples)));
    return this;
  }

  /** NaN for a disk that did not fill, or will not. */
  public Results disk(double fullAt, double projected) {
    disk =
        new Upkeep.DiskSpace(
            3 * 7.0 * MB * MB,
            2 * MB * MB,
            MB * MB,
            DoubleStream.of(fullAt).filter(Double::isFinite).findAny(),
            DoubleStream.of(projected).filter(Double::isFinite).findAny());
    return this;
  }

  /** A scan over three buckets, 100 times; its slow requests count as a spike. */
  public Results read(String label, double latency, double failures) {
    Blame blame = new Blame(Cause.COLD_CACHE, "rs3", "", RowKey.EMPTY);
    Spikes own =
        latency > 0.9
            ? new Spikes(
                List.of(new Spike(5, 7, blame, latency, latency, 2, 0, List.of(), CloseUp.NONE)),
                Map.of(blame.cause(), 1L))
            : new Spikes(List.of(), Map.of());
    reads.add(
        new Operation(
            label,
            new Summary.Counts(100, 100 - failures, failures, 0, latency > 2 ? 50 : 0),
            new Summary.Latency(latency / 2, latency, latency, latency),
            time(latency / 2),
            Collections.nCopies(rows, new Timeline.Latency(latency / 2, latency, latency, null)),
            own,
            Optional.of(
                new ReadWork(
                    "t",
                    ReadWork.Access.RANGE_SCAN,
                    3,
                    600,
                    200,
                    6,
                    12,
                    0.75,
                    196_608,
                    0.5,
                    1.5,
                    0,
                    1e6))));
    return this;
  }

  private Scenario scenario() {
    Write put =
        new Write(
            Write.Kind.PUT,
            "t",
            KeyTemplate.parse("{time}", Map.of()),
            List.of(new Write.Cells("cf", 4, 200)),
            1,
            Write.Durability.SYNC_WAL);
    return new Scenario(
        name,
        OffsetDateTime.parse("2027-01-04T00:00:00Z"),
        duration,
        warmUp,
        OptionalDouble.empty(),
        7,
        new ClusterSpec(3, 4L << 30, 10, HardwarePreset.SSD.hardware()),
        Settings.DEFAULTS,
        tables,
        Map.of(),
        List.of(
            new Workload(
                "w",
                List.of(put),
                List.of(),
                Rate.constant(rate),
                new Workload.Pace.Due(),
                0,
                1,
                1,
                0)),
        1,
        actions,
        List.of());
  }

  /** A quarter of the time goes to the queue, and the rest to the disk. */
  private static Map<TimeUse, Double> time(double mean) {
    Map<TimeUse, Double> time = new EnumMap<>(TimeUse.class);
    for (TimeUse use : TimeUse.values()) {
      time.put(use, use == TimeUse.QUEUE ? mean / 4 : use == TimeUse.DISK ? 0.75 * mean : 0);
    }
    return time;
  }

  public Result build() {
    spikes.sort(Comparator.comparingDouble(Spike::max).reversed());
    Map<Cause, Long> counts = new EnumMap<>(Cause.class);
    spikes.forEach(spike -> counts.merge(spike.blame().cause(), 1L, Long::sum));
    double step = duration / rows;
    List<Row> timeline = IntStream.range(0, rows).mapToObj(i -> row(i, step)).toList();
    List<Operation> operations = new ArrayList<>(reads);
    operations.add(
        0,
        new Operation(
            "put",
            summary().puts(),
            summary().putLatency(),
            time(summary().putLatency().p50()),
            timeline.stream().map(Row::latency).toList(),
            new Spikes(spikes, counts),
            Optional.empty()));
    HeatMap map =
        new HeatMap("t", duration, List.of(List.of(new HeatMap.Cell(0, writtenShare, rate))));
    return new Result(
        scenario(),
        summary(),
        new Timeline(
            Math.min(1, step),
            step,
            1556 * MB,
            1638 * MB,
            timeline,
            IntStream.range(0, rows)
                .mapToObj(i -> new Timeline.Traffic(MB, MB, MB, majorTraffic.applyAsDouble(i), 0))
                .toList()),
        new Spikes(spikes, counts),
        operations,
        new LoadDistribution(hottest, indexBytes, List.of(map), hotRegions, serverMap()),
        new Upkeep(
            disk,
            0,
            bulkLoadedFiles,
            bulkLoadedFiles * MB,
            0,
            flushedBytes,
            crashes,
            majors,
            loads),
        regions,
        events,
        events.size() + droppedEvents);
  }

  private ServerMap serverMap() {
    return new ServerMap(
        duration,
        IntStream.range(0, serverCells.size())
            .mapToObj(i -> new ServerMap.Server("rs" + (i + 1), List.of(serverCells.get(i))))
            .toList());
  }

  private Summary summary() {
    double offered = rate * duration;
    double max = spikes.isEmpty() ? 0.008 : spikes.get(0).max();
    return new Summary(
        new Summary.Counts(offered, offered - failed - waiting, failed, waiting, slow),
        new Summary.Latency(ifLoaded(0.001), ifLoaded(p99), ifLoaded(0.006), ifLoaded(max)),
        new Summary.Flushes(
            flushes.values().stream().mapToLong(Long::longValue).sum(), 400 * MB, flushes),
        new Summary.Compactions(
            1,
            IntStream.range(0, rows).anyMatch(i -> majorTraffic.applyAsDouble(i) > 0) ? 1 : 0,
            300 * MB,
            300 * MB),
        new Summary.Splits(0, OptionalDouble.empty()),
        0,
        new Summary.Stalls(
            stalls, stalls * 4.5, stalls > 0 ? OptionalDouble.of(12.5) : OptionalDouble.empty()),
        1,
        2,
        400 * MB,
        1,
        List.of());
  }

  private Row row(int index, double step) {
    double time = index * step;
    Timeline.Latency latency =
        spikes.stream()
            .filter(spike -> spike.start() >= time && spike.start() < time + step)
            .findFirst()
            .map(
                spike ->
                    new Timeline.Latency(0.001, spike.p99(), spike.max(), spike.blame().cause()))
            .orElse(new Timeline.Latency(ifLoaded(0.001), ifLoaded(0.004), ifLoaded(0.008), null));
    double puts = rate * step * load.applyAsDouble(index);
    double memStore = index % 16 * 8 * MB;
    return new Row(
        time,
        new Timeline.Load(puts, puts, 0, latency.spike() == null ? rate : 0),
        latency,
        new Timeline.Peaks(
            3 * memStore,
            memStore,
            files.applyAsInt(index),
            queue.applyAsInt(index),
            index % 7 / 10.0),
        new Timeline.Sizes(
            memStore,
            index / 16,
            index * MB,
            1 + index / 40,
            servers.applyAsInt(index),
            3.0 * index * MB));
  }

  private double ifLoaded(double latency) {
    return rate > 0 ? latency : Double.NaN;
  }
}
