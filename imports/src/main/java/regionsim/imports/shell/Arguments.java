package regionsim.imports.shell;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import regionsim.imports.ruby.Symbol;
import regionsim.imports.ruby.Values;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Problems;

/** Reads the arguments of one {@code create} or {@code alter} as the shell's admin.rb does. */
record Arguments(ShellTable table, FilePosition place, Problems problems) {
  private static final List<String> OF_FAMILY =
      words(
          """
          BLOCKCACHE BLOCKSIZE BLOOMFILTER CACHE_BLOOMS_ON_WRITE CACHE_DATA_IN_L1
          CACHE_DATA_ON_WRITE CACHE_INDEX_ON_WRITE COMPRESSION COMPRESSION_COMPACT
          COMPRESSION_COMPACT_MAJOR COMPRESSION_COMPACT_MINOR COMPRESS_TAGS DATA_BLOCK_ENCODING
          DFS_REPLICATION ENCODE_ON_DISK ENCRYPTION ENCRYPTION_KEY EVICT_BLOCKS_ON_CLOSE
          INDEX_BLOCK_ENCODING IN_MEMORY IN_MEMORY_COMPACTION IS_MOB KEEP_DELETED_CELLS MIN_VERSIONS
          MOB_COMPACT_PARTITION_POLICY MOB_THRESHOLD NEW_VERSION_BEHAVIOR PREFETCH_BLOCKS_ON_OPEN
          REPLICATION_SCOPE STORAGE_POLICY TTL VERSIONS
          """);
  private static final List<String> OF_TABLE =
      words(
          """
          COMPACTION_ENABLED COPROCESSOR DURABILITY ERASURE_CODING_POLICY FLUSH_POLICY MAX_FILESIZE
          MEMSTORE_FLUSHSIZE MERGE_ENABLED NORMALIZATION_ENABLED NORMALIZER_TARGET_REGION_COUNT
          NORMALIZER_TARGET_REGION_SIZE NORMALIZER_TARGET_REGION_SIZE_MB OWNER PRIORITY READONLY
          REGION_MEMSTORE_REPLICATION REGION_REPLICATION REOPEN_REGIONS SPLIT_ENABLED SPLIT_POLICY
          """);
  private static final List<String> OF_SPLITS = words("SPLITS SPLITS_FILE NUMREGIONS SPLITALGO");
  private static final List<String> MAPS = words("CONFIGURATION METADATA");

  /** Each of the shell's constants stands for its own name. */
  static final List<String> CONSTANTS =
      Stream.of(
              OF_FAMILY,
              OF_TABLE,
              OF_SPLITS,
              MAPS,
              words("NAME METHOD FOREVER CLASSNAME JAR_PATH PROPERTIES DEFERRED_LOG_FLUSH"))
          .flatMap(List::stream)
          .toList();

  private static List<String> words(String text) {
    return List.of(text.strip().split("\\s+"));
  }

  void create(List<Object> arguments, SplitKeys keys) {
    for (Object argument : Values.flatten(arguments)) {
      if (argument.equals(Values.NIL)) {
        continue;
      }
      Map<Object, Object> hash = asHash(argument);
      if (hash.containsKey("NAME")) {
        family(hash);
      } else {
        if (!Objects.requireNonNullElse(hash.remove("METHOD"), "table_att").equals("table_att")) {
          throw new IllegalArgumentException("'create' takes no METHOD but 'table_att'");
        }
        keys.take(hash, table, place);
        take(hash, OF_TABLE, table.attributes);
      }
    }
    if (table.families.isEmpty()) {
      throw new IllegalArgumentException(
          "the shell finds no column family here, and refuses; write {NAME => 'cf'}, as NAME: 'cf'"
              + " is another key to it");
    }
  }

  void alter(Object argument) {
    Map<Object, Object> hash = asHash(argument);
    if (hash.containsKey("delete")) {
      table.families.remove(Values.string(hash.get("delete")));
      return;
    }
    Object method = hash.remove("METHOD");
    Object name = hash.getOrDefault("NAME", Values.NIL);
    if (method == null && hash.containsKey("NAME")) {
      family(hash);
      return;
    }
    switch (Values.string(Objects.requireNonNullElse(method, "table_att"))) {
      case "table_att" -> {
        hash.remove("NAME");
        for (Object key : List.copyOf(hash.keySet())) {
          if (key.toString().toLowerCase(Locale.ROOT).contains("coprocessor")) {
            hash.put("COPROCESSOR", hash.remove(key));
          }
        }
        take(hash, OF_TABLE, table.attributes);
      }
      case "delete" -> table.families.remove(Values.string(name));
      case "table_att_unset", "table_conf_unset" ->
          Values.flatten(List.of(name)).forEach(key -> table.attributes.remove(Values.string(key)));
      case "table_remove_coprocessor" -> {}
      default ->
          throw new IllegalArgumentException(
              "METHOD is one of delete, table_att, table_att_unset and table_conf_unset");
    }
  }

  private static Map<Object, Object> asHash(Object argument) {
    return Values.map(argument instanceof String name ? Map.of("NAME", name) : argument);
  }

  private void family(Map<Object, Object> hash) {
    String name = Values.string(Objects.requireNonNull(hash.remove("NAME")));
    Map<String, Attribute> family =
        table.families.computeIfAbsent(name, n -> new LinkedHashMap<>());
    family.put("NAME", new Attribute(name, place));
    take(hash, OF_FAMILY, family);
  }

  private void take(Map<Object, Object> hash, List<String> known, Map<String, Attribute> into) {
    hash.forEach(
        (key, value) -> {
          if (known.contains(key)) {
            // A coprocessor may be given as a hash; only its presence matters.
            put(into, key, key.equals("COPROCESSOR") ? "" : value);
          } else if (!MAPS.contains(key)) {
            problems.warn(place, table.name + ": the shell ignores " + advice(key));
          }
        });
    for (String map : MAPS) {
      Values.map(hash.getOrDefault(map, Map.of())).forEach((key, value) -> put(into, key, value));
    }
  }

  private void put(Map<String, Attribute> into, Object key, Object value) {
    if (value.equals(Values.NIL) || (value.equals("") && !key.equals("COPROCESSOR"))) {
      into.remove(Values.text(key));
    } else {
      into.put(Values.text(key), new Attribute(Values.text(value), place));
    }
  }

  private static String advice(Object key) {
    String name = Values.text(key);
    if (key instanceof Symbol) {
      return "'" + name + ":', which is a symbol; write " + name.toUpperCase(Locale.ROOT) + " =>";
    }
    if (OF_FAMILY.contains(name)) {
      return name + " outside a family; put it in the braces that hold the family's NAME";
    }
    if (OF_TABLE.contains(name)) {
      return name + " inside a family; give it braces of its own";
    }
    if (OF_SPLITS.contains(name)) {
      return name + " here; it counts only in 'create', outside any family, and one way at a time";
    }
    return "'" + name + "'" + (name.contains(".") ? "; put it in CONFIGURATION => {...}" : "");
  }
}
