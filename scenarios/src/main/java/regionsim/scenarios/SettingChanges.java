package regionsim.scenarios;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import regionsim.scenario.Command;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.TableSpec;
import regionsim.scenarios.hbase.ConfigLayer;
import regionsim.scenarios.tree.YamlValue;
import regionsim.settings.Level;
import regionsim.settings.ModelledKeys;

/**
 * Applies the {@code set} actions in order of time. As in HBase, a family's value still overrides
 * its table's, and a table's the site's.
 */
final class SettingChanges {
  private final YamlValue tablesBlock;
  private final Map<String, TableSpec> tables;
  private final Map<String, Map<String, YamlValue>> byTable = new HashMap<>();
  private ConfigLayer site;

  SettingChanges(ConfigLayer site, YamlValue tablesBlock, Map<String, TableSpec> tables) {
    this.site = site;
    this.tablesBlock = tablesBlock;
    this.tables = tables;
  }

  Optional<Command> apply(YamlValue block, YamlValue table) {
    if (block.isMap() && block.keys().isEmpty()) {
      block.error("needs a key of HBase's, as in set: {hbase.hstore.blockingStoreFiles: 30}");
    }
    List<YamlValue> entries = block.entries();
    entries.forEach(SettingChanges::checkChangeable);
    if (table.isPresent()) {
      Optional<String> name = table.oneOf("table", tables.keySet());
      if (name.isEmpty()) {
        return Optional.empty();
      }
      Map<String, YamlValue> changed =
          byTable.computeIfAbsent(name.get(), t -> new LinkedHashMap<>());
      entries.forEach(entry -> changed.put(entry.name(), entry));
    } else {
      site = site.with(entries, Level.SITE);
    }
    List<TableSpec> now = tables.values().stream().map(this::current).toList();
    return Optional.of(new Command.Reconfigure(site.settings(), now));
  }

  private static void checkChangeable(YamlValue entry) {
    if (ModelledKeys.find(entry.name()).filter(key -> !key.canChangeInARun()).isPresent()) {
      entry.error("cannot change during a run; give it under 'hbase', or compare two variants");
    }
  }

  private TableSpec current(TableSpec table) {
    YamlValue block = tablesBlock.get(table.name());
    ConfigLayer layer =
        site.with(block.get("hbase").entries(), Level.TABLE)
            .with(byTable.getOrDefault(table.name(), Map.of()).values(), Level.TABLE);
    List<FamilySpec> families =
        table.families().stream()
            .map(family -> current(family, block.get("families").get(family.name()), layer))
            .toList();
    return new TableSpec(
        table.name(), table.splits(), layer.settings(), families, table.existing());
  }

  private static FamilySpec current(FamilySpec family, YamlValue block, ConfigLayer table) {
    ConfigLayer layer = table.with(block.get("hbase").entries(), Level.FAMILY);
    layer.check();
    return new FamilySpec(
        family.name(),
        family.versions(),
        family.ttl(),
        family.bloomFilter(),
        family.blockSize(),
        family.blocks(),
        layer.settings());
  }
}
