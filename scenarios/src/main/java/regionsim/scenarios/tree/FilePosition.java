package regionsim.scenarios.tree;

/**
 * Where something was typed.
 *
 * @param source a file or a command-line option
 * @param line from 1; 0 for the source as a whole
 */
public record FilePosition(String source, int line) {
  @Override
  public String toString() {
    return line > 0 ? source + ":" + line : source;
  }
}
