package regionsim.studies.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;
import regionsim.Simulation;
import regionsim.result.Result;
import regionsim.result.ServerMap;
import regionsim.result.Upkeep.Crash;
import regionsim.scenario.Scenario;
import regionsim.studies.runs.RefusedInputException;
import regionsim.studies.runs.ScenarioSource;

/** Crashes a server at the worst time, and measures the outage. */
final class Crashes {
  /** The seconds for which a run goes on after the crash; enough for any tolerable recovery. */
  private static final double WATCHED = 2 * 3600;

  private static final Comparator<ServerMap.Cell> BUSY =
      Comparator.comparing(ServerMap.Cell::running)
          .thenComparingDouble(ServerMap.Cell::writeRate)
          .thenComparingDouble(ServerMap.Cell::diskBusy)
          .thenComparingInt(ServerMap.Cell::regions);

  private Crashes() {}

  /** The assignment that crashes, at the peak of the load, the server that is busiest then. */
  static String atPeak(Result result) {
    long time = time(result.scenario());
    ServerMap map = result.spread().servers();
    // A run that was cut short may not reach the peak.
    int column = (int) Math.min(time / map.step(), map.servers().get(0).cells().size() - 1);
    // A server that joined later may not be there yet.
    ServerMap.Server busiest =
        Collections.max(
            map.servers().subList(0, result.scenario().cluster().servers()),
            Comparator.comparing(server -> server.cells().get(column), BUSY));
    return "actions+={at: %ss, crash: %s}".formatted(time, busiest.name());
  }

  /**
   * The longest outage of the run's own crashes. Without any, the scenario is run again with its
   * assignments and a crash at the peak. It is NaN if the outage does not end.
   */
  static double recovery(
      ScenarioSource source, List<String> assignments, Result result, DoubleConsumer progress) {
    if (!result.upkeep().crashes().isEmpty()) {
      return result.upkeep().crashes().stream().mapToDouble(Crash::outage).max().orElseThrow();
    }
    long time = time(result.scenario());
    List<String> all = new ArrayList<>(assignments);
    if (result.scenario().cluster().servers() == 1) {
      all.add("actions+={at: " + Math.max(0, time - 1) + "s, add_servers: 1}");
    }
    Collections.addAll(
        all,
        atPeak(result),
        "objectives=null",
        "window=null",
        "duration=" + (long) (time + WATCHED) + "s");
    try {
      return outageAt(time, Simulation.withoutEvents(source.read(all).scenario(), progress));
    } catch (RefusedInputException noServerIsLeft) {
      return Double.NaN;
    }
  }

  private static double outageAt(long time, Result result) {
    return result.upkeep().crashes().stream()
        .filter(crash -> crash.time() == time)
        .mapToDouble(Crash::outage)
        .findFirst()
        .orElse(Double.NaN);
  }

  private static long time(Scenario scenario) {
    return (long) Peak.of(scenario).time();
  }
}
