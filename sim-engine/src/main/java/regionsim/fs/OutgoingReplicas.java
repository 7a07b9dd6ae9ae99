package regionsim.fs;

import org.jspecify.annotations.Nullable;
import regionsim.observe.Origin;

/**
 * What a server has written since HDFS's copies were last dealt out. Its sums advance only when a
 * rate changes, so that not even their rounding depends on how often the disk is observed.
 */
public final class OutgoingReplicas {
  private double walRate;
  private double fileRate;
  private @Nullable Origin leading;

  private double summedUntil;
  private double takenAt;
  private double walBytes;
  private double fileBytes;

  /** A job whose cause wrote most, found by Boyer and Moore's majority vote, and its lead. */
  private @Nullable Origin heaviest;

  private double lead;

  private SyncStalls stalls = SyncStalls.NONE;
  private double stalledSeconds;
  private SyncStalls longest = SyncStalls.NONE;
  private Written taken = new Written(0, 0, null, 0, SyncStalls.NONE);

  /**
   * Mean bytes a second of the WAL and of store files, and the job that is to blame for most of the
   * latter.
   *
   * @param stalledSeconds for how long its DataNode held up syncs, at worst as in {@code longest}
   */
  public record Written(
      double walRate,
      double fileRate,
      @Nullable Origin heaviest,
      double stalledSeconds,
      SyncStalls longest) {}

  void setRates(
      double now, double wal, double files, @Nullable Origin heaviestJob, SyncStalls own) {
    sum(now);
    walRate = wal;
    fileRate = files;
    leading = heaviestJob;
    stalls = own;
  }

  /** The bytes that the WAL takes each second at present. */
  public double walRate() {
    return walRate;
  }

  /** What the last call of {@link #take} gave. */
  public Written lastTaken() {
    return taken;
  }

  /** Returns what was written since the last call. */
  public Written take(double now) {
    sum(now);
    double seconds = now - takenAt;
    takenAt = now;
    taken = new Written(walBytes / seconds, fileBytes / seconds, heaviest, stalledSeconds, longest);
    stalledSeconds = 0;
    longest = SyncStalls.NONE;
    walBytes = 0;
    fileBytes = 0;
    heaviest = null;
    lead = 0;
    return taken;
  }

  private void sum(double now) {
    double bytes = fileRate * (now - summedUntil);
    walBytes += walRate * (now - summedUntil);
    fileBytes += bytes;
    if (stalls.share() > 0 && now > summedUntil) {
      stalledSeconds += stalls.share() * (now - summedUntil);
      longest = stalls.length() > longest.length() ? stalls : longest;
    }
    summedUntil = now;
    if (leading != null) {
      boolean same = heaviest == null || heaviest.cause() == leading.cause();
      heaviest = same || bytes > lead ? leading : heaviest;
      lead = same ? lead + bytes : Math.abs(lead - bytes);
    }
  }
}
