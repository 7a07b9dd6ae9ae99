package regionsim.reports.findings;

import static regionsim.settings.FlushSettings.FLUSH_SIZE;
import static regionsim.settings.FlushSettings.GLOBAL_SIZE;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import regionsim.result.FinalRegion;
import regionsim.result.FlushCause;
import regionsim.result.HeatMap;
import regionsim.result.Result;
import regionsim.result.Timeline;
import regionsim.scenario.Scenario;
import regionsim.settings.SplitSettings;
import regionsim.studies.text.Units;

/** Finds more regions taking writes than a server's MemStore has room for. */
final class CrowdedHeap {
  /** So many times the regions that fit are too many even before the load fills them. */
  private static final double FAR_TOO_MANY = 4;

  private CrowdedHeap() {}

  static Optional<RunFindingText> of(Result result) {
    Scenario scenario = result.scenario();
    Map<String, Long> regions =
        result.regions().stream()
            .collect(Collectors.groupingBy(FinalRegion::table, Collectors.counting()));
    double written = 0;
    double wanted = 0;
    for (HeatMap map : result.spread().heatMaps()) {
      double count = regions.getOrDefault(map.table(), 0L) * writtenShare(map);
      written += count;
      wanted += count * scenario.table(map.table()).settings().get(FLUSH_SIZE);
    }
    List<Timeline.Row> rows = result.timeline().rows();
    int servers = rows.get(rows.size() - 1).sizes().servers();
    double room = result.timeline().globalLow();
    long forced = result.summary().flushes().byCause().getOrDefault(FlushCause.GLOBAL, 0L);
    if (wanted <= room * servers * (forced > 0 ? 1 : FAR_TOO_MANY)) {
      return Optional.empty();
    }
    RelatedSettings levers = new RelatedSettings(scenario, "");
    return Optional.of(
        new RunFindingText(
            RunFindingText.Kind.TOO_MANY_REGIONS,
            "Too many regions for the heap",
            ("About %s on each server took writes at the end. They share %s of MemStore, which"
                    + " is %s each, and holds %s at the flush size. %s")
                .formatted(
                    Units.count(written / servers, "region"),
                    Units.bytes(room),
                    Units.bytes(room * servers / written),
                    Units.count(Math.floor(room * written / wanted)),
                    forced > 0
                        ? "That limit forced flushes of "
                            + Units.count((double) forced, "file")
                            + "."
                        : "This load did not reach that limit."),
            "Use fewer and larger regions, or add heap or servers.",
            List.of(
                levers.heap(),
                levers.plain(GLOBAL_SIZE),
                levers.size(FLUSH_SIZE),
                levers.size(SplitSettings.MAX_FILE_SIZE))));
  }

  /** Of the table's regions, when it last took writes. A rising key leaves most of them idle. */
  private static double writtenShare(HeatMap map) {
    double share = 0;
    for (int i = map.columns().size() - 1; i >= 0 && share == 0; i--) {
      for (HeatMap.Cell cell : map.columns().get(i)) {
        share += cell.rate() > 0 ? cell.to() - cell.from() : 0;
      }
    }
    return share;
  }
}
