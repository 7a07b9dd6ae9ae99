package regionsim.keys.space;

/**
 * Ordinals over which a moving part keeps its length and only rises or only falls, from the bytes
 * {@code first} to the bytes {@code last}.
 */
public record MonotoneSegment(long from, long to, String first, String last) {
  public boolean rises() {
    return first.compareTo(last) <= 0;
  }

  public boolean isConstant() {
    return first.equals(last);
  }

  public String least() {
    return rises() ? first : last;
  }

  public String greatest() {
    return rises() ? last : first;
  }
}
