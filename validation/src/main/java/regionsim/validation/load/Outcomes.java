package regionsim.validation.load;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import regionsim.keys.Arrivals;

/** When each request of a workload was due, and how it ended. */
public final class Outcomes {
  private final double[] due;
  private final double[] ends;
  private final boolean[] failed;
  private final double duration;

  /** {@code end} is infinite for a request that had not finished when the run did. */
  public record Outcome(double due, double end, boolean failed) {}

  Outcomes(Arrivals arrivals, double duration) {
    this.duration = duration;
    due =
        IntStream.range(0, (int) Math.ceil(arrivals.dueBefore(duration)))
            .mapToDouble(arrivals::timeOf)
            .toArray();
    ends = new double[due.length];
    failed = new boolean[due.length];
    Arrays.fill(ends, Double.POSITIVE_INFINITY);
  }

  int count() {
    return due.length;
  }

  /** Makes a batch's requests due with the last of them, as in the model, and returns that time. */
  synchronized double batch(int first, int count) {
    Arrays.fill(due, first, first + count, due[first + count - 1]);
    return due[first];
  }

  synchronized void ended(int ordinal, double time, boolean failure) {
    if (time <= duration) {
      ends[ordinal] = time;
      failed[ordinal] = failure;
    }
  }

  public synchronized List<Outcome> all() {
    return IntStream.range(0, due.length)
        .mapToObj(i -> new Outcome(due[i], ends[i], failed[i]))
        .toList();
  }
}
