package regionsim.scenarios.workloads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import regionsim.keys.KeyScheme;
import regionsim.keys.KeyTemplate;
import regionsim.scenario.Workload;
import regionsim.scenarios.tree.YamlValue;

/** Each operation gets a model of its keys before the run starts. This bounds that work. */
final class KeyBudget {
  private static final int MAX_OPERATIONS = 10_000;
  private static final long MAX_VALUES = 50_000_000;

  /** The heap for one value: a short String, its slot in an array, and two weights. */
  private static final int BYTES_PER_VALUE = 70;

  private KeyBudget() {}

  static void checkCount(YamlValue block, List<List<OperationBlock>> operations) {
    if (operations.stream().mapToInt(List::size).sum() > MAX_OPERATIONS) {
      throw block.fatal(
          "more operations than the limit of "
              + MAX_OPERATIONS
              + ", with each of a mix or also; join those that are alike");
    }
  }

  static void checkValues(YamlValue block, List<Workload> workloads, WriteReader writer) {
    Map<String, Long> byTemplate = new HashMap<>();
    long values = 0;
    for (Workload workload : workloads) {
      List<KeyScheme> rowkeys = new ArrayList<>();
      workload.writes().forEach(write -> rowkeys.add(write.rowkey()));
      workload
          .reads()
          .forEach(
              read ->
                  rowkeys.addAll(read.keys().map(List::of).orElse(writer.rowkeysOf(read.table()))));
      for (KeyScheme rowkey : rowkeys) {
        if (rowkey instanceof KeyTemplate template) {
          values += byTemplate.computeIfAbsent(template.text(), text -> template.heldValues());
        }
      }
    }
    long room = Runtime.getRuntime().maxMemory() / 2 / BYTES_PER_VALUE;
    if (values > Math.min(MAX_VALUES, room)) {
      block.error(
          String.format(
              Locale.ROOT,
              "the operations' rowkeys hold about %,d values of fields, over the limit of %,d; join operations that are alike%s",
              values,
              Math.min(MAX_VALUES, room),
              values > MAX_VALUES
                  ? ""
                  : ", or give Java more heap, as with REGIONSIM_OPTS=-Xmx8g"));
    }
  }
}
