package regionsim.imports.ycsb;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeSet;
import java.util.regex.Pattern;
import regionsim.imports.shell.Attribute;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Problems;
import regionsim.spelling.Spelling;

/** The properties of one or more workload files. As with YCSB's {@code -P}, a later one wins. */
public final class YcsbProperties {
  private static final List<String> READ =
      List.of(
          """
          workload table columnfamily recordcount operationcount maxexecutiontime target threadcount
          dotransactions fieldcount fieldlength minfieldlength fieldlengthdistribution
          writeallfields readproportion updateproportion insertproportion scanproportion
          readmodifywriteproportion requestdistribution hotspotdatafraction hotspotopnfraction
          exponential.percentile exponential.frac minscanlength maxscanlength scanlengthdistribution
          insertorder insertstart insertcount zeropadding clientbuffering writebuffersize durability
          """
              .strip()
              .split("\\s+"));

  /** These properties mark a file as YCSB's. The others could be a scenario's keys, or prose. */
  private static final Pattern TELLTALE =
      Pattern.compile(
          "\\h*+(?:workload\\h*+[=:].*ycsb|(?:(?:record|operation|thread|field)count"
              + "|[a-z]*proportion|requestdistribution|columnfamily)(?:\\h*+[=:]|\\h++[\\d.]++\\h*+$))");

  private final Map<String, Attribute> properties = new HashMap<>();
  private final Problems problems;
  private Optional<FilePosition> first = Optional.empty();

  public YcsbProperties(Problems problems) {
    this.problems = problems;
  }

  public static boolean isWorkload(List<String> lines) {
    return lines.stream().anyMatch(line -> TELLTALE.matcher(line).lookingAt());
  }

  public void read(String file, List<String> lines) {
    FilePosition whole = new FilePosition(file, 0);
    first.ifPresent(
        earlier ->
            problems.warn(whole, "is laid over " + earlier + ", as by a second -P; it is one run"));
    first = first.or(() -> Optional.of(whole));
    // Entries are parsed one at a time, since Properties keeps no line numbers.
    StringBuilder entry = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      boolean comment = entry.isEmpty() && line.matches("(?s)\\s*+[#!].*");
      entry.append(line).append('\n');
      if (comment || !line.endsWith("\\") || i + 1 == lines.size()) {
        add(entry.toString(), new FilePosition(file, i + 1));
        entry.setLength(0);
      }
    }
  }

  private void add(String entry, FilePosition place) {
    Properties parsed = new Properties();
    try {
      parsed.load(new StringReader(entry));
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInputException(place, "a \\u needs four hex digits; write \\\\ for a backslash");
    }
    for (String key : new TreeSet<>(parsed.stringPropertyNames())) {
      if (READ.contains(key)) {
        properties.put(key, new Attribute(parsed.getProperty(key).strip(), place));
      } else {
        Spelling.nearest(key, READ, 2)
            .ifPresent(
                real ->
                    problems.warn(
                        place, "YCSB ignores '" + key + "'; did you mean '" + real + "'?"));
      }
    }
  }

  /** The run that the files describe; empty if none of them was a workload. */
  public Optional<YcsbWorkload> workload() {
    return first.map(place -> new YcsbWorkload(this, place));
  }

  Optional<String> text(String key) {
    return Optional.ofNullable(properties.get(key)).map(Attribute::text);
  }

  boolean flag(String key, boolean absent) {
    return text(key).map(Boolean::parseBoolean).orElse(absent);
  }

  long count(String key, long absent) {
    return Long.parseLong(matching(key, "\\d{1,15}", "a whole number").orElse("" + absent));
  }

  double number(String key, double absent) {
    return matching(key, "(\\d{1,9}\\.?\\d{0,30}|\\.\\d{1,30})([eE]-?\\d)?", "a number such as 0.5")
        .map(Double::parseDouble)
        .orElse(absent);
  }

  /** Reads a property that is one of some words, of which the first is the default. */
  String word(String key, String... words) {
    return matching(key, String.join("|", words), "one of " + String.join(", ", words))
        .orElse(words[0]);
  }

  FilePosition place(String key) {
    Attribute property = properties.get(key);
    return property == null ? first.orElseThrow() : property.place();
  }

  void note(String key, String text) {
    problems.note(place(key), text);
  }

  private Optional<String> matching(String key, String pattern, String wanted) {
    Optional<String> text = text(key);
    if (text.isPresent() && !text.get().matches(pattern)) {
      String comment = text.get().contains("#") ? "; a comment needs a line of its own" : "";
      throw new BadInputException(place(key), key + " is read only as " + wanted + comment);
    }
    return text;
  }
}
