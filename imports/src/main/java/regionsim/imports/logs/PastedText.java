package regionsim.imports.logs;

import java.util.regex.Pattern;

/** Undoes what a terminal or a web page does to text that is copied from it. */
public final class PastedText {
  /** A colour or any other control sequence of a terminal, and the reset that tput sends. */
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;:?]*+[A-Za-z]|\\e\\(B");

  private PastedText() {}

  /** This runs on every line of gigabytes, so the pattern is tried only where it can match. */
  public static String withoutColours(String text) {
    return text.indexOf('\033') < 0 ? text : COLOUR.matcher(text).replaceAll("");
  }

  public static String withPlainBlanks(String text) {
    return text.replace('\u00A0', ' ').replace('\u202F', ' ');
  }
}
