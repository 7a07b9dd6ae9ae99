package regionsim.keys.model;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import regionsim.numeric.Bisection;

/**
 * The few passes that a span of requests makes through a part that comes round again. The values of
 * the last, unfinished pass are written once more than the others, and lie in regions of their own.
 */
final class CyclePasses {
  /** Beyond so many passes, one more makes little difference. */
  private static final int FEW = 32;

  /** Under a changing rate, a pass is cut into so many stretches. */
  private static final int STRETCHES = 16;

  private final ChangeInterval interval;
  private final double first;

  /** Where in a pass each stretch begins, in values. One begins where the last pass ends. */
  private final double[] stretches;

  /** The first ordinal of each stretch of each pass. */
  private final double[] edges;

  /** By stretch, the requests of all passes for each of its values. */
  private final double[] perValue;

  private CyclePasses(ChangeInterval interval, double from, double to, double count) {
    this.interval = interval;
    first = interval.index(from);
    double cycle = interval.cycle();
    int even =
        interval.timed() && !RowRepeats.isSteady(interval.schedule(), from, to) ? STRETCHES : 1;
    stretches =
        DoubleStream.concat(
                IntStream.range(0, even).mapToDouble(i -> Math.floor(i * cycle / even)),
                DoubleStream.of(count % cycle))
            .sorted()
            .distinct()
            .toArray();
    perValue = new double[stretches.length];
    edges = new double[stretches.length * ((int) (count / cycle) + 1) + 1];
    edges[0] = from;
    for (int i = 1; i < edges.length; i++) {
      edges[i] = Math.max(from, Math.min(to, interval.start(first + valuesBefore(i))));
      perValue[(i - 1) % stretches.length] +=
          (edges[i] - edges[i - 1]) / (valuesBefore(i) - valuesBefore(i - 1));
    }
  }

  private double valuesBefore(int edge) {
    int pass = edge / stretches.length;
    return pass * interval.cycle() + stretches[edge % stretches.length];
  }

  /** Returns null unless the span holds more than one pass, and only a few. */
  static @Nullable CyclePasses of(ChangeInterval interval, double from, double to) {
    double count = interval.count(from, to);
    boolean few = count > interval.cycle() && count < FEW * interval.cycle();
    // Values that outnumber the requests are not all visited in a pass.
    return few && !interval.hashed() && count <= to - from
        ? new CyclePasses(interval, from, to, count)
        : null;
  }

  /** Cuts a part of the span into pieces whose values are written equally often. */
  double[] pieces(double from, double to) {
    DoubleStream inside = DoubleStream.of(edges).filter(edge -> edge > from && edge < to);
    return DoubleStream.concat(DoubleStream.of(from, to), inside.distinct()).sorted().toArray();
  }

  /** The requests of the whole span for each value of one piece. */
  double requestsPerValue(double from, double to) {
    double place = (interval.index(Math.floor((from + to) / 2)) - first) % interval.cycle();
    return perValue[Bisection.floor(stretches, place)];
  }
}
