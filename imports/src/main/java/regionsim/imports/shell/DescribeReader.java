package regionsim.imports.shell;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import regionsim.imports.shell.Transcript.Part;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;

/**
 * Reads one table's {@code describe}. It only looks like Ruby, since HBase escapes no quotes, and
 * 1.x breaks its lines anywhere; so they are joined first.
 */
final class DescribeReader {
  private static final Pattern END =
      Pattern.compile("\\h*+(?:(\\d{1,9}) row\\(s\\)|Took |Quota).*");
  private static final Pattern QUOTA = Pattern.compile("TYPE => (?:THROTTLE|SPACE)");
  private static final Pattern PAIR =
      Pattern.compile("(?:'([^']*+)'|([\\w$.]++))\\s*+=>\\s*+'(.*?)'(?=\\s*+[,}])");
  private static final Pattern PUNCTUATION =
      Pattern.compile(
          "[\\h,{}]|(?:TABLE_ATTRIBUTES|METADATA|CONFIGURATION)\\s*+=>|COLUMN ?FAMILIES ?DESCRIPTION");

  private final Part part;
  private final StringBuilder text = new StringBuilder();
  private final TreeMap<Integer, FilePosition> places = new TreeMap<>();
  private Optional<Integer> statedFamilies = Optional.empty();

  private DescribeReader(Part part) {
    this.part = part;
    places.put(0, part.start());
    Pattern indent = indent(part.lines());
    for (int i = 1; i < part.lines().size(); i++) {
      Matcher end = END.matcher(part.lines().get(i));
      if (end.matches()) {
        statedFamilies = Optional.ofNullable(end.group(1)).map(Integer::valueOf);
        break;
      }
      places.put(text.length(), part.place(i));
      // A terminal pads lines with blanks, and a web page turns blanks into no-break ones.
      String line = indent.matcher(part.lines().get(i)).replaceFirst("");
      text.append(line.replace('\u00A0', ' ').stripTrailing());
    }
  }

  /** A wiki or a mail indents every line alike, though a paste may have lost the first's indent. */
  private static Pattern indent(List<String> lines) {
    String unindented =
        lines.stream()
            .filter(line -> line.contains("COLUMN FAMILIES"))
            .findFirst()
            .orElse(lines.get(0));
    int width = unindented.length() - unindented.replaceFirst("^\\h++", "").length();
    return Pattern.compile("^\\h{0," + width + "}");
  }

  /** A description replaces all that was known of the table, but for its splits. */
  static void read(Part part, Map<String, ShellTable> tables) {
    Matcher title = Transcript.DESCRIBE_START.matcher(part.lines().get(0));
    String name = title.matches() ? title.group(1) : "";
    ShellTable table =
        tables.computeIfAbsent(
            ShellTable.canonical(name), key -> new ShellTable(key, part.start()));
    table.described = true;
    table.disabled = title.group(2).equals("DIS");
    table.attributes.clear();
    table.families.clear();
    new DescribeReader(part).fill(table);
    IntStream.range(0, part.lines().size())
        .filter(i -> QUOTA.matcher(part.lines().get(i)).find())
        .findFirst()
        .ifPresent(i -> table.attributes.put(ShellTable.QUOTAS, new Attribute("", part.place(i))));
  }

  /** Refuses a description without its first line, which would be skipped as other output. */
  static void checkNoneIsUntitled(Part part) {
    IntStream.range(0, part.lines().size())
        .filter(i -> part.lines().get(i).strip().equals("COLUMN FAMILIES DESCRIPTION"))
        .skip(part.kind() == Transcript.Kind.DESCRIBE ? 1 : 0)
        .findFirst()
        .ifPresent(
            i -> {
              throw new BadInputException(
                  part.place(i), "this description lacks its first line, 'Table NAME is ENABLED'");
            });
  }

  private void fill(ShellTable table) {
    Matcher name = Pattern.compile("\\h*+(?:" + Pattern.quote(table.name) + ")?").matcher(text);
    Matcher pair = PAIR.matcher(text);
    Matcher punctuation = PUNCTUATION.matcher(text);
    Map<String, Attribute> attributes = table.attributes;
    int at = name.lookingAt() ? name.end() : 0;
    while (at < text.length()) {
      FilePosition place = Objects.requireNonNull(places.floorEntry(at)).getValue();
      if (punctuation.region(at, text.length()).lookingAt()) {
        at = punctuation.end();
        continue;
      }
      if (!pair.region(at, text.length()).lookingAt()) {
        throw new BadInputException(
            place, "expected KEY => 'value', as 'describe' prints it; paste its output whole");
      }
      if ("NAME".equals(pair.group(2))) {
        attributes = table.families.computeIfAbsent(pair.group(3), key -> new LinkedHashMap<>());
      }
      attributes.put(
          Objects.requireNonNullElse(pair.group(1), pair.group(2)),
          new Attribute(pair.group(3), place));
      at = pair.end();
    }
    checkWhole(table.families.size());
  }

  private void checkWhole(int families) {
    if (families == 0
        || !text.toString().strip().endsWith("}")
        || families < statedFamilies.orElse(0)) {
      throw new BadInputException(
          part.start(), "this description is cut short; paste it up to its 'row(s)' line");
    }
  }
}
