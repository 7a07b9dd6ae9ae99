package regionsim.studies.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import regionsim.client.Callers;
import regionsim.keys.KeyPart;
import regionsim.keys.RowKey;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.studies.advice.KeyAdvice;
import regionsim.studies.runs.RefusedInputException;
import regionsim.studies.runs.ScenarioSource;

/** Pre-splits of a table, and buckets before its rowkey, at a few regions for each server. */
final class LayoutAdjustments {
  private static final List<Integer> REGIONS_A_SERVER = List.of(1, 2, 4, 8);
  private static final int MOST_REGIONS = 1000;
  private static final double SPLITS_SIZE = 1.5;

  /** A new rowkey changes every client and rewrites the table. */
  private static final double BUCKETS_SIZE = 4;

  private final ScenarioSource source;
  private final Scenario scenario;
  private final TableSpec table;
  private final String path;

  private LayoutAdjustments(ScenarioSource source, Scenario scenario, TableSpec table) {
    this.source = source;
    this.scenario = scenario;
    this.table = table;
    path = "tables." + table.name() + ".";
  }

  static List<Adjustment> of(ScenarioSource source, Scenario scenario) {
    List<Adjustment> adjustments = new ArrayList<>();
    for (TableSpec table : scenario.tables()) {
      LayoutAdjustments layouts = new LayoutAdjustments(source, scenario, table);
      if (!layouts.rowkeys(scenario).isEmpty()) {
        adjustments.add(layouts.adjustment(layouts::splits, SPLITS_SIZE));
        adjustments.add(layouts.adjustment(layouts::buckets, BUCKETS_SIZE));
      }
    }
    adjustments.removeIf(adjustment -> adjustment.steps().isEmpty());
    return adjustments;
  }

  private interface Step {
    Optional<Change> of(int regions, double size);
  }

  private Adjustment adjustment(Step step, double size) {
    List<Change> changes = new ArrayList<>();
    for (int each : REGIONS_A_SERVER) {
      int regions = each * scenario.cluster().servers();
      try {
        if (regions > 1 && regions <= MOST_REGIONS) {
          step.of(regions, size + changes.size() / 4.0).ifPresent(changes::add);
        }
      } catch (RefusedInputException regionsAreListed) {
        break;
      }
    }
    return new Adjustment(path, changes);
  }

  /** Splits along a rising key would suit this run's dates and no others. */
  private Optional<Change> splits(int regions, double size) {
    if (scenario.workloads().stream().anyMatch(this::rises)) {
      return Optional.empty();
    }
    boolean hashed =
        rowkeys(scenario).stream()
            .allMatch(key -> key.matches("\\{[^{}]*\\|md5(\\|take\\([2-9]\\))?}.*"));
    List<String> assignments =
        List.of(
            path
                + "splits="
                + (hashed
                    ? "{algorithm: HexStringSplit, regions: " + regions + "}"
                    : balanced(regions)));
    List<RowKey> splits = source.read(assignments).scenario().table(table.name()).splits();
    return splits.isEmpty() || splits.equals(table.splits())
        ? Optional.empty()
        : Optional.of(
            new Change(
                size,
                assignments,
                List.of(new Change.Layout(table.name(), splits.size() + 1, ""))));
  }

  private String balanced(int regions) {
    return list(
        KeyAdvice.of(scenario, table, OptionalInt.of(regions)).flatMap(KeyAdvice::proposal).stream()
            .flatMap(proposal -> proposal.splits().stream())
            .map(RowKey::toString));
  }

  /**
   * The bucket is a hash of the rest of the key, so that a caller who knows a row can still get it.
   */
  private Optional<Change> buckets(int count, double size) {
    List<String> rowkeys = rowkeys(scenario);
    int digits = Integer.toString(count - 1).length();
    String rowkey =
        "{rest|crc32|mod(%s)%s}_%s"
            .formatted(count, digits > 1 ? "|pad(" + digits + ")" : "", rowkeys.get(0));
    Stream<String> splits =
        IntStream.range(1, count).mapToObj(i -> String.format(Locale.ROOT, "%0" + digits + "d", i));
    List<String> assignments =
        new ArrayList<>(List.of(path + "rowkey=" + rowkey, path + "splits=" + list(splits)));
    for (Workload workload : source.read(assignments).scenario().workloads()) {
      if (writes(workload).anyMatch(write -> !write.rowkey().text().equals(rowkey))) {
        assignments.add("workloads." + workload.name() + ".rowkey=" + rowkey);
      }
    }
    boolean all =
        rowkeys.size() == 1 && rowkeys(source.read(assignments).scenario()).equals(List.of(rowkey));
    return all
        ? Optional.of(
            new Change(size, assignments, List.of(new Change.Layout(table.name(), count, rowkey))))
        : Optional.empty();
  }

  private boolean rises(Workload workload) {
    return writes(workload)
        .map(Write::rowkey)
        .anyMatch(
            key ->
                key
                    .parts(
                        Callers.stepsOf(workload, scenario),
                        scenario.startMillis(),
                        scenario.duration())
                    .stream()
                    .filter(part -> !part.isLiteral())
                    .limit(1)
                    .filter(part -> part.order() != KeyPart.Order.SCRAMBLED)
                    .anyMatch(
                        part ->
                            part.dependsOnTime()
                                || part.sources().stream()
                                    .map(key.fields()::get)
                                    .anyMatch(KeyAdvice::isCounter)));
  }

  private List<String> rowkeys(Scenario of) {
    return of.workloads().stream()
        .flatMap(this::writes)
        .map(write -> write.rowkey().text())
        .distinct()
        .toList();
  }

  private Stream<Write> writes(Workload workload) {
    return workload.writes().stream().filter(write -> write.table().equals(table.name()));
  }

  /**
   * Writes keys as a YAML list. A key of letters and digits needs no quotes, which spares the
   * shell's.
   */
  private static String list(Stream<String> keys) {
    return keys.map(
            key -> key.matches("(?i)(?!null$)\\w+") ? key : "'" + key.replace("'", "\\x27") + "'")
        .collect(Collectors.joining(",", "[", "]"));
  }
}
