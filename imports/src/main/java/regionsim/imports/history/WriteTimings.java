package regionsim.imports.history;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** Timed writes of one kind. Medians keep a collector's pause or a busy minute out of the fit. */
public final class WriteTimings {
  private static final int FEWEST = 5;
  private static final int MOST = 2000;

  /** How many times larger the large files must be than the small ones to show a fixed cost. */
  private static final double SPREAD = 3;

  /** The least share of a large file's time that must be writing, for its speed to show. */
  private static final double WRITING_SHARE = 0.2;

  /** One file, and the seconds that it took unthrottled. */
  public record TimedWrite(double bytes, double time) {}

  private final int count;

  /** An even sample of the writes, smallest first. */
  private final List<TimedWrite> bySize;

  WriteTimings(List<TimedWrite> all) {
    List<TimedWrite> sorted =
        all.stream()
            .filter(write -> write.bytes() > 0 && write.time() > 0)
            .sorted(Comparator.comparingDouble(TimedWrite::bytes))
            .toList();
    count = sorted.size();
    int kept = Math.min(count, MOST);
    bySize =
        IntStream.range(0, kept)
            .mapToObj(i -> sorted.get((int) ((long) i * count / kept)))
            .toList();
  }

  int count() {
    return count;
  }

  boolean enough() {
    return count >= FEWEST;
  }

  boolean varied() {
    return enough() && large() >= SPREAD * bySize.get(bySize.size() / 10).bytes();
  }

  /** The median time of the smaller half of the writes; infinite if there are too few. */
  double shortTime() {
    return enough()
        ? new Median()
            .evaluate(
                bySize.stream().limit(bySize.size() / 2).mapToDouble(TimedWrite::time).toArray())
        : Double.POSITIVE_INFINITY;
  }

  boolean showSpeed(double commit) {
    double seconds = large() * timePerByte(commit);
    return seconds > 0 && seconds >= WRITING_SHARE * (seconds + commit);
  }

  /** The median is weighted by bytes, since a small file's time says little about speed. */
  double timePerByte(double commit) {
    ToDoubleFunction<TimedWrite> each = write -> (write.time() - commit) / write.bytes();
    double half = bySize.stream().mapToDouble(TimedWrite::bytes).sum() / 2;
    double median = 0;
    for (TimedWrite write : bySize.stream().sorted(Comparator.comparingDouble(each)).toList()) {
      if (half > 0) {
        median = each.applyAsDouble(write);
        half -= write.bytes();
      }
    }
    return Math.max(0, median);
  }

  /** The sum of the factors, as logarithms, by which the model would miss each time. */
  double error(double commit) {
    double perByte = timePerByte(commit);
    return bySize.stream()
        .mapToDouble(
            write -> Math.abs(StrictMath.log((commit + write.bytes() * perByte) / write.time())))
        .sum();
  }

  private double large() {
    return bySize.get(bySize.size() - 1 - bySize.size() / 10).bytes();
  }
}
