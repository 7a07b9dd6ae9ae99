package regionsim.fs;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Clock;
import regionsim.clock.Task;
import regionsim.env.Environment;
import regionsim.observe.Location;
import regionsim.observe.Origin;
import regionsim.observe.RecordedChain;
import regionsim.result.Cause;
import regionsim.result.Link;

/**
 * A server's drives, with its DataNode. The WAL and reads go first; flushes and compactions share
 * what is left, and make WAL syncs wait. Other servers' replicas arrive at their mean rate of the
 * last minute.
 */
public final class Disk {
  /** The WAL and reads may take this share, so that flushes never stop altogether. */
  public static final double FOREGROUND_SHARE = 0.9;

  /** The size of one background operation, which a WAL sync that arrives must wait out. */
  private static final double OPERATION_BYTES = 512 << 10;

  public final OutgoingReplicas outgoing = new OutgoingReplicas();

  private final Clock clock;
  private final double bandwidth;
  private final double seekTime;
  private final double threadSpeed;
  private final FileSystem fileSystem;
  private final Location location;
  private final List<FileWrite> writes = new ArrayList<>();
  private final Task replan;
  private final DiskTraffic traffic = new DiskTraffic();
  private double walRate;
  private double readRate;
  private double remoteWalRate;
  private double remoteFileRate;
  private @Nullable Origin remoteOrigin;

  // The present plan.

  private double use;
  private double backgroundShare;
  private double wait;
  private double plannedAt;
  private double waitBeforePlan;

  // Sums since the sync delay was last taken.
  private double accountedUntil;
  private double contendedSeconds;
  private double waitSeconds;

  /** The share of WAL syncs that met background work, their mean wait, and the work's origin. */
  public record SyncDelay(double share, double meanWait, @Nullable Origin origin) {
    public static final SyncDelay NONE = new SyncDelay(0, 0, null);
  }

  public Disk(Environment env, FileSystem fileSystem, Location location) {
    this.location = location;
    clock = env.clock();
    bandwidth = env.hardware().disk();
    seekTime = 1 / env.hardware().iops();
    threadSpeed = env.hardware().compaction();
    this.fileSystem = fileSystem;
    accountedUntil = env.now();
    replan = clock.task(this::replan);
  }

  /**
   * The share of a compaction's reading that reaches the disk: all of it, unless the stated speed
   * of one compaction is only possible with some served from memory.
   */
  double readShare() {
    return Math.max(0, Math.min(1, bandwidth / threadSpeed - 1));
  }

  /** The most that this server's own WAL can write each second. */
  public double walCapacity() {
    return ownPart(FOREGROUND_SHARE * bandwidth, remoteWalRate);
  }

  void add(FileWrite write) {
    writes.add(write);
    replan.request();
  }

  void remove(FileWrite write) {
    writes.remove(write);
    replan.request();
  }

  public void stopWrites() {
    writes.forEach(FileWrite::kill);
    writes.clear();
    replan.request();
  }

  void replanSoon() {
    replan.request();
  }

  /** {@code reading} is the share of its time that reads of uncached blocks take. */
  public void setForeground(double wal, double reading) {
    if (wal != walRate || reading * bandwidth != readRate) {
      account();
      walRate = wal;
      readRate = reading * bandwidth;
      traffic.setForeground(walRate, readRate);
      replan.request();
    }
  }

  public void setWalReplicas(double rate) {
    if (rate != remoteWalRate) {
      remoteWalRate = rate;
      replan.request();
    }
  }

  public void setFileReplicas(double rate, @Nullable Origin origin) {
    remoteOrigin = origin;
    if (rate != remoteFileRate) {
      remoteFileRate = rate;
      replan.request();
    }
  }

  /** The seconds that a sync would have waited in all, had one come each second since time zero. */
  public double totalSyncWait() {
    return waitBeforePlan + backgroundShare * wait * (clock.now() - plannedAt);
  }

  /** How WAL syncs fared since the last call, which was this many seconds ago. */
  public SyncDelay takeSyncDelay(double seconds) {
    account();
    Origin files = traffic.ownFileRate() >= remoteFileRate ? traffic.heaviest() : remoteOrigin;
    // Jobs come and go, so they are to blame too when they take half of what steady reads leave.
    double jobs = traffic.ownFileRate() + remoteFileRate;
    boolean reading =
        readRate > jobs
            && (files == null || jobs < (bandwidth - walRate - remoteWalRate - readRate) / 2);
    SyncDelay delay =
        new SyncDelay(
            Math.min(1, contendedSeconds / seconds),
            contendedSeconds > 0 ? waitSeconds / contendedSeconds : 0,
            reading ? busyWithReads() : files);
    contendedSeconds = 0;
    waitSeconds = 0;
    return delay;
  }

  private Origin busyWithReads() {
    return location.origin(
        Cause.READS, 0, new RecordedChain(clock).note(Link.Kind.DISK_BUSY, use, writes.size()));
  }

  public DiskTraffic.Window closeWindow() {
    account();
    return traffic.closeWindow();
  }

  private void account() {
    double seconds = clock.now() - accountedUntil;
    if (seconds > 0) {
      contendedSeconds += backgroundShare * seconds;
      waitSeconds += backgroundShare * wait * seconds;
      traffic.pass(seconds);
      accountedUntil = clock.now();
    }
  }

  private void replan() {
    account();
    waitBeforePlan = totalSyncWait();
    plannedAt = clock.now();
    double demand = 0;
    double written = 0;
    double most = 0;
    Origin heaviest = null;
    for (int i = 0; i < writes.size(); i++) {
      FileWrite write = writes.get(i);
      double rate = write.demand();
      demand += rate;
      written += rate * write.writtenShare();
      heaviest = rate > most ? write.origin : heaviest;
      most = Math.max(most, rate);
    }
    double wal = Math.min(FOREGROUND_SHARE * bandwidth, walRate + remoteWalRate);
    double foreground = Math.min(FOREGROUND_SHARE * bandwidth, wal + readRate);
    double scale = Math.min(1, ownPart(bandwidth - foreground, remoteFileRate) / demand);
    double ownRate = demand * scale;
    use = Math.min(1, (foreground + ownRate + remoteFileRate) / bandwidth);
    traffic.plan(use, ownRate, heaviest);
    outgoing.setRates(clock.now(), walRate, written * scale, heaviest);
    for (int i = 0; i < writes.size(); i++) {
      FileWrite write = writes.get(i);
      write.pace(scale);
      write.noteDiskUse(use, writes.size());
      traffic.addJob(write.origin, write.demand() * scale);
    }
    backgroundShare = Math.max(0, use - wal / bandwidth);
    // A sync waits for half an operation and any queued behind it, and then needs the head back.
    // The queue grows with use, but each writer has only one operation in it.
    double writers =
        Math.max(
            1, writes.size() + remoteFileRate / threadSpeed + readRate / (bandwidth - foreground));
    wait =
        seekTime
            + (seekTime + OPERATION_BYTES / bandwidth) * (Math.min(1 / (1 - use), writers) - 0.5);
  }

  /**
   * The bandwidth that replicas leave, but no less than each server gets when all of them write
   * flat out.
   */
  private double ownPart(double available, double replicas) {
    return Math.max(available - replicas, available / fileSystem.copies());
  }
}
