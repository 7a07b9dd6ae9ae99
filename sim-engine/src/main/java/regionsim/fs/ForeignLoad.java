package regionsim.fs;

import org.jspecify.annotations.Nullable;
import regionsim.clock.Clock;
import regionsim.clock.Task;
import regionsim.observe.Origin;

/**
 * What the rest of the cluster asks of one server's DataNode: the replicas of other servers'
 * writes, and the copying that follows a crash. Its own server cannot slow any of it.
 */
public final class ForeignLoad {
  private final Clock clock;
  private final Task replan;
  private double walRate;
  private double fileRate;
  private @Nullable Origin fileOrigin;
  private SyncStalls stalls = SyncStalls.NONE;

  /** The share of the other servers' WALs that it takes, while it assumes their rates; else NaN. */
  private double walShare = Double.NaN;

  private double copyRate;
  private @Nullable Origin copyOrigin;

  ForeignLoad(Clock clock, Task replan) {
    this.clock = clock;
    this.replan = replan;
  }

  /**
   * Goes on without news of the other servers, until it is next told their files' replicas. It
   * takes those to come at a mean rate, and the servers to accept all writes that they are sent.
   */
  public void assume(double meanFileRate, double shareOfWals) {
    setFileReplicas(meanFileRate, fileOrigin, SyncStalls.NONE);
    walShare = shareOfWals;
  }

  /** The other servers are now sent so many bytes a second for their WALs. */
  public void followOtherWals(double rate) {
    if (!Double.isNaN(walShare)) {
      setWalReplicas(walShare * Math.max(0, rate));
    }
  }

  public void setWalReplicas(double rate) {
    if (rate != walRate) {
      walRate = rate;
      replan.request();
    }
  }

  /**
   * {@code elsewhere} are the stalls of the other DataNodes that this server's WAL is written to.
   */
  public void setFileReplicas(double rate, @Nullable Origin origin, SyncStalls elsewhere) {
    fileOrigin = origin;
    walShare = Double.NaN;
    if (rate != fileRate || !elsewhere.equals(stalls)) {
      fileRate = rate;
      stalls = elsewhere;
      replan.request();
    }
  }

  /** Reads, sends, receives and writes so many bytes a second, for a time. */
  public void copy(double rate, double seconds, Origin origin) {
    changeCopying(rate);
    copyOrigin = origin;
    clock.after(seconds, () -> changeCopying(-rate));
  }

  private void changeCopying(double by) {
    copyRate = copyRate + by > 1e-9 * copyRate ? copyRate + by : 0;
    replan.request();
  }

  public double walRate() {
    return walRate;
  }

  /** The bytes of store files that it writes each second. */
  double fileRate() {
    return fileRate + copyRate;
  }

  double writes() {
    return walRate + fileRate + copyRate;
  }

  /** The bytes that it reads, and sends, each second. */
  double reads() {
    return copyRate;
  }

  SyncStalls stalls() {
    return stalls;
  }

  /** What is to blame for most of its files. */
  @Nullable Origin origin() {
    return copyRate > fileRate ? copyOrigin : fileOrigin;
  }
}
