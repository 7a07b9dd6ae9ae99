package regionsim.imports.shell;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import regionsim.imports.logs.PastedText;
import regionsim.imports.shell.Status.Region;
import regionsim.imports.shell.Transcript.Part;
import regionsim.keys.RowKey;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Problems;

/**
 * Gathers the output of {@code list_regions}, for any number of tables. Keys may hold the bar that
 * parts the columns, and a paste may have lost their alignment. So a row is read from both its
 * ends, and the start key is taken from the region's name.
 */
final class RegionListing {
  private static final List<String> COLUMNS =
      List.of("SERVER_NAME", "REGION_NAME", "START_KEY", "END_KEY", "SIZE", "REQ", "LOCALITY");
  private static final Pattern SERVER = Pattern.compile("\\h*+([\\w.-]++,\\d++),\\d++\\h*+\\|");
  private static final Pattern ROW =
      Pattern.compile(
          SERVER
              + "\\h*+([\\w:.-]++),(.*?),\\d{1,18}(_\\p{XDigit}{4})?\\.(\\p{XDigit}{32})\\.\\h*+\\|(.*)"
              + "\\|([^|]*+)\\|([^|]*+)\\|[^|]*+\\|\\h*+");
  private static final Pattern END = Pattern.compile("\\h*+(?:(\\d{1,9}) rows|Took .*)\\h*+");

  /** {@code keys} are the columns of the start and the end key, without blanks. */
  private record Row(String host, String keys, Region region) {}

  private final Map<String, NavigableMap<RowKey, Row>> tables = new TreeMap<>();
  private final Problems problems;

  RegionListing(Problems problems) {
    this.problems = problems;
  }

  /** A line that begins no row continues the last, which a terminal has broken. */
  void read(Part part) {
    Map<Integer, StringBuilder> rows = new TreeMap<>();
    StringBuilder header = new StringBuilder();
    StringBuilder last = header;
    int stated = 0;
    for (int i = 0; i < part.lines().size(); i++) {
      String line = PastedText.withPlainBlanks(part.lines().get(i));
      Matcher end = END.matcher(line);
      if (end.matches()) {
        stated = end.group(1) == null ? 0 : Integer.parseInt(end.group(1));
        break;
      }
      if (SERVER.matcher(line).lookingAt()) {
        last = new StringBuilder();
        rows.put(i, last);
      }
      last.append(line);
    }
    if (!header.toString().replaceAll("\\h", "").startsWith(String.join("|", COLUMNS))) {
      throw new BadInputException(
          part.start(), "some columns are missing; run list_regions with the table's name alone");
    }
    Map<String, NavigableMap<RowKey, Row>> listed = new TreeMap<>();
    rows.forEach((index, text) -> add(text.toString(), part.place(index), listed));
    if (stated > rows.size()) {
      problems.note(part.start(), "this listing has fewer rows than it counts; those are left out");
    }
    listed.forEach(
        (table, regions) -> {
          checkNoneIsMissing(table, regions);
          if (tables.put(table, regions) != null) {
            problems.warn(part.start(), table + " is listed again, and this listing counts");
          }
        });
  }

  private void add(String text, FilePosition place, Map<String, NavigableMap<RowKey, Row>> listed) {
    Matcher row = ROW.matcher(text);
    if (!row.matches()) {
      throw new BadInputException(
          place, "this row of list_regions is not whole; paste all its columns");
    }
    if (row.group(4) != null) {
      problems.warn(
          new FilePosition(place.source(), 0),
          "region replicas are not modelled, and are left out");
    } else if (!ShellTable.isSystem(row.group(2))) {
      RowKey start = StatusReader.key(row.group(3), place);
      Region region =
          new Region(
              place,
              row.group(5),
              start,
              0,
              0,
              0,
              number(row.group(7), place),
              0,
              0,
              number(row.group(8), place));
      listed
          .computeIfAbsent(row.group(2), table -> new TreeMap<>())
          .put(start, new Row(row.group(1), row.group(6).replace(" ", ""), region));
    }
  }

  private long number(String cell, FilePosition place) {
    if (cell.isBlank()) {
      problems.note(place, "a region that its server did not report is taken as empty and idle");
      return 0;
    }
    return Math.round(
        StatusReader.number(cell.strip())
            .orElseThrow(
                () -> new BadInputException(place, "'" + cell.strip() + "' is not a number")));
  }

  /** The command's options can leave regions out. */
  private void checkNoneIsMissing(String table, NavigableMap<RowKey, Row> regions) {
    regions.forEach(
        (start, row) -> {
          RowKey end = Objects.requireNonNullElse(regions.higherKey(start), RowKey.EMPTY);
          if (!row.keys().equals((start + "|" + end).replace(" ", ""))) {
            problems.note(
                row.region().place(),
                table + ": the region after this one is not listed, and its data is left out");
          }
        });
  }

  /** Empty if no region of a user's table was listed. */
  Optional<Status> status() {
    List<Row> rows = tables.values().stream().flatMap(each -> each.values().stream()).toList();
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    List<String> hosts = rows.stream().map(Row::host).distinct().sorted(Status.HOST_ORDER).toList();
    Map<String, List<Region>> regions = new LinkedHashMap<>();
    tables.forEach(
        (table, listed) ->
            regions.put(
                table,
                StatusReader.fromEmptyKey(
                    table,
                    listed.values().stream()
                        .map(row -> row.region().on(hosts.indexOf(row.host()) + 1))
                        .toList(),
                    problems)));
    double requests = rows.stream().mapToDouble(row -> (double) row.region().writes()).sum();
    return Optional.of(
        new Status(
            rows.get(0).region().place(),
            Status.Source.LIST_REGIONS,
            hosts.size(),
            0,
            0,
            requests,
            regions));
  }
}
