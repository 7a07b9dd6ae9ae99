package regionsim.scenarios.tree;

import java.nio.file.Path;

/**
 * Where something was typed.
 *
 * @param source a file or a command-line option
 * @param line from 1; 0 for the source as a whole
 */
public record FilePosition(String source, int line) {
  public FilePosition(Path file, long line) {
    this(file.toString(), (int) Math.min(Integer.MAX_VALUE, line));
  }

  @Override
  public String toString() {
    return line > 0 ? source + ":" + line : source;
  }
}
