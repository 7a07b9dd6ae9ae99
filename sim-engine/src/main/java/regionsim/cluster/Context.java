package regionsim.cluster;

import regionsim.clock.Chore;
import regionsim.clock.Clock;
import regionsim.clock.RandomStreams;
import regionsim.observe.Journal;
import regionsim.observe.PeakWatch;
import regionsim.observe.Requests;
import regionsim.scenario.Hardware;
import regionsim.scenario.Scenario;
import regionsim.settings.Setting;

/** What every part of a running cluster shares. */
record Context(
    Scenario scenario,
    Clock clock,
    RandomStreams random,
    Journal journal,
    Requests requests,
    PeakWatch peaks,
    DiskSpace space) {
  double now() {
    return clock.now();
  }

  Hardware hardware() {
    return scenario.cluster().hardware();
  }

  <T> T get(Setting<T> setting) {
    return scenario.settings().get(setting);
  }

  /** A chore of the RegionServers, which counts from their start. */
  Chore chore(double period) {
    return new Chore(-scenario.cluster().uptime(), period);
  }

  /** HDFS puts at most one copy of a block on each server. */
  int copies() {
    return Math.min(hardware().replication(), scenario.cluster().servers());
  }
}
