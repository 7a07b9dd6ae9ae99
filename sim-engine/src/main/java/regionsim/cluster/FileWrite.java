package regionsim.cluster;

import java.util.List;
import regionsim.clock.Chore;
import regionsim.clock.Clock;
import regionsim.clock.Timer;
import regionsim.observe.CausalChain;
import regionsim.observe.Origin;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.scenario.Hardware;

/** The writing of one store file, as fast as its thread, its throttle and the disk allow. */
final class FileWrite implements CausalChain {
  final Origin origin;

  private final Clock clock;
  private final StoreFile file;
  private final DiskSpace space;
  private final Disk disk;
  private final Throttle throttle;
  private final Runnable onEnd;
  private final Timer end;
  private final Slices progress;
  private final double slice;
  private final double readBytes;

  /** Uncompressed, as throttles and close checks count them. */
  private final double rawBytes;

  private final double diskBytes;
  private final double fullSpeed;
  private final double writtenShare;
  private double commit;
  private boolean aborted;
  private double started;
  private double ended = Double.POSITIVE_INFINITY;
  private double busiest;
  private int mostWriters;
  private double share = Double.NaN;
  private double duration;
  private double diskScale = Double.NaN;
  private double plannedShare;
  private double speed;
  private double writtenAt = Double.POSITIVE_INFINITY;

  /** {@code threadSpeed} is in bytes of the file, after compression. */
  FileWrite(
      Region region,
      Throttle throttle,
      StoreFile file,
      double readBytes,
      double threadSpeed,
      Cause cause,
      Runnable onEnd) {
    RegionServer server = region.server;
    this.throttle = throttle;
    this.readBytes = readBytes;
    origin = region.place.origin(cause, server.context.now(), this);
    this.onEnd = onEnd;
    Hardware hardware = server.context.hardware();
    clock = server.context.clock();
    this.file = file;
    space = server.context.space();
    disk = server.disk;
    rawBytes = Math.max(1, file.data);
    diskBytes = readBytes * disk.readShare() + (double) file.length();
    writtenShare = (double) file.length() / diskBytes;
    fullSpeed =
        rawBytes / Math.max((double) file.length() / threadSpeed, diskBytes / hardware.disk());
    commit = file.commitTime;
    // A slice ends with the cell that fills it.
    double cell = rawBytes / Math.max(1, file.cells);
    slice = Math.ceil(throttle.slice / cell) * cell;
    progress = new Slices(rawBytes, slice, clock.now());
    end = clock.timer(this::finish);
  }

  void start() {
    started = clock.now();
    throttle.addWriters(1);
    disk.add(this);
    space.add(file);
  }

  /** Its server has crashed. */
  void kill() {
    ended = clock.now();
    end.cancel();
    writtenAt = Double.NEGATIVE_INFINITY;
    space.discard(file);
  }

  /** The disk traffic that it would cause on an idle disk, averaged over its sleeps. */
  double demand() {
    if (throttle.share() != share) {
      share = throttle.share();
      duration = Slices.duration(rawBytes, slice, fullSpeed, share) + commit;
    }
    return diskBytes / duration;
  }

  /** The part of its traffic that is written, and so replicated. */
  double writtenShare() {
    return writtenShare;
  }

  /** Goes on with the given share of its demand. */
  void pace(double scale) {
    if ((scale != diskScale || share != plannedShare) && clock.now() < writtenAt) {
      advance();
      diskScale = scale;
      plannedShare = share;
      speed = scale == 1 ? fullSpeed : rawBytes / (duration / scale - commit);
      schedule();
    }
  }

  /**
   * Gives up at the next check for a closing region, unless the file is finished first. Checks come
   * after each {@code bytes} of output and each {@code seconds} of running; 0 turns either off.
   */
  void abortAtNextCheck(double bytes, double seconds) {
    if (clock.now() >= writtenAt) {
      return;
    }
    if (seconds > 0) {
      clock.timer(() -> stopWithin(0)).set(new Chore(started, seconds).tickAfter(clock.now()));
    }
    if (bytes > 0) {
      advance();
      stopWithin(bytes - (rawBytes - progress.remaining()) % bytes);
    }
  }

  /** Notes how busy the disk is beside it. */
  void sawDisk(double use, int writers) {
    if (use > busiest) {
      busiest = use;
      mostWriters = writers;
    }
  }

  @Override
  public List<Link> links() {
    double took = Math.min(ended, clock.now()) - started;
    double length = (double) file.length();
    return List.of(
        origin.cause() == Cause.FLUSH
            ? new Link(Link.Kind.FLUSH, started, took, length, Double.NaN)
            : new Link(Link.Kind.COMPACTION, started, took, readBytes, length),
        Link.at(Link.Kind.DISK_BUSY, started, busiest, mostWriters));
  }

  boolean isAborted() {
    return aborted;
  }

  private void stopWithin(double bytes) {
    if (clock.now() < writtenAt) {
      advance();
      if (bytes < progress.remaining()) {
        progress.cutTo(bytes);
        commit = 0;
        aborted = true;

        if (speed > 0) {
          schedule();
        }
      }
    }
  }

  private void advance() {
    if (speed > 0) {
      progress.advance(clock.now(), speed, plannedShare);
    }
  }

  private void schedule() {
    writtenAt = progress.endTime(speed, plannedShare);
    end.set(writtenAt + commit);
  }

  private void finish() {
    ended = clock.now();
    throttle.addWriters(-1);
    disk.remove(this);
    if (aborted) {
      space.discard(file);
    }
    onEnd.run();
  }
}
