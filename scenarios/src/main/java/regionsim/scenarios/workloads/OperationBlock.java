package regionsim.scenarios.workloads;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.TableSpec;
import regionsim.scenarios.tree.YamlValue;

/**
 * One thing that a workload's requests do, as it was typed.
 *
 * @param kind the key that names its table, such as put
 * @param weight the share of the workload's requests that perform it
 * @param alone whether it stands directly under the workload, and not in a list
 */
record OperationBlock(String workload, String kind, YamlValue block, double weight, boolean alone) {
  static final List<String> WRITES = List.of("put", "delete", "increment", "bulk_load");

  boolean isWrite() {
    return WRITES.contains(kind);
  }

  boolean isBulkLoad() {
    return kind.equals("bulk_load");
  }

  Optional<TableSpec> table(Map<String, TableSpec> tables) {
    return tables.isEmpty()
        ? Optional.empty()
        : block.get(kind).oneOf("table", tables.keySet()).map(tables::get);
  }

  /** The families that the operation names, or else all of the table's. */
  List<String> families(TableSpec table) {
    List<String> all = table.families().stream().map(FamilySpec::name).toList();
    YamlValue families = block.get("families");
    if (families.isList() && families.items().isEmpty()) {
      families.error("needs at least one family; leave it out for all of them");
    }
    return families.isPresent() ? families.someOf("family", all) : all;
  }
}
