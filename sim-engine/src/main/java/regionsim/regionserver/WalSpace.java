package regionsim.regionserver;

import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import regionsim.clock.Timer;
import regionsim.clock.TrailingIncrease;
import regionsim.env.Environment;
import regionsim.settings.MasterSettings;
import regionsim.wal.Wal;

/**
 * Reads the space that a server's WAL takes: each second at first, and in the end every ten
 * minutes.
 */
public final class WalSpace {
  private static final double PERIOD_OF_AGE = 1.0 / 32;
  private static final double LONGEST_PERIOD = 600;

  private final Environment env;
  private final Wal<?> wal;
  private final BooleanSupplier isRunning;
  private final DoubleConsumer onRead;
  private final TrailingIncrease written = new TrailingIncrease();
  private final Timer next;
  private final double longestPeriod;

  /** For how long an archived file waits for the cleaner. */
  private final double kept;

  WalSpace(Environment env, Wal<?> wal, BooleanSupplier isRunning, DoubleConsumer onRead) {
    this.env = env;
    this.wal = wal;
    this.isRunning = isRunning;
    this.onRead = onRead;
    longestPeriod = Math.max(LONGEST_PERIOD, env.scenario().window().orElse(0));
    kept = env.get(MasterSettings.WAL_TTL) + env.get(MasterSettings.CLEANER_PERIOD) / 2;
    next = env.clock().timer(this::read);
    next.set(env.now() + 1);
  }

  /** Reports one copy of the live files, and of the archived ones that await the cleaner. */
  public void read() {
    double now = env.now();
    double live = isRunning.getAsBoolean() ? wal.liveBytes() : 0;
    double all = wal.bytesWritten();
    onRead.accept(Math.min(all, live + written.since(now - kept, now, all)));
    next.set(now + Math.max(1, Math.min(longestPeriod, PERIOD_OF_AGE * now)));
  }
}
