package regionsim.studies.advice;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import regionsim.existing.PastLoad;
import regionsim.keys.KeyPart;
import regionsim.keys.RowKey;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.settings.SplitSettings;

/** Finds why a table's writes do not reach all servers alike. */
final class SpreadChecks {
  /** Balanced splits are tried for as many regions as there are servers, within these bounds. */
  private static final int FEWEST_TRIED = 8;

  private static final int MOST_TRIED = 64;
  private static final int SAMPLES = 4096;

  private final Scenario scenario;
  private final List<WriteFlow> flows;
  private final BalancedSplits balancedSplits;
  private final int servers;
  private final Set<KeyFinding> findings = new LinkedHashSet<>();

  SpreadChecks(Scenario scenario, List<WriteFlow> flows, BalancedSplits balancedSplits) {
    this.scenario = scenario;
    this.flows = flows;
    this.balancedSplits = balancedSplits;
    servers = scenario.cluster().servers();
  }

  List<KeyFinding> of(TableSpec table, Shares shares) {
    flows.forEach(this::checkRisingPart);
    // A fault in the key is the first to mend, and the splits must then be chosen anew.
    boolean explained = !findings.isEmpty();
    Shares best = balanced(Math.max(FEWEST_TRIED, Math.min(MOST_TRIED, servers)));
    if (!explained) {
      checkWhatSplitsCannotMend(best, shares);
    }
    if (best.regions().size() > 1 && !hasOutgrownItsSplits(table)) {
      checkSplits(table, shares);
    }
    return List.copyOf(findings);
  }

  /** Existing data that fills a region on every server has made splits of its own. */
  private boolean hasOutgrownItsSplits(TableSpec table) {
    double full = (double) servers * table.settings().get(SplitSettings.MAX_FILE_SIZE);
    return table
        .existing()
        .filter(data -> data.regions().isEmpty() && PastLoad.sizeOf(table, scenario) >= full)
        .isPresent();
  }

  private void checkRisingPart(WriteFlow flow) {
    for (int place : flow.firstRising().stream().toArray()) {
      KeyPart part = flow.parts.get(place);
      long buckets = Math.round(flow.prefixes(place));
      if (flow.rises()) {
        findings.add(
            new KeyFinding.RisingPrefix(part.text(), part.order() == KeyPart.Order.FALLING));
      } else if (buckets < servers) {
        String prefix =
            flow.parts.stream().limit(place).map(KeyPart::text).collect(Collectors.joining());
        findings.add(new KeyFinding.FewBuckets(prefix, buckets, servers));
      }
    }
  }

  private void checkWhatSplitsCannotMend(Shares best, Shares present) {
    Optional<KeyPart> lead =
        flows.stream()
            .filter(flow -> flow.keys.moves() || flow.keys.turns())
            .flatMap(
                flow ->
                    flow.parts.stream()
                        .filter(p -> !p.isLiteral())
                        .limit(1)
                        .filter(flow::dependsOnClock))
            .findFirst();
    // The present splits may hide a spot that moves within one region, until that splits.
    boolean hops = flows.stream().noneMatch(WriteFlow::isTraced);
    if (lead.isPresent()
        && (best.regions().size() == 1
            || present.movingHotSpot().isPresent()
            || (hops && best.movingHotSpot().isPresent()))) {
      findings.add(new KeyFinding.MovingHotSpot(lead.get().text()));
    } else if (flows.stream().anyMatch(WriteFlow::isTraced) && best.movingHotSpot().isPresent()) {
      findings.add(
          new KeyFinding.MovingRange(best.movingHotSpot().get().share(), best.regions().size()));
    } else if (best.hottest().share() >= 2.0 / Math.min(MOST_TRIED, servers)) {
      findings.add(hotKey(best.hottest()));
    }
  }

  /** The region holds little else, so its middle key is a hot one. */
  private KeyFinding hotKey(Shares.Region region) {
    WriteFlow flow =
        Collections.max(
            flows,
            Comparator.comparingDouble(
                f -> f.keys.in(region.range()).requests(f.span) * f.write.weight()));
    RowKey key = flow.quantile(region.range(), 0.5);
    return new KeyFinding.HotKey(key, region.share(), servers);
  }

  private void checkSplits(TableSpec table, Shares shares) {
    int regions = shares.regions().size();
    if (regions < servers) {
      findings.add(new KeyFinding.FewRegions(regions, servers));
    }
    if (shares.skew() < Shares.MARKEDLY) {
      return;
    }
    double hottest = shares.hottest().share();
    int tried = Math.min(regions, KeyAdvice.MAX_REGIONS);
    double attainable = balanced(tried).hottest().share();
    if (hottest >= Shares.MARKEDLY * attainable) {
      List<RowKey> keys = flows.stream().flatMap(flow -> flow.samples(SAMPLES).stream()).toList();
      findings.add(
          new KeyFinding.MissedSplits(
              Alphabet.of(keys), Alphabet.of(table.splits()), tried, hottest, attainable));
    }
  }

  private Shares balanced(int regions) {
    return Shares.of(flows, balancedSplits.splits(regions), scenario.duration());
  }
}
