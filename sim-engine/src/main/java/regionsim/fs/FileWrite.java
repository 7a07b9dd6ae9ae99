package regionsim.fs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Chore;
import regionsim.clock.Clock;
import regionsim.clock.Timer;
import regionsim.observe.CausalChain;
import regionsim.observe.Location;
import regionsim.observe.Origin;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.scenario.Hardware;

/**
 * The writing of one store file, as fast as its thread, its throughput controller and the disk
 * allow. It models the loops of StoreFlusher.performFlush and Compactor.performCompaction.
 */
public final class FileWrite implements CausalChain {
  final Origin origin;

  private final Clock clock;
  private final HFileWriter writer;
  private final long length;
  private final Runnable onEnd;
  private final Timer end;

  private final double slice;
  private final double readBytes;

  /** The file's bytes before compression, which is how controllers and CloseChecker count. */
  private final double rawBytes;

  private final double driveReads;
  private final double threadSeconds;

  /** How long it takes without sleeps or contention, its commit aside. */
  private final double fastest;

  private double commit;
  private boolean aborted;
  private final double started;
  private double ended = Double.POSITIVE_INFINITY;
  private double busiest;
  private int mostWriters;
  private double share = Double.NaN;
  private double duration;
  private double perSecond;

  /** Null while it has kept its first pace, as most do to their end. */
  private @Nullable ThrottledProgress progress;

  private double diskScale = Double.NaN;
  private double plannedShare;
  private double speed;
  private double writtenAt = Double.POSITIVE_INFINITY;

  /** The file that is to be written. */
  public interface Output {
    long length();

    /** The bytes of its cells, uncompressed. */
    double dataSize();

    double cells();

    /** The processor time to encode and compress its blocks. */
    double codecSeconds();

    /** The fixed time that creating, closing and renaming it takes. */
    double commitTime();
  }

  /**
   * What must be read for a file.
   *
   * @param fromDrives the bytes that the page cache lacks
   * @param codecSeconds the processor time to decompress and decode them all
   */
  public record Input(double bytes, double fromDrives, double cells, double codecSeconds) {
    public static final Input MEMSTORE = new Input(0, 0, 0, 0);
  }

  FileWrite(
      HFileWriter writer,
      Output file,
      Input input,
      Location location,
      Cause cause,
      Runnable onEnd) {
    this.writer = writer;
    readBytes = input.bytes();
    this.onEnd = onEnd;
    clock = writer.env().clock();
    started = clock.now();
    origin = location.origin(cause, started, this);
    length = file.length();
    rawBytes = larger(1, file.dataSize());
    driveReads = input.fromDrives();
    Hardware hardware = writer.env().hardware();
    double cells = larger(file.cells(), input.cells());
    threadSeconds =
        larger(
                larger(rawBytes, (double) length) / writer.threadSpeed(),
                cells * hardware.cpu().perCompactedCell())
            + file.codecSeconds()
            + input.codecSeconds();
    fastest =
        driveReads > 0
            ? larger(threadSeconds, driveReads * hardware.drives() / hardware.disk())
            : threadSeconds;
    commit = file.commitTime();
    // A slice ends with the cell that fills it.
    double least = writer.controller().slice();
    double cell = least > rawBytes ? 0 : rawBytes / larger(1, file.cells());
    slice = least > rawBytes ? least : Math.ceil(least / cell) * cell;
    end = clock.timer(this::finish);
  }

  /** Math.max without its care for NaN, which takes as long as a division. */
  private static double larger(double one, double other) {
    return one > other ? one : other;
  }

  /** Stops for good, as its server has crashed. */
  void kill() {
    ended = clock.now();
    end.cancel();
    writtenAt = Double.NEGATIVE_INFINITY;
    writer.fileSystem().delete(length);
  }

  /** The bytes a second that it would read from idle drives, averaged over its sleeps. */
  double readDemand() {
    return driveReads * perSecond;
  }

  double writeDemand() {
    return (double) length * perSecond;
  }

  double coreDemand() {
    return threadSeconds * perSecond;
  }

  /** Takes up its controller's present limit, from which its demands follow. */
  void followController() {
    if (writer.controller().share() != share) {
      share = writer.controller().share();
      double writing =
          slice > rawBytes
              ? fastest
              : ThrottledProgress.duration(rawBytes, slice, rawBytes / fastest, share);
      duration = writing + commit;
      perSecond = 1 / duration;
    }
  }

  /** Goes on with the given share of its demand. */
  void pace(double scale) {
    if ((scale != diskScale || share != plannedShare) && clock.now() < writtenAt) {
      advance();
      diskScale = scale;
      plannedShare = share;
      speed = scale == 1 ? rawBytes / fastest : rawBytes / (duration / scale - commit);
      schedule();
    }
  }

  /**
   * Gives up at the next check for a closing region, unless the file is finished first. Checks come
   * after each {@code bytes} of output and each {@code seconds} of running; 0 turns either off.
   */
  public void abortAtNextCheck(double bytes, double seconds) {
    if (clock.now() >= writtenAt) {
      return;
    }
    if (seconds > 0) {
      clock.timer(() -> stopWithin(0)).set(new Chore(started, seconds).tickAfter(clock.now()));
    }
    if (bytes > 0) {
      advance();
      stopWithin(bytes - (rawBytes - progress().remaining()) % bytes);
    }
  }

  /** Notes how busy the disk is beside it. */
  void noteDiskUse(double use, int writers) {
    if (use > busiest) {
      busiest = use;
      mostWriters = writers;
    }
  }

  @Override
  public List<Link> links() {
    double took = Math.min(ended, clock.now()) - started;

    return List.of(
        origin.cause() == Cause.FLUSH
            ? new Link(Link.Kind.FLUSH, started, took, (double) length, Double.NaN)
            : new Link(Link.Kind.COMPACTION, started, took, readBytes, (double) length),
        Link.at(Link.Kind.DISK_BUSY, started, busiest, mostWriters));
  }

  public boolean isAborted() {
    return aborted;
  }

  private void stopWithin(double bytes) {
    if (clock.now() < writtenAt) {
      advance();
      if (bytes < progress().remaining()) {
        progress().cutTo(bytes);
        commit = 0;
        aborted = true;

        if (speed > 0) {
          schedule();
        }
      }
    }
  }

  private ThrottledProgress progress() {
    if (progress == null) {
      progress = new ThrottledProgress(rawBytes, slice, started);
    }
    return progress;
  }

  private void advance() {
    if (speed > 0) {
      progress().advance(clock.now(), speed, plannedShare);
    }
  }

  private void schedule() {
    writtenAt =
        progress == null && diskScale == 1
            ? started + (duration - commit)
            : progress().endTime(speed, plannedShare);
    end.set(writtenAt + commit);
  }

  private void finish() {
    ended = clock.now();
    writer.controller().addWriters(-1);
    writer.disk().remove(this);
    if (aborted) {
      writer.fileSystem().delete(length);
    }
    onEnd.run();
  }
}
