package regionsim.keys.trace;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** The distinct keys of a sample in order, each with its requests and their weight. */
public final class SortedKeys {
  /** Deeper than this, keys are halved by their number and not by their bytes. */
  static final int MAX_DEPTH = 200;

  /** In a sample, a key that is drawn this often is truly busier than its neighbours. */
  private static final int HOT_IN_SAMPLE = 8;

  private final String[] keys;
  private final int[] firstPlaces;
  private final int[] byKey;
  private final int[] keyOf;
  private final int hot;
  private final double[] weights;

  /**
   * Sorts the keys of requests that are in the order of time.
   *
   * @param thinned whether the trace has more requests than these
   * @param multiplied whether each of them stands for several rows
   */
  public SortedKeys(String[] sample, boolean thinned, boolean multiplied) {
    byKey =
        IntStream.range(0, sample.length)
            .boxed()
            .sorted(Comparator.comparing(i -> sample[i]))
            .mapToInt(Integer::intValue)
            .toArray();
    firstPlaces =
        IntStream.rangeClosed(0, sample.length)
            .filter(i -> i % sample.length == 0 || !sample[byKey[i]].equals(sample[byKey[i - 1]]))
            .toArray();
    keys = new String[firstPlaces.length - 1];
    keyOf = new int[sample.length];
    for (int key = 0; key < keys.length; key++) {
      keys[key] = sample[byKey[firstPlaces[key]]];
      for (int place = firstPlaces[key]; place < firstPlaces[key + 1]; place++) {
        keyOf[byKey[place]] = key;
      }
    }
    hot = thinned ? HOT_IN_SAMPLE : 2;
    weights = new double[keys.length];
    Arrays.fill(weights, 1);
    if (thinned || multiplied) {
      new SamplingNoiseFilter(this, weights).even();
    }
  }

  /** The number of distinct keys. */
  public int count() {
    return keys.length;
  }

  public int requests() {
    return keyOf.length;
  }

  public String key(int index) {
    return keys[index];
  }

  /** The index of a request's key. */
  public int keyOf(int request) {
    return keyOf[request];
  }

  /** How many keys sort before this one. */
  public int below(String key) {
    int found = Arrays.binarySearch(keys, key);
    return found >= 0 ? found : -found - 1;
  }

  /** How many requests have keys before the one with this index. */
  int firstPlace(int key) {
    return firstPlaces[key];
  }

  int requestAt(int place) {
    return byKey[place];
  }

  boolean isHot(int key) {
    return firstPlaces[key + 1] - firstPlaces[key] >= hot;
  }

  double weightOf(int request) {
    return weights[keyOf[request]];
  }

  /** The indexes at which the keys branch on the first byte that differs, with both ends. */
  int[] branches(int from, int to) {
    int shared = Arrays.mismatch(keys[from].toCharArray(), keys[to - 1].toCharArray());
    IntStream.Builder edges = IntStream.builder().add(from);
    for (int at = from; at < to; ) {
      String key = keys[at];
      at =
          key.length() == shared
              ? at + 1
              : below(key.substring(0, shared) + (char) (key.charAt(shared) + 1));
      edges.add(at);
    }
    return edges.build().toArray();
  }
}
