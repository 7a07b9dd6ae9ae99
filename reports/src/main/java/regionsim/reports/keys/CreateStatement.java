package regionsim.reports.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import regionsim.keys.RowKey;
import regionsim.reports.text.Screen;
import regionsim.scenario.BlockSpec;
import regionsim.scenario.BlockSpec.Codec;
import regionsim.scenario.BlockSpec.Encoding;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.TableSpec;
import regionsim.studies.text.Words;

/** A table's definition for the HBase shell, which is Ruby. */
final class CreateStatement {
  private CreateStatement() {}

  /** Every line but the last ends with a comma or a bracket, so that the shell waits for more. */
  static String of(TableSpec table, List<RowKey> splits) {
    List<String> lines = new ArrayList<>(List.of("create " + name(table.name()) + ","));
    table.families().forEach(family -> lines.add("  " + family(family) + ","));
    StringBuilder line = new StringBuilder("  SPLITS => [");
    for (int i = 0; i < splits.size(); i++) {
      String item = key(splits.get(i)) + (i + 1 < splits.size() ? ", " : "]");
      if (i > 0 && line.length() + item.length() > Screen.WIDTH) {
        lines.add(line.toString().stripTrailing());
        line = new StringBuilder("    ");
      }
      line.append(item);
    }
    lines.add(line.toString());
    return String.join("\n", lines);
  }

  private static String family(FamilySpec family) {
    long ttl = (long) Math.ceil(family.ttl());
    return "{NAME => %s, VERSIONS => %s, BLOOMFILTER => '%s', BLOCKSIZE => %s%s%s}"
        .formatted(
            name(family.name()),
            family.versions(),
            family.bloomFilter(),
            family.blockSize(),
            ttl < Integer.MAX_VALUE ? ", TTL => " + ttl : "",
            blocks(family.blocks()));
  }

  /** A ratio alone names no codec, so the user must still choose one. */
  private static String blocks(BlockSpec spec) {
    boolean named = spec.codec() != Codec.NONE && spec.codec() != Codec.UNNAMED;
    return (spec.encoding() == Encoding.NONE
            ? ""
            : ",\n    DATA_BLOCK_ENCODING => '" + spec.encoding() + "'")
        + (named ? ",\n    COMPRESSION => '" + spec.codec() + "'" : "");
  }

  /**
   * Single quotes leave {@code \xNN} to the shell's {@code Bytes.toBytesBinary}, which wants upper
   * case. In double quotes Ruby would make a character of it, and lose bytes above 0x7F.
   */
  static String key(RowKey key) {
    return "'" + key.toString().replace("'", "\\x27") + "'";
  }

  /** HBase allows no backslash in a name, but a family's may have quotes and unseen characters. */
  static String name(String name) {
    if (Words.printable(name).equals(name)) {
      return "'" + name.replace("'", "\\'") + "'";
    }
    return name.codePoints()
        .mapToObj(c -> "\\u{" + Integer.toHexString(c) + "}")
        .collect(Collectors.joining("", "\"", "\""));
  }
}
