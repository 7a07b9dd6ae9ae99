package regionsim.keys;

import java.util.ArrayList;
import java.util.List;
import regionsim.keys.model.GrowingDomain;
import regionsim.numeric.Bisection;

/**
 * Requests during which a rowkey's growing fields are taken to stay as they are at one moment.
 *
 * @param from the first ordinal
 * @param seconds that moment
 * @param size how many requests are shared among the values for each one that the first value gets
 */
record GrowthStage(double from, double seconds, double size) {
  /** The logarithm of a stage's growth: its values are within 1.5% of the true number. */
  private static final double STEP = 0.03;

  /** Long before the run, when the values were few, the stages are so many steps long. */
  private static final int EARLY_STEPS = 8;

  private static final int EARLY = -6 * EARLY_STEPS;

  /** The stages of all requests, in order. Their edges do not depend on the run's length. */
  static List<GrowthStage> of(List<Field.Growing> fields, Arrivals arrivals, double duration) {
    List<GrowthStage> stages = new ArrayList<>();
    long end = (long) (1000 * duration);
    long start = (long) (1000 * Math.min(duration, arrivals.timeOf(0)));
    do {
      long step = Math.round(growth(fields, start) / STEP);
      int steps = step < EARLY ? EARLY_STEPS : 1;
      double low = ((double) (Math.floorDiv(step, steps) * steps) - 0.5) * STEP;
      long middle =
          Bisection.first(start, end, millis -> growth(fields, millis) >= low + steps * STEP / 2);
      long next =
          Bisection.first(
              start + 1,
              Math.max(start + 1, end),
              millis -> growth(fields, millis) >= low + steps * STEP);
      double seconds = (double) Math.min(middle, next - 1) / 1000;
      double from = stages.isEmpty() ? 0 : Math.ceil(arrivals.dueBefore((double) start / 1000));
      if (stages.isEmpty() || from < arrivals.dueBefore((double) next / 1000)) {
        stages.add(new GrowthStage(from, seconds, size(fields, seconds)));
      }
      start = next;
    } while (start < end);
    return stages;
  }

  /** The logarithm of the factor by which the fields' combinations have grown since time zero. */
  private static double growth(List<Field.Growing> fields, long millis) {
    double growth = 0;
    for (Field.Growing field : fields) {
      growth +=
          StrictMath.log(
              (double) field.countAt((double) millis / 1000) / (double) field.countAt(0));
    }
    return growth;
  }

  private static double size(List<Field.Growing> fields, double seconds) {
    double size = 1;
    for (Field.Growing field : fields) {
      GrowingDomain values = (GrowingDomain) Fields.variable(field, seconds);
      size /= values.share(values.first(), values.first());
    }
    return size;
  }
}
