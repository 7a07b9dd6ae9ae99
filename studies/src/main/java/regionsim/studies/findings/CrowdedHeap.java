package regionsim.studies.findings;

import static regionsim.settings.FlushSettings.FLUSH_SIZE;
import static regionsim.settings.FlushSettings.MSLAB;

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
import regionsim.scenario.Write;
import regionsim.settings.StartupChecks;

/**
 * More regions take writes than a server's MemStore has room for.
 *
 * @param regions the regions of all servers that took writes at the end
 * @param room a server's MemStore size from which flushes are forced
 * @param fitting how many regions that holds at their flush size
 * @param forcedFiles the files that such forced flushes wrote
 * @param chunks the heap of a server that is held by one MSLAB chunk for each written store
 * @param unused the part of that which is empty, and which no MemStore limit counts
 */
public record CrowdedHeap(
    double regions,
    int servers,
    double room,
    double fitting,
    long forcedFiles,
    double chunks,
    double unused)
    implements RunFinding {
  /** So many times the regions that fit are too many even before the load fills them. */
  private static final double FAR_TOO_MANY = 4;

  static Optional<CrowdedHeap> of(Result result) {
    Scenario scenario = result.scenario();
    Map<String, Long> regions =
        result.regions().stream()
            .collect(Collectors.groupingBy(FinalRegion::table, Collectors.counting()));
    double written = 0;
    double wanted = 0;
    double stores = 0;
    for (HeatMap map : result.spread().heatMaps()) {
      double count = regions.getOrDefault(map.table(), 0L) * writtenShare(map);
      written += count;
      wanted += count * scenario.table(map.table()).settings().get(FLUSH_SIZE);
      stores += count * storesWithChunks(scenario, map.table());
    }
    List<Timeline.Row> rows = result.timeline().rows();
    int servers = rows.get(rows.size() - 1).sizes().servers();
    double room = result.timeline().globalLow();
    long forced = result.summary().flushes().byCause().getOrDefault(FlushCause.GLOBAL, 0L);
    if (wanted <= room * servers * (forced > 0 ? 1 : FAR_TOO_MANY)) {
      return Optional.empty();
    }
    double chunks = stores / servers * scenario.settings().get(StartupChecks.MSLAB_CHUNK);
    // A store's last chunk is half full on average, or less while it is also the first.
    double memStore = rows.get(rows.size() - 1).sizes().memStore() / servers;
    double unused = Math.max(chunks / 2, chunks - memStore);
    double fitting = Math.floor(room * written / wanted);
    return Optional.of(new CrowdedHeap(written, servers, room, fitting, forced, chunks, unused));
  }

  @Override
  public Kind kind() {
    return Kind.TOO_MANY_REGIONS;
  }

  @Override
  public Map<String, Number> figures() {
    return Map.of(
        "regions_per_server",
        regions / servers,
        "regions_that_fit",
        fitting,
        "unused_chunk_bytes",
        unused);
  }

  /** The families of a table that are written through MSLAB. */
  private static long storesWithChunks(Scenario scenario, String table) {
    return scenario.workloads().stream()
        .flatMap(workload -> workload.writes().stream())
        .filter(write -> write.table().equals(table))
        .flatMap(write -> write.cells().stream())
        .map(Write.Cells::family)
        .distinct()
        .filter(family -> scenario.table(table).family(family).settings().get(MSLAB))
        .count();
  }

  /** The share of a table's regions that took its last writes. A rising key leaves most idle. */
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
