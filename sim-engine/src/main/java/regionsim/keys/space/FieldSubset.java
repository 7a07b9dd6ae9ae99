package regionsim.keys.space;

/**
 * Some of a field group's values: the exact ones from index {@code from} up to {@code to}, and cold
 * ones with the share {@code cold} of the requests. The cold ones lie between two positions of the
 * next level's {@link ValueDistribution}.
 */
public record FieldSubset(
    ExactValues exact,
    int from,
    int to,
    double cold,
    double coldFrom,
    double coldTo,
    RowWeights coldRows) {

  public static FieldSubset whole(ExactValues exact, double cold, RowWeights coldRows) {
    return new FieldSubset(exact, 0, exact.size(), cold, 0, 1, coldRows);
  }

  double share() {
    return exact.share(from, to) + cold;
  }

  RowWeights rows() {
    if (from == to || cold == 0) {
      return from == to ? coldRows : exact.rows(from, to);
    }
    RowWeights.Builder rows = new RowWeights.Builder();
    rows.add(exact.share(from, to), exact.rows(from, to));
    rows.add(cold, coldRows);
    return rows.build();
  }
}
