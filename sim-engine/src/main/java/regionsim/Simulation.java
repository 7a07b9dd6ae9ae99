package regionsim;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import regionsim.observe.EventList;
import regionsim.result.Event;
import regionsim.result.Result;
import regionsim.run.Cluster;
import regionsim.run.RunOptions;
import regionsim.scenario.Scenario;

/** Runs a scenario. */
public final class Simulation {
  private Simulation() {}

  /**
   * Runs the scenario to its end.
   *
   * @param progress told now and then what share of the run is done
   * @param overflow takes the events in batches once there are too many to keep; null drops them
   */
  public static Result run(
      Scenario scenario, DoubleConsumer progress, @Nullable Consumer<List<Event>> overflow) {
    return Cluster.run(
        scenario,
        new RunOptions(EventList.keeping(overflow), progress, scenario.duration(), false, false));
  }

  /** Runs only the first so many seconds of the scenario, up to the end of a window. */
  public static Result beginning(Scenario scenario, double seconds) {
    return Cluster.run(
        scenario, new RunOptions(EventList.keeping(null), done -> {}, seconds, false, false));
  }

  /** Never lets the servers run apart. It is slower, and shows that doing so changes no answer. */
  public static Result inLockstep(Scenario scenario) {
    return Cluster.run(
        scenario,
        new RunOptions(EventList.keeping(null), done -> {}, scenario.duration(), false, true));
  }

  /** For one run of many, whose events nobody reads: they are counted and never made. */
  public static Result withoutEvents(Scenario scenario, DoubleConsumer progress) {
    return Cluster.run(
        scenario,
        new RunOptions(EventList.onlyCounting(), progress, scenario.duration(), false, false));
  }

  /**
   * Like {@link #withoutEvents}, but it ends once an objective is beyond saving, and covers only
   * the rows so far.
   */
  public static Result untilMissed(Scenario scenario, DoubleConsumer progress) {
    return Cluster.run(
        scenario,
        new RunOptions(EventList.onlyCounting(), progress, scenario.duration(), true, false));
  }
}
