package regionsim.validation.probe;

import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.hbase.util.EnvironmentEdge;
import org.apache.hadoop.hbase.wal.AbstractWALRoller;
import regionsim.scenario.Scenario;

/**
 * Seconds since the start of the load, negative before it. It is HBase's wall clock too, so that
 * time zero is the scenario's start and date tiers and off-peak hours fall where the model has
 * them.
 */
public final class RunClock implements EnvironmentEdge {
  /** More than a server takes to start, so that the clock jumps only forwards when one has. */
  private static final double BOOT = 15;

  private final long startMillis;
  private final double uptime;
  private volatile long zeroNanos;
  private boolean anchored;

  public RunClock(Scenario scenario) {
    startMillis = scenario.startMillis();
    uptime = scenario.cluster().uptime();
    setZeroIn(uptime + BOOT);
  }

  /** The first server's chores count from now, which fixes time zero. */
  synchronized void serverStarted() {
    if (!anchored) {
      anchored = true;
      setZeroIn(uptime);
    }
  }

  public void setZeroIn(double seconds) {
    zeroNanos = System.nanoTime() + (long) (seconds * 1e9);
  }

  public double now() {
    return (System.nanoTime() - zeroNanos) / 1e9;
  }

  @Override
  public long currentTime() {
    // The WAL roller notes a roll by the system's clock, and would find another due at once.
    return Thread.currentThread() instanceof AbstractWALRoller
        ? System.currentTimeMillis()
        : epochMillis(now());
  }

  public long epochMillis(double time) {
    return startMillis + (long) Math.floor(time * 1000);
  }

  public void sleepUntil(double time) {
    for (double left = time - now(); left > 0; left = time - now()) {
      LockSupport.parkNanos((long) (left * 1e9));
    }
  }
}
