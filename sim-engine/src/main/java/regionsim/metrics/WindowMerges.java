package regionsim.metrics;

import java.util.List;
import regionsim.clock.Chore;
import regionsim.existing.TableSize;
import regionsim.scenario.Hardware;
import regionsim.scenario.Scenario;
import regionsim.settings.CompactionSettings;
import regionsim.settings.MasterSettings;
import regionsim.settings.Settings;

/** The room that date-tiered stores need when all of them have windows to merge at one moment. */
final class WindowMerges {
  private WindowMerges() {}

  /**
   * The most bytes that are on the disks both as an input and as an output. Each flush starts one
   * merge in its store, newest window first, so a wide window waits for the second flush. The
   * CompactionChecker starts at once those that are still waiting when it comes by.
   */
  static double heldTwice(
      Scenario scenario, int servers, List<TableSize.Peak> windows, double betweenFlushes) {
    Settings settings = scenario.settings();
    double kept =
        settings.get(CompactionSettings.DISCHARGER_PERIOD)
            + settings.get(MasterSettings.HFILE_TTL)
            + settings.get(MasterSettings.CLEANER_PERIOD);
    double period =
        settings.get(CompactionSettings.CHECK_PERIOD)
            * settings.get(CompactionSettings.CHECK_MULTIPLIER);
    double time = windows.get(0).time();
    double checked = new Chore(-scenario.cluster().uptime(), period).tickAfter(time) - time;
    double waiting = 2 - checked / betweenFlushes;
    double all = windows.stream().mapToDouble(TableSize.Peak::rewritten).sum();
    double started = all * Math.min(1, Math.max(waiting, kept / betweenFlushes));
    return Math.min(started, servers * speed(scenario) * kept);
  }

  /** The bytes a second that one server compacts, while it also takes the others' replicas. */
  private static double speed(Scenario scenario) {
    Hardware hardware = scenario.cluster().hardware();
    double speed = Math.min(hardware.compaction(), hardware.disk() / (1 + hardware.replication()));
    return scenario.settings().get(CompactionSettings.THROTTLED)
        ? Math.min(speed, (double) scenario.settings().get(CompactionSettings.THROUGHPUT_LOWER))
        : speed;
  }
}
