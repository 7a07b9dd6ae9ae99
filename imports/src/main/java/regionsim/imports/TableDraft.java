package regionsim.imports;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import regionsim.imports.shell.ShellTable;
import regionsim.imports.shell.Status;
import regionsim.imports.shell.Status.Region;
import regionsim.imports.yaml.Yaml;
import regionsim.keys.RowKey;
import regionsim.keys.SplitAlgorithm;
import regionsim.scenarios.hbase.ConfigLayer;
import regionsim.scenarios.tree.Problems;
import regionsim.settings.FlushSettings;
import regionsim.settings.Level;
import regionsim.settings.MasterSettings;
import regionsim.settings.SplitSettings;

/** Writes one table from its schema and regions, once {@link WorkloadDraft} has set its rowkey. */
final class TableDraft {
  private static final int MAX_FILES = 1000;
  private static final int MAX_GUESSED_FAMILIES = 100;
  private static final double LEAST_RATIO = 0.001;

  /** Files that are smaller than this share of their cells are taken to be compressed. */
  private static final double PACKED = 0.95;

  private static final Map<String, String> MODELLED_VALUES =
      Map.of(
          "COMPACTION_ENABLED", "TRUE",
          "REGION_REPLICATION", "1",
          "ERASURE_CODING_POLICY", "",
          "NORMALIZER_TARGET_REGION_COUNT", "-1|0",
          "NORMALIZER_TARGET_REGION_SIZE", "-1|0",
          "NORMALIZER_TARGET_REGION_SIZE_MB", "-1|0");

  final ShellTable schema;
  final Yaml block = Yaml.block();

  /** What lists the table's regions, if anything does. */
  final Optional<Status> layout;

  final List<Region> regions;

  /** The splits to write if no file gives any. */
  Optional<Yaml> guessedSplits = Optional.empty();

  /** The rows that a benchmark has loaded, if no status lists the table. */
  Optional<Yaml> existing = Optional.empty();

  /** Bytes of flushed files for each byte of cells, if dumps have counted them. */
  OptionalDouble flushRatio = OptionalDouble.empty();

  private boolean guessedFamilies;

  TableDraft(ShellTable schema, Optional<Status> layout) {
    this.layout = layout;
    this.schema = schema;
    regions = layout.map(status -> status.tables().get(schema.name)).orElse(List.of());
    block.from(schema.place);
  }

  static String megabytes(long megabytes) {
    return megabytes % 1024 == 0 && megabytes > 0 ? megabytes / 1024 + "GB" : megabytes + "MB";
  }

  String name() {
    return schema.name;
  }

  /** The families' names, which are made up if only a status has counted them. */
  Set<String> families() {
    if (schema.families.isEmpty()) {
      guessedFamilies = true;
      long count = regions.stream().mapToLong(Region::stores).max().orElse(1);
      for (int i = 1; i <= Math.max(1, Math.min(MAX_GUESSED_FAMILIES, count)); i++) {
        schema.families.put(count > 1 ? "cf" + i : "cf", Map.of());
      }
    }
    return schema.families.keySet();
  }

  Yaml write(ConfigLayer site, Problems problems) {
    Descriptor table = new Descriptor(name(), schema.attributes, problems);
    if (regions.isEmpty() && existing.filter(data -> data.has("regions")).isEmpty()) {
      splits().ifPresent(splits -> block.put("splits", splits));
    }
    String durability = table.word("DURABILITY", "USE_DEFAULT");
    if (!durability.equals("USE_DEFAULT")) {
      block.put("durability", durability);
    }
    setKeys(table);
    table.nameUnmodelled(MODELLED_VALUES, block);
    if (schema.attributes.keySet().stream().anyMatch(key -> key.matches("(?i)coprocessor.*"))) {
      table.report(schema.place, "not modelled: coprocessors", block);
    }
    table
        .get(ShellTable.QUOTAS)
        .ifPresent(quotas -> table.report(quotas.place(), "not modelled: quotas", block));
    Yaml settings = Yaml.block();
    ConfigLayer layer =
        SettingsBlock.write(table.settings(schema.place), site, Level.TABLE, settings, problems);
    block.putUnlessEmpty("hbase", settings).put("families", families(layer, problems));
    if (!regions.isEmpty()) {
      block.put("existing", Yaml.block().put("regions", Yaml.list(existingRegions(problems))));
    }
    existing.ifPresent(data -> block.put("existing", data));
    return block;
  }

  private Optional<Yaml> splits() {
    if (schema.presplit().isPresent()) {
      return schema.presplit().map(even -> presplit(even.algorithm(), even.regions()));
    }
    if (!schema.hasKnownSplits()) {
      return guessedSplits;
    }
    List<Yaml> keys = schema.splits().stream().map(Yaml::quoted).toList();
    return keys.isEmpty() ? Optional.empty() : Optional.of(Yaml.list(keys));
  }

  static Yaml presplit(SplitAlgorithm algorithm, int regions) {
    return Yaml.map("algorithm", algorithm.hbaseName()).put("regions", regions);
  }

  private static void setKeys(Descriptor table) {
    table.setSize(SplitSettings.MAX_FILE_SIZE, "MAX_FILESIZE");
    table.setSize(FlushSettings.FLUSH_SIZE, "MEMSTORE_FLUSHSIZE");
    table.setText(FlushSettings.POLICY, "FLUSH_POLICY");
    table.setText(MasterSettings.NORMALIZE, "NORMALIZATION_ENABLED");
    table.setText(SplitSettings.POLICY, "SPLIT_POLICY");
    if (!table.word("SPLIT_ENABLED", "TRUE").equals("TRUE")) {
      table.set(SplitSettings.POLICY, "SPLIT_ENABLED", "DisabledRegionSplitPolicy");
      table.set(MasterSettings.NORMALIZER_SPLITS, "SPLIT_ENABLED", false);
    }
    if (!table.word("MERGE_ENABLED", "TRUE").equals("TRUE")) {
      table.set(MasterSettings.NORMALIZER_MERGES, "MERGE_ENABLED", false);
    }
  }

  private Yaml families(ConfigLayer layer, Problems problems) {
    Yaml families = Yaml.block();
    for (String name : families()) {
      if (name.equals("<<")) {
        problems.error(schema.place, "a scenario cannot name a family <<; rename it in the file");
      }
      Yaml family =
          new FamilyBlock(
                  name() + ", family " + name,
                  schema.families.getOrDefault(name, Map.of()),
                  problems)
              .write(layer, ratio(), flushRatio(), schema.place);
      if (guessedFamilies) {
        if (flushRatio.orElse(1) < PACKED && ratio().isEmpty()) {
          flushRatio().ifPresent(ratio -> family.put("compression_ratio", ratio));
        }
        family.guess("a 'describe' would give the families");
      }
      families.put(name, family);
    }
    return families;
  }

  private Optional<Yaml> ratio() {
    double raw = regions.stream().mapToDouble(Region::rawMegabytes).sum();
    double stored = regions.stream().mapToDouble(Region::megabytes).sum();
    return raw == 0 || stored == 0
        ? Optional.empty()
        : Optional.of(ratio(stored / raw, "the status"));
  }

  private Optional<Yaml> flushRatio() {
    return flushRatio.stream().mapToObj(ratio -> ratio(ratio, "a dump")).findFirst();
  }

  private Yaml ratio(double value, String source) {
    Yaml ratio = Yaml.word(Yaml.number(Math.max(LEAST_RATIO, Math.min(1, value))));
    return families().size() > 1
        ? ratio.guess(source + " gives one ratio for all families")
        : ratio;
  }

  private List<Yaml> existingRegions(Problems problems) {
    List<RowKey> starts = regions.stream().map(Region::start).toList();
    List<Yaml> list = new ArrayList<>();
    for (Region region : regions) {
      boolean tooNarrow = region.megabytes() > 0 && Prefixes.of(starts, list.size()).isEmpty();
      if (tooNarrow) {
        problems.note(
            region.place(), name() + ": a region with room for a few rows only is taken as empty");
      }
      Yaml item = Yaml.map("start", Yaml.quoted(region.start()));
      item.put("size", megabytes(tooNarrow ? 0 : region.megabytes()));
      if (region.files() > 0) {
        long each = Math.round((double) region.files() / (double) Math.max(1, region.stores()));
        item.put("files", Math.max(1, Math.min(MAX_FILES, each)));
      }
      list.add(item.put("server", "rs" + region.server()).from(region.place()));
    }
    return list;
  }
}
