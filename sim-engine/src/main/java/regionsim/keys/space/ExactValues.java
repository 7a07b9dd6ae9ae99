package regionsim.keys.space;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import regionsim.numeric.Bisection;

/**
 * The values of some fields that are held exactly, sorted by the bytes that they give the parts of
 * the key, one column for each part. Values with the same bytes in every column are one row.
 */
public final class ExactValues {
  /** The rows of so many draws are summed up once, so that a wide range need not visit them all. */
  private static final int BLOCK = 1024;

  private final String[][] columns;
  private final double[] weights;
  private final double[] cumulative;
  private final List<RowWeights> blocks = new ArrayList<>();
  private final RowWeights all;

  /** One value's bytes in each column, and its share of the requests. */
  public static final class Draw implements Comparable<Draw> {
    private final String[] bytes;
    private double weight;

    public Draw(String[] bytes, double weight) {
      this.bytes = bytes;
      this.weight = weight;
    }

    @Override
    public int compareTo(Draw other) {
      int order = 0;
      for (int i = 0; order == 0 && i < bytes.length; i++) {
        order = bytes[i].compareTo(other.bytes[i]);
      }
      return order;
    }
  }

  public ExactValues(List<Draw> unsorted, int columnCount) {
    Collections.sort(unsorted);
    List<Draw> draws = new ArrayList<>(unsorted.size());
    Draw previous = null;
    for (Draw draw : unsorted) {
      if (previous != null && previous.compareTo(draw) == 0) {
        previous.weight += draw.weight;
      } else if (draw.weight > 0) {
        draws.add(draw);
        previous = draw;
      }
    }
    columns = new String[columnCount][draws.size()];
    weights = new double[draws.size()];
    cumulative = new double[draws.size() + 1];
    for (int i = 0; i < weights.length; i++) {
      Draw draw = draws.get(i);
      for (int column = 0; column < columnCount; column++) {
        columns[column][i] = draw.bytes[column];
      }
      weights[i] = draw.weight;
      cumulative[i + 1] = cumulative[i] + draw.weight;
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

  /** The first of some draws, equal in the earlier columns, that is not below the bytes. */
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
