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
  public record Writing(double bytes, double time) {}

  private final int count;

  /** Evenly chosen, smallest first. */
  private final List<Writing> bySize;

  WriteTimings(List<Writing> all) {
    List<Writing> sorted =
        all.stream()
            .filter(writing -> writing.bytes() > 0 && writing.time() > 0)
            .sorted(Comparator.comparingDouble(Writing::bytes))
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

  /** The median time of the smaller half; infinite for too few. */
  double shortTime() {
    return enough()
        ? new Median()
            .evaluate(bySize.stream().limit(bySize.size() / 2).mapToDouble(Writing::time).toArray())
        : Double.POSITIVE_INFINITY;
  }

  boolean showSpeed(double commit) {
    double writing = large() * timePerByte(commit);
    return writing > 0 && writing >= WRITING_SHARE * (writing + commit);
  }

  /** The median over bytes, not files: a small file's time says little about speed. */
  double timePerByte(double commit) {
    ToDoubleFunction<Writing> each = writing -> (writing.time() - commit) / writing.bytes();
    double half = bySize.stream().mapToDouble(Writing::bytes).sum() / 2;
    double median = 0;
    for (Writing writing : bySize.stream().sorted(Comparator.comparingDouble(each)).toList()) {
      if (half > 0) {
        median = each.applyAsDouble(writing);
        half -= writing.bytes();
      }
    }
    return Math.max(0, median);
  }

  /** The sum of the factors, as logarithms, by which the model would miss each time. */
  double error(double commit) {
    double perByte = timePerByte(commit);
    return bySize.stream()
        .mapToDouble(
            writing ->
                Math.abs(StrictMath.log((commit + writing.bytes() * perByte) / writing.time())))
        .sum();
  }

  private double large() {
    return bySize.get(bySize.size() - 1 - bySize.size() / 10).bytes();
  }
}
