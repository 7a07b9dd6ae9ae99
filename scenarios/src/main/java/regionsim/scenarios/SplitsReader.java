package regionsim.scenarios;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import regionsim.keys.RowKey;
import regionsim.keys.SplitAlgorithm;
import regionsim.scenarios.tree.YamlValue;
import regionsim.settings.Choice;
import regionsim.settings.Quantity;

/** Reads a table's {@code splits}. */
final class SplitsReader {
  static final int MAX_REGIONS = 1_000_000;

  private static final Choice<SplitAlgorithm> ALGORITHM =
      Choice.among(SplitAlgorithm.values(), SplitAlgorithm::hbaseName);

  private SplitsReader() {}

  static List<RowKey> read(YamlValue splits) {
    if (splits.isList()) {
      return listed(splits);
    }
    if (splits.isMap()) {
      splits.allow("algorithm", "regions");
      Optional<SplitAlgorithm> algorithm =
          splits.require("algorithm", "HexStringSplit").as(ALGORITHM);
      int regions = splits.require("regions", "20").as(Quantity.count(1, MAX_REGIONS)).orElse(1);
      return algorithm.map(a -> a.split(regions)).orElse(List.of());
    }
    splits.refuse(
        "expected a list of keys, such as ['a', 'm'], or {algorithm: HexStringSplit, regions: 20}");
    return List.of();
  }

  static void checkLength(YamlValue text, RowKey key) {
    if (key.isEmpty() || key.length() > Short.MAX_VALUE) {
      text.error("a split key has 1 to " + Short.MAX_VALUE + " bytes; the first region needs none");
    }
  }

  /** Like HBase, this sorts the keys and refuses an empty or a repeated one. */
  private static List<RowKey> listed(YamlValue splits) {
    Set<RowKey> keys = new TreeSet<>();
    for (YamlValue item : splits.items()) {
      Optional<RowKey> key = item.parseBytes(RowKey::parse);
      if (key.isEmpty()) {
        continue;
      }
      checkLength(item, key.get());
      if (!keys.add(key.get())) {
        item.error("the split key '" + key.get() + "' is given twice; remove one");
      }
    }
    return List.copyOf(keys);
  }
}
