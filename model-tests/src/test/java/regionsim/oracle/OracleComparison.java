package regionsim.oracle;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import regionsim.Simulation;
import regionsim.clock.Horizon;
import regionsim.reads.QueryPlanner;
import regionsim.result.FinalRegion;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.Result;
import regionsim.result.ServerMap;
import regionsim.scenario.Rate;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.scenarios.ScenarioFile;
import regionsim.sizes.HFileFormat;
import regionsim.workload.RateCurve;

/** Sets the engine's figures for a sketch beside the oracle's. */
final class OracleComparison {
  private static final double TOLERANCE = 0.05;

  /** If one run of the oracle disagrees, this many give its mean and its noise. */
  private static final int RUNS = 8;

  /** So few runs can have luck of their own, so a narrow miss is judged by these. */
  private static final int MOST_RUNS = 24;

  /** A window with fewer writes says too little of their shares. */
  private static final int FEWEST_WRITES = 200;

  private final Sketch sketch;
  private final Result result;
  private final List<Oracle> runs = new ArrayList<>();
  private final List<Oracle.Stored> stored = new ArrayList<>();

  /** One figure. {@code of} names its server or its read, if it has one. */
  record Pair(String figure, String of, double engine, double oracle, double noise) {
    boolean agrees() {
      return Math.abs(engine - oracle) <= Math.max(TOLERANCE * oracle, noise);
    }

    boolean missesNarrowly() {
      return !agrees() && Math.abs(engine - oracle) < 1.5 * noise;
    }

    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "%s %s: engine %.5g, oracle %.5g, noise %.2g",
          figure,
          of,
          engine,
          oracle,
          noise);
    }
  }

  private OracleComparison(Sketch sketch, Result result) {
    this.sketch = sketch;
    this.result = result;
  }

  /** Writes the scenario into the folder, and throws what the product throws if it refuses it. */
  static List<Pair> of(Sketch sketch, Path folder) {

    ScenarioFile file = new ScenarioFile(SketchFiles.write(sketch, folder));
    Result result = Simulation.withoutEvents(file.read(List.of()).scenario(), done -> {});
    OracleComparison comparison = new OracleComparison(sketch, result);
    List<Pair> pairs = comparison.after(1);
    if (pairs.stream().allMatch(Pair::agrees)) {
      return pairs;
    }
    pairs = comparison.after(RUNS);
    return pairs.stream().anyMatch(Pair::missesNarrowly) ? comparison.after(MOST_RUNS) : pairs;
  }

  private List<Pair> after(int count) {
    Map<String, String> servers = new TreeMap<>();
    result.regions().forEach(r -> servers.put(r.range().start().toChars(), r.server()));
    while (runs.size() < count) {
      Oracle run = new Oracle(sketch, servers, RandomSketch.scrambled(-1L - runs.size()));
      runs.add(run);
      stored.add(run.stored(result.scenario().tables().get(0)));
      run.dropRows();
    }
    List<Pair> pairs = new ArrayList<>();
    pairs.add(pair("rows", "t", total(FinalRegion::rows), stored, Oracle.Stored::rows, 1));
    // Whether a store that expects a fraction of a row has a file is a matter of chance.
    double emptyFiles = (double) stored.get(0).emptyStores() * HFileFormat.METADATA;
    pairs.add(
        pair("bytes", "t", total(FinalRegion::bytes), stored, Oracle.Stored::bytes, emptyFiles));
    result.spread().servers().servers().forEach(server -> pairs.add(worstShare(server)));
    for (Operation operation : result.operations()) {
      operation.work().ifPresent(work -> pairs.addAll(read(operation.name(), work)));
    }
    return pairs;
  }

  private double total(ToDoubleFunction<FinalRegion> figure) {
    return result.regions().stream().mapToDouble(figure).sum();
  }

  private List<Pair> read(String name, ReadWork work) {
    List<Oracle.Answers> answers =
        runs.stream().map(run -> Objects.requireNonNull(run.answers().get(name))).toList();
    // What happens to fewer than three of the requests may not have been seen at all.
    double unseen = 3.0 / answers.get(0).count();
    Pair rows = pair("returned", name, work.rowsReturned(), answers, Oracle.Answers::rows, unseen);
    // A trace's gets have the same luck in every run, so their noise comes from within one.
    double luck = name.startsWith(Sketch.TRACE) ? 2 * runs.get(0).errorOfFiles(name) : 0;
    Pair files =
        pair("files", name, work.files(), answers, Oracle.Answers::files, Math.max(unseen, luck));
    // Whether to try each bucket or to scan through them is the caller's choice, and not HBase's.
    double calls = answers.get(0).calls();
    boolean samePlan =
        Math.abs(work.fanOut() - calls) < 0.5 && (files.agrees() || alwaysSends(name, calls));
    return samePlan ? List.of(rows, files) : List.of(rows);
  }

  /** The result has only a read's last plan. Plans differ by writer, and as the table grows. */
  private boolean alwaysSends(String name, double calls) {
    Scenario scenario = result.scenario();
    List<Write> writes =
        scenario.workloads().stream().flatMap(each -> each.writes().stream()).toList();
    for (Workload reader : scenario.workloads()) {
      for (Read read : reader.reads().stream().filter(each -> each.name().equals(name)).toList()) {
        double first = RateCurve.of(reader, scenario).timeOf(0);
        for (Workload writer : scenario.workloads()) {
          Workload paced =
              writer.rate() instanceof Rate.Following following
                  ? scenario.workload(following.leader())
                  : writer;
          RateCurve curve = RateCurve.of(paced, scenario);
          for (Write write :
              writer.writes().stream().filter(read.choosesAmong(writes)::contains).toList()) {
            for (double time = first; time < sketch.length(); time = Horizon.after(time)) {
              if (Math.abs(
                      QueryPlanner.plan(read, write.rowkey(), curve, scenario, Horizon.after(time))
                              .fanOut()
                          - calls)
                  >= 0.5) {
                return false;
              }
            }
          }
        }
      }
    }
    return true;
  }

  /** The noise is two standard deviations of one run, which is over five of the runs' mean. */
  private static <T> Pair pair(
      String figure,
      String of,
      double engine,
      List<T> runs,
      ToDoubleFunction<T> value,
      double least) {
    SummaryStatistics oracle = new SummaryStatistics();
    runs.forEach(run -> oracle.addValue(value.applyAsDouble(run)));
    double noise = Math.max(least, 2 * oracle.getStandardDeviation());
    return new Pair(figure, of, engine, oracle.getMean(), noise);
  }

  /**
   * The noise comes from the counts, as a trace or a hashed sequence has the same luck in every
   * run. It is four standard deviations, since the worst of many windows is picked. Writes that
   * give a hash one input, as those to a new row do, share its luck. The engine gives that as skew,
   * and charts its mean.
   */
  private Pair worstShare(ServerMap.Server server) {
    List<ServerMap.Server> all = result.spread().servers().servers();
    double engine = 0;
    double oracle = 0;
    double least = 0;
    double most = 0;
    for (int i = 0; i < Oracle.WINDOWS; i++) {
      int window = i;
      double count = all.stream().mapToDouble(each -> oracleWrites(each, window)).sum();
      if (count >= FEWEST_WRITES) {
        double share = oracleWrites(server, window) / count;
        double together = 1 + 2 * runs.get(0).pairs(window) / count;
        double noise = 4 * Math.sqrt((together * share * (1 - share) + 1 / count) / count);
        double sum = all.stream().mapToDouble(each -> engineWrites(each, window)).sum();
        engine = Math.max(engine, engineWrites(server, window) / sum);
        oracle = Math.max(oracle, share);
        least = Math.max(least, share - noise);
        most = Math.max(most, share + noise);
      }
    }
    double noise = engine > oracle ? most - oracle : oracle - least;
    return new Pair("share", server.name(), engine, oracle, noise);
  }

  private double oracleWrites(ServerMap.Server server, int window) {
    return runs.stream().mapToDouble(run -> run.writes(server.name())[window]).sum() / runs.size();
  }

  private double engineWrites(ServerMap.Server server, int window) {
    double step = result.spread().servers().step();
    double from = window * sketch.length() / Oracle.WINDOWS;
    double to = from + sketch.length() / Oracle.WINDOWS;
    double writes = 0;
    for (int i = 0; i < server.cells().size(); i++) {
      double overlap = Math.min(to, (i + 1) * step) - Math.max(from, i * step);
      writes += Math.max(0, overlap) * server.cells().get(i).writeRate();
    }
    return writes;
  }
}
