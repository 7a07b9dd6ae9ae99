package regionsim.imports.shell;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import regionsim.keys.RowKey;
import regionsim.keys.SplitAlgorithm;
import regionsim.scenarios.tree.FilePosition;

/** What the files say of one table. As in HBase, attributes and configuration share one map. */
public final class ShellTable {
  /** The NUMREGIONS and SPLITALGO of a {@code create}. */
  public record Presplit(SplitAlgorithm algorithm, int regions) {}

  /** The attribute that stands for the quotas that a description lists after its families. */
  public static final String QUOTAS = "QUOTAS";

  public final String name;
  public final FilePosition place;
  public final Map<String, Attribute> attributes = new LinkedHashMap<>();
  public final Map<String, Map<String, Attribute>> families = new LinkedHashMap<>();

  /** Whether a script created it, so that its splits are known. */
  boolean created;

  boolean described;
  boolean disabled;
  Optional<Presplit> presplit = Optional.empty();
  final TreeSet<RowKey> splits = new TreeSet<>();

  public ShellTable(String name, FilePosition place) {
    this.name = name;
    this.place = place;
  }

  /** The name under which HBase prints a table. */
  public static String canonical(String name) {
    return name.replaceFirst("^default:", "");
  }

  /** HBase's own tables are no part of the model. */
  public static boolean isSystem(String name) {
    return name.startsWith("hbase:");
  }

  public boolean hasKnownSplits() {
    return created;
  }

  public Optional<Presplit> presplit() {
    return presplit;
  }

  /** The split keys, in order. */
  public List<RowKey> splits() {
    return presplit.map(even -> even.algorithm().split(even.regions())).orElse(List.copyOf(splits));
  }

  public boolean takesWrites() {
    Attribute readOnly = attributes.get("READONLY");
    return !disabled && (readOnly == null || !Boolean.parseBoolean(readOnly.text()));
  }
}
