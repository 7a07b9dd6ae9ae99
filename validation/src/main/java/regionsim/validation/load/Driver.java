package regionsim.validation.load;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.BufferedMutatorParams;
import org.apache.hadoop.hbase.client.Operation;
import regionsim.keys.Arrivals;
import regionsim.scenario.Action;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.validation.hbase.LocalCluster;
import regionsim.validation.probe.RunClock;
import regionsim.workload.RateCurve;

/** A scenario's workloads and actions, each on threads of its own. */
public final class Driver {
  private final Scenario scenario;
  private final RunClock clock;
  private final Map<Workload, WrittenRows> rows = new HashMap<>();
  private final Map<Workload, RequestStream> streams = new LinkedHashMap<>();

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
      }
    }
  }

  public void start(LocalCluster cluster) throws IOException {
    for (Workload workload : scenario.workloads()) {
      if (workload.pace() instanceof Workload.Pace.Loads loads) {
        HFileLoader loader = new HFileLoader(rowsOf(workload), cluster.client, clock);
        spawn(() -> loader.run(loads.every(), scenario.duration()));
      }
    }
    for (Map.Entry<Workload, RequestStream> stream : streams.entrySet()) {
      for (int i = 0; i < Math.max(1, stream.getKey().threads()); i++) {
        Sender sender = sender(stream.getKey(), cluster);
        spawn(() -> stream.getValue().call(sender));
      }
    }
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
    return streams.entrySet().stream()
        .filter(stream -> chosen.test(stream.getKey()))
        .flatMap(stream -> stream.getValue().outcomes.all().stream())
        .toList();
  }

  private IntFunction<Operation> requests(Workload workload, SplittableRandom random) {
    if (workload.reads().isEmpty()) {
      return rowsOf(workload)::mutation;
    }
    Read read = workload.reads().get(0);
    Queries queries = new Queries(read, rowsOf(Queries.writer(read, scenario)), scenario, random);
    Arrivals arrivals = RateCurve.of(workload, scenario);
    return ordinal -> queries.at(arrivals.timeOf(ordinal));
  }

  private WrittenRows rowsOf(Workload workload) {
    return Objects.requireNonNull(rows.get(workload));
  }

  private static Sender sender(Workload workload, LocalCluster cluster) throws IOException {
    TableName table =
        TableName.valueOf(
            workload.reads().isEmpty()
                ? workload.writes().get(0).table()
                : workload.reads().get(0).table());
    if (workload.writeBuffer() > 0) {
      return Sender.buffered(
          cluster.client.getBufferedMutator(
              new BufferedMutatorParams(table).writeBufferSize(workload.writeBuffer())));
    }
    return workload.threads() > 0
        ? Sender.blocking(cluster.client.getTable(table))
        : Sender.independent(cluster.asyncClient.getTable(table));
  }

  /**
   * A recording in which a load or an action went missing would mislead, so its failure ends it.
   */
  private static void spawn(Sender.Call task) {
    new Thread(
            () -> {
              try {
                task.run();
              } catch (IOException | InterruptedException | RuntimeException e) {
                System.err.println("verify-on-hbase: a workload or action failed: " + e);
                Runtime.getRuntime().halt(1);
              }
            })
        .start();
  }
}
