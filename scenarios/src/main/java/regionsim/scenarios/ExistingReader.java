package regionsim.scenarios;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import regionsim.keys.RowKey;
import regionsim.scenario.ExistingData;
import regionsim.scenarios.tree.YamlValue;
import regionsim.scenarios.values.Times;
import regionsim.settings.Quantity;

/** Reads a table's {@code existing}: what it holds at time zero. */
final class ExistingReader {
  private static final long MAX_SIZE = 1L << 60;
  private static final Quantity<Integer> FILES = Quantity.count(1, 1000);

  private final TreeMap<RowKey, ExistingData.Region> regions = new TreeMap<>();
  private final Optional<ExistingData> data;

  ExistingReader(YamlValue table, ServerNames servers) {
    YamlValue block = table.get("existing");
    if (!block.isMap()) {
      block.refuse("expected, for example, existing: {size: 2TB, age: 90d}");
      data = Optional.empty();
      return;
    }
    block.allow("size", "age", "regions");
    OptionalDouble age = Times.optional(block.get("age"), Times.LENGTH);
    YamlValue list = block.get("regions");
    double bytes;
    if (list.isPresent()) {
      block.get("size").refuse("the regions' sizes add up to the table's; drop 'size'");
      table.get("splits").refuse("the existing regions' starts are the splits; drop 'splits'");
      readRegions(list, servers);
      bytes = regions.values().stream().mapToDouble(ExistingData.Region::bytes).sum();
    } else if (block.has("size") || !block.has("age")) {
      bytes = block.require("size", "2TB").as(Quantity.size(0, MAX_SIZE)).orElse(0L).doubleValue();
    } else {
      data = age.stream().mapToObj(ExistingData::ofAge).findFirst();
      return;
    }
    data = Optional.of(new ExistingData(bytes, age, List.copyOf(regions.values())));
  }

  Optional<ExistingData> data() {
    return data;
  }

  /** The split keys that the listed regions imply; empty if none are listed. */
  Optional<List<RowKey>> splits() {
    return regions.isEmpty()
        ? Optional.empty()
        : Optional.of(regions.keySet().stream().skip(1).toList());
  }

  private void readRegions(YamlValue list, ServerNames servers) {
    List<YamlValue> items = list.items();
    for (YamlValue item : items) {
      item.allow("start", "size", "files", "server");
      ExistingData.Region region =
          new ExistingData.Region(
              item.require("size", "5GB").as(Quantity.size(0, MAX_SIZE)).orElse(0L).doubleValue(),
              item.get("files").as(FILES).map(OptionalInt::of).orElse(OptionalInt.empty()),
              servers.optional(item.get("server"), 0));
      YamlValue start = item.require("start", "''");
      Optional<RowKey> key = start.isPresent() ? start.parseBytes(RowKey::parse) : Optional.empty();
      key.filter(k -> !k.isEmpty()).ifPresent(k -> SplitsReader.checkLength(start, k));
      if (key.isPresent() && regions.put(key.get(), region) != null) {
        start.error("two regions start at '" + key.get() + "'; remove one");
      }
    }
    boolean allRead = list.isList() && regions.size() == items.size();
    if (allRead && (regions.isEmpty() || !regions.firstKey().isEmpty())) {
      list.error("a table's first region starts at the empty key; add {start: '', size: 5GB}");
    }
  }
}
