package regionsim.settings;

import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line of HBase's releases. Each is modelled as the release whose source was read. 2.2 counts as
 * two lines, since 2.2.4 made compactions five times as fast.
 */
public enum HBaseVersion {
  V1_2("1.2", "1.2.12"),
  V1_3("1.3", "1.3.6"),
  V1_4("1.4", "1.4.14"),
  V1_5("1.5", "1.5.0"),
  V1_6("1.6", "1.6.0"),
  V1_7("1.7", "1.7.2"),
  V2_0("2.0", "2.0.6"),
  V2_1("2.1", "2.1.10"),
  V2_2_3("2.2.3", "2.2.3"),
  V2_2("2.2", "2.2.7"),
  V2_3("2.3", "2.3.6"),
  V2_4("2.4", "2.4.18"),
  V2_5("2.5", "2.5.10"),
  V2_6("2.6", "2.6.4"),
  V3_0("3.0", "3.0.0-beta-1");

  public static final HBaseVersion DEFAULT = V2_6;

  /** Vendors add their own numbers, as in 1.2.0-cdh5.16.2 and 2.0.2.3.1.4.0-315. */
  private static final Pattern RELEASE =
      Pattern.compile("(\\d{1,2})\\.(\\d{1,2})(?:\\.(\\d{1,3}))?(?:[-._+][\\w.+-]*+)?");

  private static final String MODELLED = "1.2 to 1.7, 2.0 to 2.6 and 3.0";

  private final String line;
  private final String release;

  HBaseVersion(String line, String release) {
    this.line = line;
    this.release = release;
  }

  /** Throws {@link IllegalArgumentException} unless the text is a release of a modelled line. */
  public static HBaseVersion parse(String text) {
    HBaseVersion nearest = nearest(text);
    if (!nearest.covers(text)) {
      throw new IllegalArgumentException(
          "HBase %s is not modelled, but %s are; the nearest is %s"
              .formatted(text, MODELLED, nearest));
    }
    return nearest;
  }

  /** The release's own line, or else the last one before it, or else the first. */
  public static HBaseVersion nearest(String text) {
    Matcher match = matcher(text);
    if (number(text) == V2_2.number() && match.group(3) != null) {
      return Integer.parseInt(match.group(3)) <= 3 ? V2_2_3 : V2_2;
    }
    return Stream.of(values())
        .filter(version -> version.number() <= number(text))
        .reduce(V1_2, (earlier, later) -> later);
  }

  /** Whether the release is of this line. */
  public boolean covers(String text) {
    return number(text) == number();
  }

  /** The lines that a text such as "1.2-1.4 2.0" names. */
  static Set<HBaseVersion> lines(String ranges) {
    Set<HBaseVersion> lines = EnumSet.noneOf(HBaseVersion.class);
    for (String range : ranges.split(" ", -1)) {
      String[] ends = range.split("-", -1);
      lines.addAll(EnumSet.range(named(ends[0]), named(ends[ends.length - 1])));
    }
    return lines;
  }

  private static HBaseVersion named(String line) {
    return valueOf("V" + line.replace('.', '_'));
  }

  private static Matcher matcher(String text) {
    Matcher match = RELEASE.matcher(text);
    if (!match.matches()) {
      throw new IllegalArgumentException(
          "'%s' is not a version such as 2.4 or 1.2.0-cdh5.16.2; %s are modelled"
              .formatted(text, MODELLED));
    }
    return match;
  }

  private static int number(String text) {
    Matcher match = matcher(text);
    return 100 * Integer.parseInt(match.group(1)) + Integer.parseInt(match.group(2));
  }

  private int number() {
    return number(line);
  }

  /** The release whose source was read. */
  public String release() {
    return release;
  }

  public boolean isBefore(HBaseVersion other) {
    return compareTo(other) < 0;
  }

  @Override
  public String toString() {
    return line;
  }
}
