package regionsim.reports.figures;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import regionsim.reports.chart.Panel.Limit;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.TableSpec;
import regionsim.settings.CompactionSettings;
import regionsim.settings.FlushSettings;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** The limits that tables and families set. Where they differ, the lowest and highest show. */
record TableLimits(List<TableSpec> tables) {
  List<Limit> regionMemStore() {
    NavigableMap<Double, Set<String>> flush = new TreeMap<>();
    NavigableMap<Double, Set<String>> block = new TreeMap<>();
    for (TableSpec table : tables) {
      double size = table.settings().get(FlushSettings.FLUSH_SIZE).doubleValue();
      note(flush, size, table.name());
      note(block, size * table.settings().get(FlushSettings.BLOCK_MULTIPLIER), table.name());
    }
    List<Limit> limits = limits("Flush size", flush, Units::bytes, false);
    limits.addAll(limits("Block limit", block, Units::bytes, true));
    return limits;
  }

  List<Limit> storeFiles() {
    NavigableMap<Double, Set<String>> blocking = new TreeMap<>();
    for (TableSpec table : tables) {
      for (FamilySpec family : table.families()) {
        int files = family.settings().get(CompactionSettings.BLOCKING_FILES);
        note(blocking, files, table.name() + ":" + family.name());
      }
    }
    return limits("Blocking count", blocking, Units::count, true);
  }

  private static void note(Map<Double, Set<String>> owners, double value, String owner) {
    owners.computeIfAbsent(value, unused -> new LinkedHashSet<>()).add(owner);
  }

  private static List<Limit> limits(
      String name,
      NavigableMap<Double, Set<String>> owners,
      DoubleFunction<String> format,
      boolean hard) {
    List<Limit> limits = new ArrayList<>();
    owners.forEach(
        (value, names) -> {
          if (value.equals(owners.firstKey()) || value.equals(owners.lastKey())) {
            String whose =
                owners.size() == 1 ? "" : " (" + Words.brief(String.join(", ", names), 24) + ")";
            limits.add(new Limit(name + " " + format.apply(value) + whose, value, hard));
          }
        });
    return limits;
  }
}
