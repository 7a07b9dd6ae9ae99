package regionsim.keys.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import regionsim.numeric.Bisection;

/**
 * The values of some fields that are held exactly, sorted by the bytes that they give the parts of
 * the key, one column for each part. Values with the same bytes in every column are one row.
 */
public final class ExactValues {
  /** Row weights are summed in blocks of this many values, so a wide range need not visit each. */
  private static final int BLOCK = 1024;

  private final String[][] columns;
  private final double[] weights;
  private final double[] cumulative;
  private final List<RowWeights> blocks = new ArrayList<>();
  private final RowWeights all;

  /** One value's bytes in each column, and its share of the requests. */
  public static final class Entry implements Comparable<Entry> {
    private final String[] bytes;
    private double weight;

    public Entry(String[] bytes, double weight) {
      this.bytes = bytes;
      this.weight = weight;
    }

    @Override
    public int compareTo(Entry other) {
      return Arrays.compare(bytes, other.bytes);
    }
  }

  public ExactValues(List<Entry> unsorted, int columnCount) {
    Collections.sort(unsorted);
    List<Entry> entries = new ArrayList<>(unsorted.size());
    Entry previous = null;
    for (Entry entry : unsorted) {
      if (previous != null && previous.compareTo(entry) == 0) {
        previous.weight += entry.weight;
      } else if (entry.weight > 0) {
        entries.add(entry);
        previous = entry;
      }
    }
    columns = new String[columnCount][entries.size()];
    weights = new double[entries.size()];
    cumulative = new double[entries.size() + 1];
    for (int i = 0; i < weights.length; i++) {
      Entry entry = entries.get(i);
      for (int column = 0; column < columnCount; column++) {
        columns[column][i] = entry.bytes[column];
      }
      weights[i] = entry.weight;
      cumulative[i + 1] = cumulative[i] + entry.weight;
    }
    for (int from = 0; from + BLOCK <= weights.length; from += BLOCK) {
      blocks.add(collect(from, from + BLOCK));
    }
    all = collect(0, weights.length);
  }

  int size() {
    return weights.length;
  }

  String bytes(int column, int index) {
    return columns[column][index];
  }

  double weight(int index) {
    return weights[index];
  }

  double share(int from, int to) {
    return cumulative[to] - cumulative[from];
  }

  /** The first entry not below the bytes, among entries that are equal in the earlier columns. */
  int rank(int column, int from, int to, String bytes) {
    String[] values = columns[column];
    return (int) Bisection.first(from, to, i -> values[(int) i].compareTo(bytes) >= 0);
  }

  RowWeights rows(int from, int to) {
    return to - from == size() ? all : collect(from, to);
  }

  private RowWeights collect(int from, int to) {
    RowWeights.Builder rows = new RowWeights.Builder();
    int i = from;
    while (i < to) {
      if (i % BLOCK == 0 && i + BLOCK <= to && i / BLOCK < blocks.size()) {
        rows.add(share(i, i + BLOCK), blocks.get(i / BLOCK));
        i += BLOCK;
      } else {
        rows.add(weights[i], weights[i]);
        i++;
      }
    }
    return rows.build();
  }
}
