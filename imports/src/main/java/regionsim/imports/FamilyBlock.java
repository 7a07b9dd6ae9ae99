package regionsim.imports;

import static java.util.Map.entry;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import regionsim.imports.shell.Attribute;
import regionsim.imports.yaml.Yaml;
import regionsim.scenarios.hbase.ConfigLayer;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Problems;
import regionsim.settings.Level;
import regionsim.settings.Quantity;
import regionsim.settings.ReadSettings;

/** Writes one column family, leaving out what is the default. */
final class FamilyBlock {
  private static final Map<String, String> MODELLED_VALUES =
      Map.ofEntries(
          entry("BLOCKCACHE", "TRUE"),
          entry("BLOOMFILTER", "(?!ROWPREFIX).*"),
          entry("DATA_BLOCK_ENCODING", "(?!PREFIX_TREE).*"),
          entry("DFS_REPLICATION", "0"),
          entry("ENCRYPTION", ""),
          entry("EVICT_BLOCKS_ON_CLOSE", "FALSE"),
          entry("INDEX_BLOCK_ENCODING", "NONE"),
          entry("IN_MEMORY", "FALSE"),
          entry("IN_MEMORY_COMPACTION", "NONE"),
          entry("IS_MOB", "FALSE"),
          entry("KEEP_DELETED_CELLS", "FALSE"),
          entry("NEW_VERSION_BEHAVIOR", "FALSE"),
          entry("REPLICATION_SCOPE", "0"),
          entry("STORAGE_POLICY", "NONE|HOT"));

  private static final long DEFAULT_BLOCK = 64 << 10;

  private final Descriptor family;
  private final Yaml block = Yaml.map();
  private final Problems problems;

  FamilyBlock(String owner, Map<String, Attribute> attributes, Problems problems) {
    this.family = new Descriptor(owner, attributes, problems);
    this.problems = problems;
  }

  /**
   * @param ratio the compression ratio of a status
   * @param flushRatio the bytes of flushed files for each byte of cells
   */
  Yaml write(
      ConfigLayer table, Optional<Yaml> ratio, Optional<Yaml> flushRatio, FilePosition tablePlace) {
    FilePosition place = family.get("NAME").map(Attribute::place).orElse(tablePlace);
    String versions = family.word("VERSIONS", "1");
    if (!versions.equals("1")) {
      block.put("versions", versions);
    }
    family
        .seconds("TTL")
        .ifPresent(ttl -> block.put("ttl", Quantity.time(0, 0).print((double) ttl)));
    String bloom = family.word("BLOOMFILTER", "ROW");
    if (!bloom.matches("ROW|ROWPREFIX.*")) {
      block.put("bloomfilter", bloom);
    }
    family
        .bytes("BLOCKSIZE")
        .filter(size -> size != DEFAULT_BLOCK)
        .ifPresent(size -> block.put("blocksize", Quantity.size(0).print(size)));
    writeBlocks(ratio, flushRatio);
    family.switchOn(ReadSettings.CACHE_FLUSHED, "CACHE_DATA_ON_WRITE");
    family.switchOn(ReadSettings.CACHE_INDEXES, "CACHE_INDEX_ON_WRITE");
    family.switchOn(ReadSettings.CACHE_BLOOMS, "CACHE_BLOOMS_ON_WRITE");
    family.switchOn(ReadSettings.PREFETCH, "PREFETCH_BLOCKS_ON_OPEN");
    family.nameUnmodelled(followed(), block);
    Yaml settings = Yaml.map();
    SettingsBlock.write(family.settings(place), table, Level.FAMILY, settings, problems);
    return block.putUnlessEmpty("hbase", settings).from(place);
  }

  /** A status measures its ratio against encoded bytes, so the encoding's saving comes on top. */
  private void writeBlocks(Optional<Yaml> ratio, Optional<Yaml> flushRatio) {
    String encoding = family.word("DATA_BLOCK_ENCODING", "NONE");
    String codec = family.word("COMPRESSION", "NONE");
    boolean encoded = !encoding.matches("NONE|PREFIX_TREE");
    if (encoded) {
      block.put("data_block_encoding", encoding.toLowerCase(Locale.ROOT));
    }
    if (!codec.equals("NONE")) {
      block.put("compression", codec.toLowerCase(Locale.ROOT));
    }
    ratio.ifPresent(value -> block.put(encoded ? "codec_ratio" : "compression_ratio", value));
    // A flush also drops overwritten cells, so its ratio is not taken for a plain family.
    if (ratio.isEmpty() && (encoded || !codec.equals("NONE"))) {
      flushRatio.ifPresent(value -> block.put("compression_ratio", value));
    }
  }

  /** The values of each attribute at which the run does what HBase would. */
  private Map<String, String> followed() {
    Map<String, String> followed = new HashMap<>(MODELLED_VALUES);
    for (String compaction : List.of("", "_MAJOR", "_MINOR")) {
      followed.put(
          "COMPRESSION_COMPACT" + compaction, Pattern.quote(family.word("COMPRESSION", "NONE")));
    }
    // Without a TTL, the least number of versions keeps nothing that would go.
    followed.put(
        "MIN_VERSIONS", family.word("TTL", "FOREVER").matches("FOREVER|2147483647") ? ".*" : "0");
    return followed;
  }
}
