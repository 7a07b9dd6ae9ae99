package regionsim.scenarios;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import regionsim.keys.RowKey;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.FamilySpec.BloomType;
import regionsim.scenario.TableSpec;
import regionsim.scenarios.hbase.ConfigLayer;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.YamlValue;
import regionsim.scenarios.values.NameRules;
import regionsim.settings.Choice;
import regionsim.settings.Level;
import regionsim.settings.Quantity;

/** Reads {@code tables}, with their families and settings. */
final class TableReader {
  private static final Choice<BloomType> BLOOM = Choice.among(BloomType.values(), BloomType::name);

  /** HBase keeps a TTL as an int of seconds, whose largest value means forever. */
  private static final Quantity<Double> TTL = Quantity.time("s", 1, Integer.MAX_VALUE);

  private static final int MAX_FAMILIES = 30_000;

  private final ConfigLayer site;
  private final List<SettingsListing> listings;
  private final ServerNames servers;
  private final BlockReader blocks;
  private long stores;

  /** The settings of each table and family are added to {@code listings}. */
  TableReader(Path file, ConfigLayer site, ServerNames servers, List<SettingsListing> listings) {
    blocks = new BlockReader(file);
    this.servers = servers;
    this.site = site;
    this.listings = listings;
  }

  Map<String, TableSpec> read(YamlValue block) {
    int families =
        block.entries().stream()
            .mapToInt(table -> Math.max(1, table.get("families").keys().size()))
            .sum();
    if (families > MAX_FAMILIES) {
      throw block.fatal(
          "more families, over all tables, than the limit of "
              + MAX_FAMILIES
              + "; model fewer tables");
    }
    Map<String, TableSpec> tables = new LinkedHashMap<>();
    for (YamlValue table : block.entries()) {
      tables.put(table.name(), table(table));
    }
    if (block.isMap() && tables.isEmpty()) {
      block.error("needs at least one table");
    }
    return tables;
  }

  private TableSpec table(YamlValue table) {
    NameRules.checkTable(table);
    table.allow("rowkey", "splits", "existing", "durability", "hbase", "families");
    ConfigLayer layer = site.with(table.get("hbase").entries(), Level.TABLE);
    List<YamlValue> entries = table.get("families").entries();
    List<YamlValue> given = entries.isEmpty() ? List.of(table.get("families").get("cf")) : entries;
    listings.add(SettingsListing.ofTable(table.name(), layer, site, given.size()));
    List<FamilySpec> families = given.stream().map(f -> family(table.name(), f, layer)).toList();
    ExistingReader existing = new ExistingReader(table, servers);
    return new TableSpec(
        table.name(),
        splits(table, existing, families.size()),
        layer.settings(),
        families,
        existing.data());
  }

  private List<RowKey> splits(YamlValue table, ExistingReader existing, int families) {
    if (stores > SplitsReader.MAX_REGIONS) {
      return List.of();
    }
    List<RowKey> splits = existing.splits().orElseGet(() -> SplitsReader.read(table.get("splits")));
    stores += (splits.size() + 1L) * families;
    if (stores > SplitsReader.MAX_REGIONS) {
      table.error(
          "regions times families, over all tables, pass the limit of " + SplitsReader.MAX_REGIONS);
    }
    return splits;
  }

  private FamilySpec family(String table, YamlValue family, ConfigLayer above) {
    NameRules.checkFamily(family);
    family.allow(
        "versions",
        "ttl",
        "bloomfilter",
        "blocksize",
        "data_block_encoding",
        "compression",
        "compression_ratio",
        "codec_ratio",
        "compression_sample",
        "hbase");
    ConfigLayer layer = above.with(family.get("hbase").entries(), Level.FAMILY);
    double ttl = ttl(family.get("ttl"));
    layer.checkFamily(Double.isFinite(ttl));
    listings.add(SettingsListing.ofFamily(table, family.name(), layer, above));
    return new FamilySpec(
        family.name(),
        family.get("versions").as(Quantity.count(1)).orElse(1),
        ttl,
        family.get("bloomfilter").as(BLOOM).orElse(BloomType.ROW),
        family.get("blocksize").as(Quantity.size(1L << 10, 16L << 20)).orElse(64L << 10).intValue(),
        blocks.read(family),
        layer.settings());
  }

  private static double ttl(YamlValue ttl) {
    boolean forever =
        ttl.node() instanceof Node.Scalar word && word.text().equalsIgnoreCase("forever");
    Optional<Double> seconds = forever ? Optional.empty() : ttl.as(TTL);
    return seconds.filter(s -> s < Integer.MAX_VALUE).orElse(Double.POSITIVE_INFINITY);
  }
}
