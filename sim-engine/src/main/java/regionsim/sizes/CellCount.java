package regionsim.sizes;

/**
 * The cells of an HFile, as the totals that decide its length.
 *
 * @param data their serialized size
 * @param rows distinct rows
 * @param columns distinct pairs of row and column
 * @param rowBytes the length of the distinct rows' keys together
 */
public record CellCount(double cells, double data, double rows, double columns, double rowBytes) {
  /** The same mix of cells, with no more data than this. */
  public CellCount atMost(double mostData) {
    double share = data <= mostData ? 1 : mostData / data;
    return new CellCount(
        cells * share,
        data <= mostData ? data : mostData,
        rows * share,
        columns * share,
        rowBytes * share);
  }
}
