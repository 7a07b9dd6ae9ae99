package regionsim.keys.space;

/**
 * Some of the values of fields that are drawn together: the exact draws from {@code from} up to
 * {@code to}, and the share {@code cold} of the requests that goes to lighter values. Those lie
 * between two positions of the next level's {@link Spread}.
 */
public record Portion(
    Draws draws, int from, int to, double cold, double coldFrom, double coldTo, Rows coldRows) {

  public static Portion whole(Draws draws, double cold, Rows coldRows) {
    return new Portion(draws, 0, draws.size(), cold, 0, 1, coldRows);
  }

  double share() {
    return draws.share(from, to) + cold;
  }

  Rows rows() {
    if (from == to || cold == 0) {
      return from == to ? coldRows : draws.rows(from, to);
    }
    Rows.Builder rows = new Rows.Builder();
    rows.add(draws.share(from, to), draws.rows(from, to));
    rows.add(cold, coldRows);
    return rows.build();
  }
}
