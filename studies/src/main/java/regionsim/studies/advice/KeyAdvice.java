package regionsim.studies.advice;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import regionsim.keys.Field;
import regionsim.keys.RowKey;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;

/**
 * What a table's rowkeys and splits do to its writes.
 *
 * @param rowkeys one for each different template
 * @param proposal present if a number of regions was asked for
 */
public record KeyAdvice(
    TableSpec table,
    List<Rowkey> rowkeys,
    Shares shares,
    List<KeyFinding> findings,
    Optional<Proposal> proposal) {
  /** The most regions for which splits are proposed. */
  public static final int MAX_REGIONS = 10_000;

  private static final int EXAMPLES = 4;

  /** A template, and real keys from the start to the end of the run. */
  public record Rowkey(String template, double meanLength, List<RowKey> examples) {}

  /**
   * Balanced splits, and the shares that they give.
   *
   * @param splits for fewer regions than were asked for if the keys allow no more
   */
  public record Proposal(int asked, List<RowKey> splits, Shares shares) {}

  /** Examines one table. There is no advice for a table that gets no write in the run. */
  public static Optional<KeyAdvice> of(Scenario scenario, TableSpec table, OptionalInt regions) {
    List<WriteFlow> flows = flows(scenario, table);
    if (flows.isEmpty()) {
      return Optional.empty();
    }
    BalancedSplits balancedSplits = new BalancedSplits(flows);
    Shares shares = Shares.of(flows, table.splits(), scenario.duration());
    Set<KeyFinding> findings =
        new LinkedHashSet<>(new SpreadChecks(scenario, flows, balancedSplits).of(table, shares));
    List<Read> reads =
        scenario.workloads().stream()
            .flatMap(workload -> workload.reads().stream())
            .filter(read -> read.table().equals(table.name()))
            .toList();
    List<Write> writes = flows.stream().map(flow -> flow.write).toList();
    Map<String, Rowkey> rowkeys = new LinkedHashMap<>();
    for (WriteFlow flow : flows) {
      List<Read> asking =
          reads.stream().filter(read -> read.choosesAmong(writes).contains(flow.write)).toList();
      findings.addAll(RowChecks.of(scenario, table, flow, asking));
      rowkeys.computeIfAbsent(
          flow.write.rowkey().text(),
          text -> new Rowkey(text, flow.keys.meanLength(), flow.samples(EXAMPLES)));
    }
    Optional<Proposal> proposal = Optional.empty();
    if (regions.isPresent()) {
      List<RowKey> splits = balancedSplits.splits(regions.getAsInt());
      proposal =
          Optional.of(
              new Proposal(
                  regions.getAsInt(), splits, Shares.of(flows, splits, scenario.duration())));
    }
    return Optional.of(
        new KeyAdvice(
            table, List.copyOf(rowkeys.values()), shares, List.copyOf(findings), proposal));
  }

  /** Whether a field's values rise as the run goes on. */
  public static boolean isCounter(@Nullable Field field) {
    return field instanceof Field.Sequence
        || field instanceof Field.Snowflake
        || field instanceof Field.Latest;
  }

  private static List<WriteFlow> flows(Scenario scenario, TableSpec table) {
    List<WriteFlow> flows = new ArrayList<>();
    for (Workload workload : scenario.workloads()) {
      for (Write write : workload.writes()) {
        if (write.table().equals(table.name())) {
          flows.add(new WriteFlow(scenario, workload, write));
        }
      }
    }
    flows.removeIf(flow -> flow.requests() <= 0);
    return flows;
  }
}
