package regionsim.imports.shell;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import regionsim.imports.ruby.Script;
import regionsim.imports.shell.Status.Region;
import regionsim.imports.shell.Transcript.Part;
import regionsim.keys.RowKey;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Problems;

/** Reads {@code status 'detailed'} from its "live servers" line on. */
final class StatusReader {
  private static final int MAX_SERVERS = 10_000;
  private static final Pattern SERVER = Pattern.compile("\\h*+([^\\s\"=]++) \\d{1,19}\\h*+");
  private static final Pattern END = Pattern.compile("\\h*+(?:\\d++ dead servers|Took ).*");
  private static final Pattern METRIC = Pattern.compile("(?<!\\w)(\\w++)=([^,\\s]*+)");

  private static final Pattern NUMBER =
      Pattern.compile("(\\d{1,15}(?:\\.\\d{1,20})?(?:E\\d)?)([KMGT]?B)?");
  private static final List<String> UNITS = List.of("B", "KB", "MB", "GB", "TB");

  /** Table, start key, time of creation, and a replica's number. The key may hold commas. */
  private static final Pattern REGION_NAME =
      Pattern.compile("(?s)([^,]++),(.*),(\\d{1,18})(_\\p{XDigit}{4})?(?:\\.(\\p{XDigit}++)\\.)?");

  /** Matches a region's quoted name alone, as a server's tasks may follow it with more quotes. */
  private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"");

  private static final Pattern ESCAPE = Pattern.compile("\\\\\\\\|\\\\(x\\p{XDigit}{2})");

  /** U+FFFD, which a shell that prints keys as text puts for each byte that is not UTF-8. */
  private static final String LOST_BYTE = "\\xEF\\xBF\\xBD";

  /** A server or a region, with the lines up to the next. A region has no host. */
  private record Entry(FilePosition place, String host, StringBuilder text) {}

  private record Dated(long created, Region region) {}

  private final Problems problems;
  private final Map<String, TreeMap<RowKey, Dated>> tables = new TreeMap<>();
  private final Set<String> withLostBytes = new HashSet<>();
  private double requests;

  private StatusReader(Problems problems) {
    this.problems = problems;
  }

  static Status read(Part part, Problems problems) {
    List<Entry> entries = entries(part);
    List<Entry> servers =
        entries.stream()
            .filter(entry -> !entry.host().isEmpty())
            .sorted(Comparator.comparing(Entry::host, Status.HOST_ORDER))
            .toList();
    if (servers.size() > MAX_SERVERS) {
      throw new BadInputException(part.start(), "more servers than the limit of " + MAX_SERVERS);
    }
    StatusReader reader = new StatusReader(problems);
    int server = 0;
    for (Entry entry : entries) {
      if (entry.host().isEmpty()) {
        reader.region(entry, server);
      } else {
        server = servers.indexOf(entry) + 1;
      }
    }
    if (reader.tables.isEmpty()) {
      throw new BadInputException(
          part.start(), "this status lists no regions of users' tables; run status 'detailed'");
    }
    int stated = Integer.parseInt(part.lines().get(0).replaceAll("\\D", ""));
    double regions = sum(servers, "numberOfOnlineRegions");
    if (stated > servers.size() || regions > entries.size() - servers.size()) {
      problems.note(
          part.start(),
          "the status lists fewer servers or regions than it counts; those cut off are left out");
    }
    return new Status(
        part.start(),
        Status.Source.STATUS,
        Math.max(stated, servers.size()),
        reader.heap(servers),
        sum(servers, "requestsPerSecond"),
        reader.requests,
        reader.regions());
  }

  /** A line that starts no server or region continues the last, which a terminal has broken. */
  private static List<Entry> entries(Part part) {
    List<Entry> entries = new ArrayList<>();
    for (int i = 1; i < part.lines().size() && !END.matcher(part.lines().get(i)).matches(); i++) {
      String line = part.lines().get(i);
      Matcher server = SERVER.matcher(line);
      if (server.matches()) {
        entries.add(new Entry(part.place(i), server.group(1), new StringBuilder()));
      } else if (entries.isEmpty()) {
        if (!line.isBlank()) {
          throw new BadInputException(
              part.place(i), "expected a server, as host:port and a number");
        }
      } else if (line.matches("(?s)\\h*+\".++") && !line.strip().equals("\"")) {
        entries.add(new Entry(part.place(i), "", new StringBuilder(line.stripLeading())));
      } else {
        entries.get(entries.size() - 1).text().append(line);
      }
    }
    return entries;
  }

  private void region(Entry entry, int server) {
    FilePosition place = entry.place();
    Matcher quoted = QUOTED.matcher(entry.text());
    if (!quoted.lookingAt()) {
      throw new BadInputException(place, "this region's name has no closing quote");
    }
    int nameEnd = quoted.end();
    Matcher name = REGION_NAME.matcher(undumped(entry.text().substring(0, nameEnd), place));
    if (!name.matches()) {
      throw new BadInputException(place, "expected a region's name, as \"table,key,time.hash.\"");
    }
    if (name.group(4) != null) {
      problems.warn(
          new FilePosition(place.source(), 0),
          "region replicas are not modelled, and are left out");
      return;
    }
    Map<String, String> metrics = metrics(entry.text().substring(nameEnd));
    Region region =
        new Region(
            place,
            Objects.requireNonNullElse(name.group(5), ""),
            start(name, place),
            server,
            count(metrics, "numberOfStores", "storeCount", place),
            count(metrics, "numberOfStorefiles", "storeFileCount", place),
            count(metrics, "storefileSizeMB", "storeFileSize", place),
            count(metrics, "storefileUncompressedSizeMB", "uncompressedStoreFileSize", place),
            count(metrics, "readRequestsCount", "readRequestCount", place),
            count(metrics, "writeRequestsCount", "writeRequestCount", place));
    requests += (double) region.reads() + (double) region.writes();
    if (!ShellTable.isSystem(name.group(1))) {
      // A region that is moving, or a parent that has just split, is listed twice.
      tables
          .computeIfAbsent(name.group(1), table -> new TreeMap<>())
          .merge(
              region.start(),
              new Dated(Long.parseLong(name.group(3)), region),
              (first, second) -> second.created() > first.created() ? second : first);
    }
  }

  private Map<String, List<Region>> regions() {
    Map<String, List<Region>> all = new LinkedHashMap<>();
    tables.forEach(
        (table, dated) -> {
          all.put(
              table,
              fromEmptyKey(table, dated.values().stream().map(Dated::region).toList(), problems));
        });
    return all;
  }

  /** A table's regions in order, with one made up if the first is missing. */
  static List<Region> fromEmptyKey(String table, List<Region> listed, Problems problems) {
    List<Region> regions = new ArrayList<>(listed);
    Region first = regions.get(0);
    if (!first.start().isEmpty()) {
      problems.note(
          first.place(), table + ": its first region is not listed, and is taken as empty");
      regions.add(
          0,
          new Region(
              first.place(), "", RowKey.EMPTY, first.server(), first.stores(), 0, 0, 0, 0, 0));
    }
    return regions;
  }

  private long heap(List<Entry> servers) {
    long[] heaps =
        servers.stream().mapToLong(s -> (long) sum(List.of(s), "maxHeapMB")).sorted().toArray();
    // The garbage collector holds back a little of the heap, and not the same on each server.
    if (10 * heaps[0] < 9 * heaps[heaps.length - 1]) {
      problems.note(
          servers.get(0).place(),
          "servers with different heaps are not modelled; the median is used");
    }
    return heaps[heaps.length / 2];
  }

  private static double sum(List<Entry> servers, String name) {
    return servers.stream()
        .map(server -> metrics(server.text().toString()).getOrDefault(name, ""))
        .flatMapToDouble(value -> number(value).stream())
        .sum();
  }

  /** The shell doubles the backslash of a byte, but a wiki or a ticket may have halved it again. */
  private static String undumped(String quoted, FilePosition place) {
    return Script.undump(
        ESCAPE.matcher(quoted).replaceAll(m -> m.group(1) == null ? "$0" : "\\\\$0"), place);
  }

  /** Keys that lost bytes may look alike, so each takes on its region's encoded name. */
  private RowKey start(Matcher name, FilePosition place) {
    RowKey key = key(name.group(2), place);
    if (!key.toString().contains(LOST_BYTE)) {
      return key;
    }
    if (withLostBytes.add(name.group(1))) {
      problems.note(
          place,
          name.group(1)
              + ": the status has lost the start keys' bytes above \\x7F; stand-ins keep each"
              + " region's size, server and load, but not its place among the keys");
    }
    return key(key + Objects.requireNonNullElse(name.group(5), name.group(3)), place);
  }

  static RowKey key(String printed, FilePosition place) {
    try {
      return RowKey.parse(printed);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(place, "in the region's start key, " + e.getMessage());
    }
  }

  private static Map<String, String> metrics(String text) {
    Map<String, String> metrics = new HashMap<>();
    METRIC.matcher(text).results().forEach(m -> metrics.putIfAbsent(m.group(1), m.group(2)));
    return metrics;
  }

  /**
   * A figure has one name in HBase's {@code RegionLoad}, and another in its {@code RegionMetrics}.
   */
  private static long count(
      Map<String, String> metrics, String name, String other, FilePosition place) {
    return Math.round(
        number(metrics.getOrDefault(name, metrics.getOrDefault(other, "")))
            .orElseThrow(
                () ->
                    new BadInputException(
                        place,
                        "this region has no number for " + name + "; paste the status whole")));
  }

  /** A plain number, or a size with its unit as megabytes. */
  static OptionalDouble number(String text) {
    Matcher match = NUMBER.matcher(text);
    if (!match.matches()) {
      return OptionalDouble.empty();
    }
    int power = match.group(2) == null ? 0 : UNITS.indexOf(match.group(2)) - UNITS.indexOf("MB");
    return OptionalDouble.of(Math.scalb(Double.parseDouble(match.group(1)), 10 * power));
  }
}
