package regionsim.keys.space;

/**
 * Some of the values of fields that are drawn together: the exact draws from {@code from} up to
 * {@code to}, and the share {@code cold} of the requests that goes to lighter values. Those lie
 * between two positions of the next level's {@link ValueDistribution}.
 */
public record FieldSubset(
    ExactValues draws,
    int from,
    int to,
    double cold,
    double coldFrom,
    double coldTo,
    RowWeights coldRows) {

  public static FieldSubset whole(ExactValues draws, double cold, RowWeights coldRows) {
    return new FieldSubset(draws, 0, draws.size(), cold, 0, 1, coldRows);
  }

  double share() {
    return draws.share(from, to) + cold;
  }

  RowWeights rows() {
    if (from == to || cold == 0) {
      return from == to ? coldRows : draws.rows(from, to);
    }
    RowWeights.Builder rows = new RowWeights.Builder();
    rows.add(draws.share(from, to), draws.rows(from, to));
    rows.add(cold, coldRows);
    return rows.build();
  }
}
