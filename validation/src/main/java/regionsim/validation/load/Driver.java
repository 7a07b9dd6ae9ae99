package regionsim.validation.load;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.BufferedMutatorParams;
import org.apache.hadoop.hbase.client.Operation;
import regionsim.keys.Arrivals;
import regionsim.scenario.Action;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.validation.hbase.ClusterClient;
import regionsim.validation.probe.RunClock;
import regionsim.workload.RateCurve;

/** A scenario's workloads and actions, each on threads of its own. */
public final class Driver {
  private static final int CACHE_FILLERS = 8;

  private final Scenario scenario;
  private final RunClock clock;
  private final Map<Workload, WrittenRows> rows = new HashMap<>();
  private final Map<Workload, RequestStream> streams = new LinkedHashMap<>();
  private final Map<Workload, FlatOutCallers> flatOut = new LinkedHashMap<>();

  /** Draws the keys, which takes a while; so call it before the cluster starts. */
  public Driver(Scenario scenario, RunClock clock) {
    this.scenario = scenario;
    this.clock = clock;
    SplittableRandom random = new SplittableRandom(scenario.seed());
    for (Workload workload : scenario.workloads()) {
      if (!workload.writes().isEmpty()) {
        rows.put(workload, new WrittenRows(workload, scenario, random.split()));
      }
    }
    for (Workload workload : scenario.workloads()) {
      if (workload.pace() instanceof Workload.Pace.Due) {
        streams.put(
            workload,
            new RequestStream(workload, requests(workload, random.split()), scenario, clock));
      } else if (workload.pace() instanceof Workload.Pace.FlatOut pace) {
        flatOut.put(
            workload,
            new FlatOutCallers(
                requests(workload, random.split()),
                workload.batch(),
                pace.requests(),
                clock,
                scenario.duration()));
      }
    }
  }

  /** Gives the tables their existing data. */
  public void fillTables(ClusterClient cluster, Function<ServerName, InetSocketAddress> dataNodes)
      throws IOException {
    for (WrittenRows written : rows.values()) {
      if (written.existing) {
        new ExistingFiles(scenario.table(written.write.table()), written, cluster).load(dataNodes);
      }
    }
  }

  /** Runs the reads of existing rows flat out, which leaves the caches as those reads keep them. */
  public void fillBlockCache(ClusterClient cluster, double seconds) {
    RunClock before = new RunClock(scenario);
    before.setZeroIn(0);
    SplittableRandom random = new SplittableRandom(~scenario.seed());
    double end = 0;
    for (Workload workload : scenario.workloads()) {
      if (workload.reads().stream()
          .anyMatch(read -> rowsOf(Queries.writer(read, scenario)).existing)) {
        FlatOutCallers callers =
            new FlatOutCallers(
                requests(workload, random.split()), 1, Integer.MAX_VALUE, before, seconds);
        for (int i = 0; i < CACHE_FILLERS; i++) {
          callers.call(Sender.independent(cluster.async.getTable(tableOf(workload))));
        }
        end = seconds;
      }
    }
    before.sleepUntil(end);
  }

  public void start(ClusterClient cluster) throws IOException {
    for (Workload workload : scenario.workloads()) {
      if (workload.pace() instanceof Workload.Pace.Loads loads) {
        HFileLoader loader = new HFileLoader(rowsOf(workload), cluster.blocking, clock);
        spawn(() -> loader.run(loads.every(), scenario.duration()));
      }
    }
    for (Map.Entry<Workload, RequestStream> stream : streams.entrySet()) {
      for (int i = 0; i < Math.max(1, stream.getKey().threads()); i++) {
        Sender sender = sender(stream.getKey(), cluster);
        spawn(() -> stream.getValue().call(sender));
      }
    }
    flatOut.forEach(
        (workload, callers) -> {
          Sender sender = Sender.independent(cluster.async.getTable(tableOf(workload)));
          spawn(
              () -> {
                clock.sleepUntil(0);
                IntStream.range(0, workload.threads()).forEach(caller -> callers.call(sender));
              });
        });
    for (Action action : scenario.actions()) {
      spawn(
          () -> {
            for (double at = action.at(); at < scenario.duration(); at += action.every()) {
              clock.sleepUntil(at);
              cluster.perform(action.command());
            }
          });
    }
  }

  /** How the requests of the chosen workloads ended. */
  public List<Outcomes.Outcome> outcomes(Predicate<Workload> chosen) {
    List<Outcomes.Outcome> outcomes = new ArrayList<>();
    for (Workload workload : scenario.workloads().stream().filter(chosen).toList()) {
      if (streams.containsKey(workload)) {
        outcomes.addAll(streams.get(workload).outcomes.all());
      } else if (flatOut.containsKey(workload)) {
        outcomes.addAll(flatOut.get(workload).outcomes());
      }
    }
    return outcomes;
  }

  private IntFunction<Operation> requests(Workload workload, SplittableRandom random) {
    if (workload.reads().isEmpty()) {
      return rowsOf(workload)::mutation;
    }
    Read read = workload.reads().get(0);
    Queries queries = new Queries(read, rowsOf(Queries.writer(read, scenario)), scenario, random);
    Arrivals arrivals = RateCurve.of(workload, scenario);
    return workload.pace() instanceof Workload.Pace.FlatOut
        ? ordinal -> queries.at(clock.now())
        : ordinal -> queries.at(arrivals.timeOf(ordinal));
  }

  private WrittenRows rowsOf(Workload workload) {
    return Objects.requireNonNull(rows.get(workload));
  }

  private static TableName tableOf(Workload workload) {
    return TableName.valueOf(
        workload.reads().isEmpty()
            ? workload.writes().get(0).table()
            : workload.reads().get(0).table());
  }

  private static Sender sender(Workload workload, ClusterClient cluster) throws IOException {
    TableName table = tableOf(workload);
    if (workload.writeBuffer() > 0) {
      return Sender.buffered(
          cluster.blocking.getBufferedMutator(
              new BufferedMutatorParams(table).writeBufferSize(workload.writeBuffer())));
    }
    return workload.threads() > 0
        ? Sender.blocking(cluster.blocking.getTable(table))
        : Sender.independent(cluster.async.getTable(table));
  }

  private static void spawn(Sender.Call task) {
    new Thread(
            () -> {
              try {
                task.run();
              } catch (IOException | InterruptedException | RuntimeException e) {
                abort(e);
              }
            })
        .start();
  }

  /** A recording in which a load or an action went missing would mislead, so that ends it. */
  static void abort(Throwable failure) {
    System.err.println("verify-on-hbase: a workload or action failed: " + failure);
    Runtime.getRuntime().halt(1);
  }
}
