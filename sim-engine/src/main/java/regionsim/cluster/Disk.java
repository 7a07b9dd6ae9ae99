package regionsim.cluster;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Clock;
import regionsim.clock.Task;
import regionsim.observe.Location;
import regionsim.observe.Origin;
import regionsim.observe.RecordedChain;
import regionsim.result.Cause;
import regionsim.result.Link;

/**
 * A server's storage. The WAL and reads go first; flushes and compactions share what is left, and
 * make WAL syncs wait. Other servers' replicas arrive at their mean rate of the last window.
 */
final class Disk {
  /** The WAL and reads may take this share, so that flushes never stop altogether. */
  static final double FOREGROUND_SHARE = 0.9;

  /** The size of one background operation, which a WAL sync that arrives must wait out. */
  private static final double OPERATION_BYTES = 512 << 10;

  private final Clock clock;
  private final double bandwidth;
  private final double seekTime;
  private final double threadSpeed;
  private final DiskSpace space;
  private final Location place;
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

  // Since the last report.
  private double accountedUntil;
  private double contendedSeconds;
  private double waitSeconds;

  Disk(Context context, Location place) {
    this.place = place;
    clock = context.clock();
    bandwidth = context.hardware().disk();
    seekTime = 1 / context.hardware().iops();
    threadSpeed = context.hardware().compaction();
    space = context.space();
    accountedUntil = context.now();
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
  double walCapacity() {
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

  void stopWrites() {
    writes.forEach(FileWrite::kill);
    writes.clear();
    replan.request();
  }

  void replanSoon() {
    replan.request();
  }

  /** {@code reading} is the share of its time that reads of uncached blocks take. */
  void setForeground(double wal, double reading) {
    if (wal != walRate || reading * bandwidth != readRate) {
      account();
      walRate = wal;
      readRate = reading * bandwidth;
      traffic.setForeground(walRate, readRate);
      replan.request();
    }
  }

  void setReplicas(double wal, double files, @Nullable Origin origin) {
    account();
    remoteOrigin = origin;
    if (wal != remoteWalRate || files != remoteFileRate) {
      remoteWalRate = wal;
      remoteFileRate = files;
      replan();
    }
  }

  /** Says how WAL syncs fared since the last report, this many seconds ago. */
  void report(Contention contention, double seconds) {
    account();
    Origin files = traffic.ownFileRate() >= remoteFileRate ? traffic.heaviest() : remoteOrigin;
    // Jobs come and go, so they are to blame too when they take half of what steady reads leave.
    double jobs = traffic.ownFileRate() + remoteFileRate;
    boolean reading =
        readRate > jobs
            && (files == null || jobs < (bandwidth - walRate - remoteWalRate - readRate) / 2);
    contention.setDisk(
        Math.min(1, contendedSeconds / seconds),
        contendedSeconds > 0 ? waitSeconds / contendedSeconds : 0,
        reading ? busyWithReads() : files);
    contendedSeconds = 0;
    waitSeconds = 0;
  }

  private Origin busyWithReads() {
    return place.origin(
        Cause.READS, 0, new RecordedChain(clock).note(Link.Kind.DISK_BUSY, use, writes.size()));
  }

  /** The traffic since it was last cleared. */
  DiskTraffic traffic() {
    account();
    return traffic;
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
    traffic.plan(use, written * scale, ownRate, heaviest);
    for (int i = 0; i < writes.size(); i++) {
      FileWrite write = writes.get(i);
      write.pace(scale);
      write.sawDisk(use, writes.size());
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

  /** What replicas leave, but no less than each server gets when all of them write flat out. */
  private double ownPart(double available, double replicas) {
    return Math.max(available - replicas, available / space.copies());
  }
}
