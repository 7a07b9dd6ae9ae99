package regionsim.imports.logs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import regionsim.keys.RowKey;

/** The regions by encoded name, with what their names and their files' paths tell about them. */
final class RegionIndex {
  private static final String META = "1588230740";

  /** The Master's own region, whose name is a constant. */
  private static final String MASTER_STORE = "1595e783b53d99cd5eef43b6debb2682";

  private static final Pattern NAME =
      Pattern.compile(
          "([^,]+),(.*),(\\d{1,18})(_\\p{XDigit}{4})?\\.(" + LogMessage.ENCODED + ")\\.?");
  private static final Pattern FILE =
      Pattern.compile("/([^/]+)/([^/]+)/(" + LogMessage.ENCODED + "|" + META + ")/([^/]+)/[^/]+$");

  private final Map<String, LoggedRegion> byName = new LinkedHashMap<>();

  RegionIndex() {
    encoded(META).table = "hbase:meta";
    encoded(MASTER_STORE).table = "master:store";
  }

  /** Finds or adds a region by its full or its encoded name. */
  LoggedRegion named(String name) {
    if (name.startsWith("hbase:meta")) {
      return encoded(META);
    }
    if (name.indexOf(',') < 0) {
      return encoded(name);
    }
    Matcher match = NAME.matcher(name);
    if (!match.matches()) {
      throw new IllegalArgumentException("its region's name is malformed");
    }
    RowKey start = RowKey.parse(match.group(2));
    LoggedRegion region = encoded(match.group(5));
    if (region.start == null) {
      region.table = match.group(1);
      region.start = start;
      region.id = Long.parseLong(match.group(3));
      region.replica = match.group(4) != null;
    }
    return region;
  }

  /** The store of a file at .../namespace/table/region/family/file. */
  LoggedStore owning(String path) {
    Matcher match = FILE.matcher(path);
    if (!match.find()) {
      throw new IllegalArgumentException("its path names no region and family");
    }
    LoggedRegion region = encoded(match.group(3));
    if (region.table.isEmpty()) {
      region.table =
          (match.group(1).equals("default") ? "" : match.group(1) + ":") + match.group(2);
    }
    return region.store(match.group(4));
  }

  /** The regions of user tables that were seen on a server. */
  List<LoggedRegion> ofUsers() {
    return byName.values().stream()
        .filter(region -> region.isOfUser() && !region.server.isEmpty())
        .toList();
  }

  Map<String, RowKey> startKeys() {
    return byName.values().stream()
        .filter(region -> region.start != null)
        .collect(Collectors.toMap(region -> region.encodedName, LoggedRegion::key));
  }

  private LoggedRegion encoded(String name) {
    return byName.computeIfAbsent(name, LoggedRegion::new);
  }
}
