package regionsim.cluster;

import regionsim.clock.Chore;
import regionsim.clock.Clock;
import regionsim.clock.RandomStreams;
import regionsim.observe.EventList;
import regionsim.observe.Journal;
import regionsim.observe.RequestOutcomes;
import regionsim.scenario.Hardware;
import regionsim.scenario.Scenario;
import regionsim.settings.Setting;

/**
 * What every part of a running cluster shares.
 *
 * @param started when the server that holds this context started
 */
record Context(
    Scenario scenario,
    Clock clock,
    RandomStreams random,
    Journal journal,
    RequestOutcomes requests,
    DiskSpace space,
    double started) {
  /** The master starts its chores once it has assigned the system tables, as in the recordings. */
  private static final double MASTER_START = 4;

  static Context of(Scenario scenario, EventList events) {
    Clock clock = new Clock();
    return new Context(
        scenario,
        clock,
        new RandomStreams(scenario.seed()),
        new Journal(clock, events),
        new RequestOutcomes(clock, null),
        new DiskSpace(clock, scenario),
        -scenario.cluster().uptime());
  }

  /** For a server that joins now. */
  Context startingNow() {
    return new Context(scenario, clock, random, journal, requests, space, now());
  }

  double now() {
    return clock.now();
  }

  Hardware hardware() {
    return scenario.cluster().hardware();
  }

  <T> T get(Setting<T> setting) {
    return scenario.settings().get(setting);
  }

  /** A chore of a RegionServer, which counts from its start. */
  Chore chore(double period) {
    return new Chore(started, period);
  }

  Chore masterChore(double period) {
    return new Chore(MASTER_START - scenario.cluster().uptime(), period);
  }
}
