package regionsim.existing;

import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import regionsim.region.TableDescriptor;
import regionsim.settings.SplitSettings;

/**
 * When the regions of a FIFO store split, if they share the writes evenly. A daughter rewrites its
 * references as one file, which stays until its newest cell has expired. So a store holds up to two
 * TTLs of writes after a split.
 */
final class FifoSplits {
  private static final int FOLLOWED = 64;
  private static final int STEPS_IN_TTL = 64;

  /** Splits come ever further apart, so a step may be this share of the table's age. */
  private static final double STEP_OF_AGE = 1.0 / 256;

  /**
   * The regions at one time.
   *
   * @param merged the share of them that hold the file of a split
   * @param splitAt when those split, on average
   * @param fullestAt when the table has held the most so far
   */
  record State(double merged, double splitAt, double fullestAt) {}

  private final TableDescriptor table;
  private final double created;
  private final double ttl;
  private final DoubleUnaryOperator written;
  private final SplittableRandom random = new SplittableRandom(0);
  private final NavigableMap<Double, State> states = new TreeMap<>();

  // For each followed region: how many like it make the table, and what its last split left.
  private final double[] regions = new double[FOLLOWED];
  private final double[] thresholds = new double[FOLLOWED];
  private final double[] splitAt = new double[FOLLOWED];
  private final double[] expiredAtSplit = new double[FOLLOWED];

  private double most;

  /** {@code written} gives the file bytes of all writes up to a time. */
  FifoSplits(TableWrites writes, double ttl, DoubleUnaryOperator written) {
    this.ttl = ttl;
    this.written = written;
    table = writes.table;
    created = writes.created;
    double count = writes.scenario.table(table.name).splits().size() + 1;
    double size = (double) table.settings().get(SplitSettings.MAX_FILE_SIZE);
    int servers = writes.scenario.cluster().servers();
    // Most policies split at once while a server has few of the table's regions.
    while (table.split().policy().threshold(size, (int) Math.ceil(count / servers)) < size) {
      count *= 2;
    }
    Arrays.fill(regions, count);
    Arrays.fill(splitAt, Double.NEGATIVE_INFINITY);
    Arrays.setAll(thresholds, i -> threshold());
    states.put(created, new State(0, created, created));
  }

  State at(double time) {
    while (states.lastKey() < time) {
      Map.Entry<Double, State> last = states.lastEntry();
      double step = Math.max(ttl / STEPS_IN_TTL, (last.getKey() - created) * STEP_OF_AGE);
      states.put(last.getKey() + step, stepTo(last.getKey() + step, last.getValue()));
    }
    return Objects.requireNonNull(states.floorEntry(Math.max(created, time))).getValue();
  }

  private State stepTo(double time, State before) {
    double all = written.applyAsDouble(time);
    double expired = written.applyAsDouble(time - ttl);
    int merged = 0;
    double times = 0;
    double held = 0;
    for (int i = 0; i < FOLLOWED; i++) {
      while ((all - (splitAt[i] > time - ttl ? expiredAtSplit[i] : expired)) / regions[i]
          > thresholds[i]) {
        regions[i] *= 2;
        thresholds[i] = threshold();
        splitAt[i] = time;
        expiredAtSplit[i] = expired;
      }
      boolean holds = splitAt[i] > time - ttl;
      merged += holds ? 1 : 0;
      times += holds ? splitAt[i] : 0;
      held += all - (holds ? expiredAtSplit[i] : expired);
    }
    double fullestAt = held > most ? time : before.fullestAt;
    most = Math.max(most, held);
    return new State((double) merged / FOLLOWED, merged > 0 ? times / merged : time, fullestAt);
  }

  private double threshold() {
    double jitter = table.settings().get(SplitSettings.JITTER) * (random.nextDouble() - 0.5);
    return Math.max(1, (double) table.settings().get(SplitSettings.MAX_FILE_SIZE) * (1 + jitter));
  }
}
