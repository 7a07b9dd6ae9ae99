package regionsim.scenarios;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import regionsim.scenario.Command;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.TableSpec;
import regionsim.scenarios.hbase.Layer;
import regionsim.scenarios.tree.Value;
import regionsim.settings.Level;
import regionsim.settings.ModelledKeys;

/**
 * Adds up the {@code set} actions, in order of time. A lower level still overrides a higher one.
 */
final class SettingChanges {
  private final Value tablesBlock;
  private final Map<String, TableSpec> tables;
  private final Map<String, Map<String, Value>> byTable = new HashMap<>();
  private Layer site;

  SettingChanges(Layer site, Value tablesBlock, Map<String, TableSpec> tables) {
    this.site = site;
    this.tablesBlock = tablesBlock;
    this.tables = tables;
  }

  Optional<Command> apply(Value block, Value table) {
    if (block.isMap() && block.keys().isEmpty()) {
      block.error("needs a key of HBase's, as in set: {hbase.hstore.blockingStoreFiles: 30}");
    }
    List<Value> entries = block.entries();
    entries.forEach(SettingChanges::checkChangeable);
    if (table.isPresent()) {
      Optional<String> name = table.oneOf("table", tables.keySet());
      if (name.isEmpty()) {
        return Optional.empty();
      }
      Map<String, Value> changed = byTable.computeIfAbsent(name.get(), t -> new LinkedHashMap<>());
      entries.forEach(entry -> changed.put(entry.name(), entry));
    } else {
      site = site.with(entries, Level.SITE);
    }
    List<TableSpec> now = tables.values().stream().map(this::current).toList();
    return Optional.of(new Command.Reconfigure(site.settings(), now));
  }

  private static void checkChangeable(Value entry) {
    if (ModelledKeys.find(entry.name()).filter(key -> !key.canChangeInARun()).isPresent()) {
      entry.error("cannot change during a run; give it under 'hbase', or compare two variants");
    }
  }

  private TableSpec current(TableSpec table) {
    Value block = tablesBlock.get(table.name());
    Layer layer =
        site.with(block.get("hbase").entries(), Level.TABLE)
            .with(byTable.getOrDefault(table.name(), Map.of()).values(), Level.TABLE);
    List<FamilySpec> families =
        table.families().stream()
            .map(family -> current(family, block.get("families").get(family.name()), layer))
            .toList();
    return new TableSpec(
        table.name(), table.splits(), layer.settings(), families, table.existing());
  }

  private static FamilySpec current(FamilySpec family, Value block, Layer table) {
    Layer layer = table.with(block.get("hbase").entries(), Level.FAMILY);
    layer.check();
    return new FamilySpec(
        family.name(),
        family.versions(),
        family.ttl(),
        family.bloomFilter(),
        family.blockSize(),
        family.compressionRatio(),
        layer.settings());
  }
}
