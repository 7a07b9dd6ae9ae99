package regionsim.reports.findings;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import regionsim.result.Event;
import regionsim.result.FlushCause;
import regionsim.result.Result;
import regionsim.scenario.Scenario;
import regionsim.settings.FlushSettings;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** Finds a family so cold that only the limit on WAL files makes it flush. */
final class PinnedWal {
  /** Its forced flushes are below this share of the size of the other families' flushes. */
  private static final double COLD = 0.1;

  private record Store(String table, String family) {}

  private PinnedWal() {}

  /** Only the events say whose flushes they were, so a run that kept none has no such finding. */
  static Optional<RunFindingText> of(Result result) {
    if (result.summary().flushes().byCause().getOrDefault(FlushCause.WAL, 0L) == 0) {
      return Optional.empty();
    }
    Map<Store, DoubleSummaryStatistics> forced = new LinkedHashMap<>();
    Map<Store, DoubleSummaryStatistics> each = new HashMap<>();
    DoubleSummaryStatistics all = new DoubleSummaryStatistics();
    for (Event event : result.events()) {
      if (event.kind() == Event.Kind.FLUSH && event.time() >= result.scenario().warmUp()) {
        Store store = new Store(event.table(), event.family());
        all.accept(event.bytesOut());
        sizes(each, store).accept(event.bytesOut());
        if (event.cause().equals("wal")) {
          sizes(forced, store).accept(event.bytesOut());
        }
      }
    }
    ToDoubleFunction<Store> others =
        store ->
            (all.getSum() - sizes(each, store).getSum())
                / (all.getCount() - sizes(each, store).getCount());
    return forced.entrySet().stream()
        .filter(entry -> all.getCount() > sizes(each, entry.getKey()).getCount())
        .filter(
            entry -> entry.getValue().getAverage() < COLD * others.applyAsDouble(entry.getKey()))
        .max(Comparator.comparingLong(entry -> entry.getValue().getCount()))
        .map(
            entry ->
                finding(
                    entry.getKey(),
                    entry.getValue(),
                    others.applyAsDouble(entry.getKey()),
                    result));
  }

  private static DoubleSummaryStatistics sizes(
      Map<Store, DoubleSummaryStatistics> map, Store store) {
    return map.computeIfAbsent(store, unused -> new DoubleSummaryStatistics());
  }

  private static RunFindingText finding(
      Store store, DoubleSummaryStatistics forced, double others, Result result) {
    Scenario scenario = result.scenario();
    String table = Words.brief(store.table(), 48);
    RelatedSettings levers = new RelatedSettings(scenario, store.table());
    return new RunFindingText(
        RunFindingText.Kind.WAL_PINNED,
        scenario.table(store.table()).families().size() > 1
            ? "Family " + table + ":" + Words.brief(store.family(), 24) + " pins the WAL"
            : "Table " + table + " pins the WAL",
        ("Its unflushed edits kept the oldest WAL files until their limit forced it to flush: %s"
                + " of %s on average, where other flushes wrote %s.")
            .formatted(
                Units.count((double) forced.getCount(), "file"),
                Units.bytes(forced.getAverage()),
                Units.bytes(others)),
        "A crash must split every WAL file that is kept. Flush this table by age sooner, or"
            + " lower the limit.",
        List.of(levers.time(FlushSettings.PERIODIC_INTERVAL), levers.maxLogs()));
  }
}
