package regionsim.result;

import java.util.List;

/**
 * A table's writes by key range and time. A key's position runs from 0 to 1 in steps of one final
 * region, so an earlier region spans those that it was split into.
 *
 * @param step the length of a column; the last may be shorter
 */
public record HeatMap(String table, double step, List<List<Cell>> columns) {
  /**
   * One region during one column. Regions thinner than a 256th are joined, and show their hottest.
   *
   * @param rate writes sent a second
   */
  public record Cell(double from, double to, double rate) {}
}
