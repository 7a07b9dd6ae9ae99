package regionsim.imports;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import regionsim.imports.shell.Attribute;
import regionsim.imports.yaml.Yaml;
import regionsim.scenarios.hbase.ConfigLayer;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Problems;
import regionsim.settings.Level;
import regionsim.settings.Quantity;
import regionsim.spelling.Spelling;

/** Writes one column family, leaving out what is the default. */
final class FamilyBlock {
  private static final Map<String, String> MODELLED_VALUES =
      Map.ofEntries(
          entry("BLOCKCACHE", "TRUE"),
          entry("BLOOMFILTER", "(?!ROWPREFIX).*"),
          entry("CACHE_DATA_ON_WRITE", "FALSE"),
          entry("COMPRESSION_COMPACT", ""),
          entry("COMPRESSION_COMPACT_MAJOR", ""),
          entry("COMPRESSION_COMPACT_MINOR", ""),
          entry("DATA_BLOCK_ENCODING", "NONE"),
          entry("DFS_REPLICATION", "0"),
          entry("ENCRYPTION", ""),
          entry("EVICT_BLOCKS_ON_CLOSE", "FALSE"),
          entry("IN_MEMORY", "FALSE"),
          entry("IN_MEMORY_COMPACTION", "NONE"),
          entry("IS_MOB", "FALSE"),
          entry("KEEP_DELETED_CELLS", "FALSE"),
          entry("MIN_VERSIONS", "0"),
          entry("MOB_THRESHOLD", ""),
          entry("NEW_VERSION_BEHAVIOR", "FALSE"),
          entry("PREFETCH_BLOCKS_ON_OPEN", "FALSE"),
          entry("REPLICATION_SCOPE", "0"),
          entry("STORAGE_POLICY", "NONE|HOT"));

  /** Round figures for rows of text; the codecs that trade speed for size do better. */
  private static final Map<String, Double> GUESSED_RATIOS =
      Map.of(
          "SNAPPY", 0.4, "LZ4", 0.4, "LZO", 0.4, "GZ", 0.3, "ZSTD", 0.3, "BZIP2", 0.3, "BROTLI",
          0.3, "LZMA", 0.3, "NONE", 1.0);

  private static final long DEFAULT_BLOCK = 64 << 10;

  private final Descriptor family;
  private final Yaml block = Yaml.map();
  private final Problems problems;

  FamilyBlock(String owner, Map<String, Attribute> attributes, Problems problems) {
    this.family = new Descriptor(owner, attributes, problems);
    this.problems = problems;
  }

  /** {@code ratio} is the compression ratio, where that is known. */
  Yaml write(ConfigLayer table, Optional<Yaml> ratio, FilePosition tablePlace) {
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
    ratio.or(() -> guessedRatio(place)).ifPresent(value -> block.put("compression_ratio", value));
    family.nameUnmodelled(MODELLED_VALUES, block);
    Yaml settings = Yaml.map();
    SettingsBlock.write(family.settings(place), table, Level.FAMILY, settings, problems);
    return block.putUnlessEmpty("hbase", settings).from(place);
  }

  private Optional<Yaml> guessedRatio(FilePosition place) {
    String codec = family.word("COMPRESSION", "NONE");
    Double ratio = GUESSED_RATIOS.get(codec);
    if (ratio == null) {
      problems.error(
          place,
          "HBase has no COMPRESSION "
              + codec
              + Spelling.hint(codec, new TreeSet<>(GUESSED_RATIOS.keySet())));
    }
    return Optional.ofNullable(ratio)
        .filter(share -> share < 1)
        .map(share -> Yaml.word(share).guess("usual for " + codec));
  }
}
