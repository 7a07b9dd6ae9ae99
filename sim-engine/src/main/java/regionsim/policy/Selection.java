package regionsim.policy;

/** The files from index {@code from} up to but not including {@code to}, oldest first. */
public record Selection(int from, int to, boolean major) {
  public static final Selection NONE = new Selection(0, 0, false);

  public int size() {
    return to - from;
  }
}
