package regionsim.clock;

import java.util.Arrays;

/**
 * Figures that one part of the cluster writes as it runs, and another reads later in that order.
 */
public final class Samples {
  private double[] figures = new double[16];
  private int size;
  private int next;

  public void add(double figure) {
    if (size == figures.length) {
      figures = Arrays.copyOf(figures, 2 * size);
    }
    figures[size++] = figure;
  }

  public double take() {
    double figure = figures[next++];
    if (next == size) {
      size = 0;
      next = 0;
    }
    return figure;
  }
}
