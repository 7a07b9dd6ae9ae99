package regionsim.fs;

import java.util.Arrays;
import regionsim.observe.Origin;
import regionsim.result.Cause;
import regionsim.result.Timeline;

/** What one disk did: its present rates, and their sums since those were last taken. */
public final class DiskTraffic {
  /** The kinds of a server's own traffic. A compaction's counts its reading too. */
  public enum Kind {
    WAL,
    FLUSH,
    MINOR_COMPACTION,
    MAJOR_COMPACTION,
    READS
  }

  private static final int KINDS = Kind.values().length;

  /** The rate of each kind, and then its bytes. */
  private final double[] figures = new double[2 * KINDS];

  private double use;

  private double seconds;
  private double busySeconds;

  private static Kind kindOf(Origin job) {
    return job.cause() == Cause.FLUSH
        ? Kind.FLUSH
        : job.cause() == Cause.MINOR_COMPACTION ? Kind.MINOR_COMPACTION : Kind.MAJOR_COMPACTION;
  }

  /** Turns bytes, indexed by kind, into rates. */
  public static Timeline.Traffic rates(double[] bytes, double seconds) {
    return new Timeline.Traffic(
        bytes[Kind.WAL.ordinal()] / seconds,
        bytes[Kind.FLUSH.ordinal()] / seconds,
        bytes[Kind.MINOR_COMPACTION.ordinal()] / seconds,
        bytes[Kind.MAJOR_COMPACTION.ordinal()] / seconds,
        bytes[Kind.READS.ordinal()] / seconds);
  }

  /** Starts a new plan. */
  void plan(double newUse) {
    use = newUse;
    figures[Kind.FLUSH.ordinal()] = 0;
    figures[Kind.MINOR_COMPACTION.ordinal()] = 0;
    figures[Kind.MAJOR_COMPACTION.ordinal()] = 0;
  }

  void addJob(Origin job, double rate) {
    figures[kindOf(job).ordinal()] += rate;
  }

  void setForeground(double wal, double reads) {
    figures[Kind.WAL.ordinal()] = wal;
    figures[Kind.READS.ordinal()] = reads;
  }

  /** Adds a time during which the present rates held. */
  void pass(double length) {
    seconds += length;
    busySeconds += use * length;
    for (int kind = 0; kind < KINDS; kind++) {
      figures[KINDS + kind] += figures[kind] * length;
    }
  }

  /** The share of the time since the last call for which the drives were busy. */
  double takeBusyShare() {
    double share = seconds > 0 ? busySeconds / seconds : 0;
    seconds = 0;
    busySeconds = 0;
    return share;
  }

  double[] takeBytes() {
    double[] bytes = Arrays.copyOfRange(figures, KINDS, 2 * KINDS);
    Arrays.fill(figures, KINDS, figures.length, 0);
    return bytes;
  }
}
