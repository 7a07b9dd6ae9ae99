package regionsim.studies.text;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Users' text, made fit to show. */
public final class Words {
  /** These would steer a terminal, reorder a line or be illegal in SVG. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}]");

  private Words() {}

  public static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll("?");
  }

  /** The same for text that keeps its lines and tabs. */
  public static String printableLines(String text) {
    return text.lines()
        .map(
            line ->
                UNPRINTABLE
                    .matcher(line)
                    .replaceAll(found -> found.group().equals("\t") ? "\t" : "?"))
        .collect(Collectors.joining("\n"));
  }

  /** A constant as data files and style sheets spell it, such as {@code fell_behind}. */
  public static String of(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  /** The same within a sentence, such as {@code range scan}. */
  public static String words(Enum<?> value) {
    return of(value).replace('_', ' ');
  }

  public static String capitalised(String word) {
    return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
  }

  public static String uncapitalised(String word) {
    return word.substring(0, 1).toLowerCase(Locale.ROOT) + word.substring(1);
  }

  /** The first line of an exception's message, which may list many problems. */
  public static String firstLine(Throwable e) {
    return String.valueOf(e.getMessage()).lines().findFirst().orElse("");
  }

  /** Such as {@code a, b and c}. */
  public static String listed(List<String> names) {
    int last = names.size() - 1;
    return last < 1
        ? String.join("", names)
        : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
  }

  /** Printable, and at most {@code limit} characters long. */
  public static String brief(String text, int limit) {
    String shown = printable(text);
    return shown.codePointCount(0, shown.length()) <= limit
        ? shown
        : shown.substring(0, shown.offsetByCodePoints(0, limit - 3)) + "...";
  }
}
