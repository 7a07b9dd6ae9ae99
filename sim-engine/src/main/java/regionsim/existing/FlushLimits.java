package regionsim.existing;

import regionsim.env.Environment;
import regionsim.region.TableDescriptor;
import regionsim.settings.FlushSettings;
import regionsim.settings.WalSettings;

/** What a server's settings allow to stay unflushed. */
final class FlushLimits {
  private final double lowMark;
  private final double walBytes;
  private final double walSeconds;
  private final double meanDelay;

  FlushLimits(Environment env) {
    long heap = env.scenario().cluster().heap();
    lowMark = heap * env.get(FlushSettings.GLOBAL_SIZE) * env.get(FlushSettings.GLOBAL_LOWER_LIMIT);
    double maxLogs = WalSettings.maxLogs(env.scenario().settings(), heap);
    walBytes = maxLogs * env.get(WalSettings.BLOCK_SIZE) * env.get(WalSettings.ROLL_MULTIPLIER);
    walSeconds = maxLogs * env.get(WalSettings.ROLL_PERIOD);
    meanDelay = env.get(FlushSettings.PERIODIC_DELAY_RANGE) / 2;
  }

  double lowMark() {
    return lowMark;
  }

  /** The age at which a table's edit is flushed for its age, or for the number of WAL files. */
  double oldestEdit(TableDescriptor table, double walBytesPerSecond) {
    double byWal =
        walBytesPerSecond > 0
            ? Math.min(walSeconds, walBytes / walBytesPerSecond)
            : Double.POSITIVE_INFINITY;
    return Math.min(byWal, table.flush().interval() + meanDelay);
  }
}
