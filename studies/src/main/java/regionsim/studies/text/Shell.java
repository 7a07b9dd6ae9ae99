package regionsim.studies.text;

import java.util.List;
import java.util.stream.Collectors;

/** Commands to copy into a POSIX shell. */
public final class Shell {
  private Shell() {}

  public static String command(List<String> words) {
    return words.stream().map(Shell::quoted).collect(Collectors.joining(" "));
  }

  private static String quoted(String word) {
    return word.matches("[\\w=./:+,@%-]+")
        ? word
        : "'" + Words.printable(word).replace("'", "'\\''") + "'";
  }
}
