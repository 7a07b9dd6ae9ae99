package regionsim.env;

import regionsim.clock.Chore;
import regionsim.clock.Clock;
import regionsim.clock.RandomStreams;
import regionsim.scenario.Hardware;
import regionsim.scenario.Scenario;
import regionsim.settings.Setting;

/**
 * The configuration and the clock of one process: a RegionServer or the master. It leads to no
 * other part of the cluster.
 *
 * @param started when the process started; its chores count from then
 */
public record Environment(Scenario scenario, Clock clock, RandomStreams random, double started) {
  /** For the servers that are running at time zero. */
  public static Environment of(Scenario scenario, Clock clock) {
    return new Environment(
        scenario, clock, new RandomStreams(scenario.seed()), -scenario.cluster().uptime());
  }

  public Environment startedAt(double time) {
    return new Environment(scenario, clock, random, time);
  }

  /** For another process, whose clock can run apart from this one. */
  public Environment onOwnClock() {
    return new Environment(scenario, clock.branch(), random, started);
  }

  public double now() {
    return clock.now();
  }

  public Hardware hardware() {
    return scenario.cluster().hardware();
  }

  /** The site's value at the start of the run. */
  public <T> T get(Setting<T> setting) {
    return scenario.settings().get(setting);
  }

  public Chore chore(double period) {
    return new Chore(started, period);
  }
}
