package regionsim.imports.history;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import regionsim.imports.history.WriteTimings.TimedWrite;

/**
 * The figures of {@link regionsim.scenario.Hardware} that timings in a log bear on.
 *
 * @param throttled the flushes and compactions that were left out because a throttle made them
 *     sleep
 */
public record HardwareFit(
    Estimate flush,
    Estimate compaction,
    Estimate fileCommit,
    Estimate regionClose,
    Estimate regionOpen,
    int throttled) {

  private static final int TRIALS = 100;

  /** Beside a write of this many seconds, the fixed cost of a file on HDFS hardly counts. */
  private static final double LONG_WRITE = 1;

  /** An estimated figure, which is empty where the samples cannot support one. */
  public record Estimate(OptionalDouble value, int samples) {}

  /**
   * The model gives a file the time {@code fileCommit + bytes / speed}, with one fixed cost and a
   * speed each for flushes and compactions. Only files of different sizes tell the two apart.
   *
   * @param closes seconds to close a region, its final flush aside
   * @param opens seconds from a split's parent being closed until both daughters were open
   */
  public static HardwareFit of(
      List<TimedWrite> flushes,
      List<TimedWrite> compactions,
      List<Double> closes,
      List<Double> opens,
      int throttled) {
    WriteTimings flushed = new WriteTimings(flushes);
    WriteTimings compacted = new WriteTimings(compactions);
    List<WriteTimings> varied = Stream.of(flushed, compacted).filter(WriteTimings::varied).toList();
    // The fixed cost cannot be more than the whole of a typical short write.
    double most = Math.min(flushed.shortTime(), compacted.shortTime());
    double commit = varied.isEmpty() ? 0 : commit(varied, most);
    return new HardwareFit(
        speed(flushed, commit, !varied.isEmpty()),
        speed(compacted, commit, !varied.isEmpty()),
        new Estimate(
            commit > 0 ? OptionalDouble.of(commit) : OptionalDouble.empty(),
            varied.stream().mapToInt(WriteTimings::count).sum()),
        median(closes),
        median(opens),
        throttled);
  }

  private static double commit(List<WriteTimings> varied, double most) {
    double best = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i <= TRIALS; i++) {
      double commit = most * i / TRIALS;
      double error = varied.stream().mapToDouble(timings -> timings.error(commit)).sum();
      if (error < least) {
        least = error;
        best = commit;
      }
    }
    return best;
  }

  private static Estimate speed(WriteTimings timings, double commit, boolean commitKnown) {
    boolean supported =
        timings.enough()
            && (commitKnown ? timings.showSpeed(commit) : timings.shortTime() >= LONG_WRITE);
    return new Estimate(
        supported ? OptionalDouble.of(1 / timings.timePerByte(commit)) : OptionalDouble.empty(),
        timings.count());
  }

  private static Estimate median(List<Double> times) {
    double median = new Median().evaluate(times.stream().mapToDouble(time -> time).toArray());
    return new Estimate(
        median >= 0 ? OptionalDouble.of(median) : OptionalDouble.empty(), times.size());
  }
}
