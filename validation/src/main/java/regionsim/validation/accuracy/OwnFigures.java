package regionsim.validation.accuracy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import regionsim.result.Event;
import regionsim.result.FinalRegion;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.scenario.Command;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.settings.ModelledKeys;
import regionsim.settings.RpcSettings;
import regionsim.studies.check.FigureError;

/**
 * The figures of what only some scenarios do, from a real run or a simulated one.
 *
 * @param filesPerRead by the read's name, the store files that one request looks into
 */
public record OwnFigures(
    List<Event> events,
    List<FinalRegion> regions,
    double putsFailed,
    long expiredFiles,
    Map<String, Double> filesPerRead) {
  static OwnFigures of(Result result) {
    Map<String, Double> files = new LinkedHashMap<>();
    for (Operation operation : result.operations()) {
      operation.work().ifPresent(work -> files.put(operation.name(), work.files()));
    }
    return new OwnFigures(
        result.events(),
        result.regions(),
        result.summary().puts().failed(),
        result.upkeep().expiredFiles(),
        files);
  }

  /** The figures that apply to the scenario, by their names in summary.json. */
  public Map<String, Double> in(Scenario scenario) {
    Map<String, Double> figures = new LinkedHashMap<>();
    for (Workload workload : scenario.workloads()) {
      for (Read read : workload.reads()) {
        figures.put("files_per_" + read.name(), filesPerRead.getOrDefault(read.name(), 0.0));
      }
      if (workload.writeBuffer() > 0) {
        figures.put("puts_in_healthy_regions", putsInHealthyRegions());
      }
      if (workload.pace() instanceof Workload.Pace.Loads) {
        figures.put("bulk_loaded_files", (double) all(Event.Kind.BULK_LOAD).count());
      }
    }
    if (scenario.settings().isSet(RpcSettings.RETRIES)) {
      figures.put("puts_failed", putsFailed);
    }
    if (families(scenario).anyMatch(family -> Double.isFinite(family.ttl()))) {
      figures.put("expired_files", (double) expiredFiles);
    }
    if (families(scenario).anyMatch(OwnFigures::isDateTiered)) {
      figures.put(
          "date_tiered_bytes_written",
          all(Event.Kind.MINOR_COMPACTION, Event.Kind.MAJOR_COMPACTION)
              .mapToDouble(Event::bytesOut)
              .sum());
    }
    if (scenario.actions().stream().anyMatch(action -> action.command() instanceof Command.Crash)) {
      figures.put(
          "recovery_s",
          all(Event.Kind.CRASH).mapToDouble(Event::duration).findFirst().orElse(FigureError.NEVER));
    }
    return figures;
  }

  private double putsInHealthyRegions() {
    return regions.stream()
        .filter(
            region ->
                all(Event.Kind.STALL)
                    .noneMatch(
                        stall ->
                            stall.table().equals(region.table())
                                && stall.region().equals(region.range().start())))
        .mapToDouble(FinalRegion::puts)
        .sum();
  }

  private Stream<Event> all(Event.Kind... kinds) {
    return events.stream().filter(event -> List.of(kinds).contains(event.kind()));
  }

  private static Stream<FamilySpec> families(Scenario scenario) {
    return scenario.tables().stream().flatMap(table -> table.families().stream());
  }

  private static boolean isDateTiered(FamilySpec family) {
    return ModelledKeys.find("hbase.hstore.engine.class")
        .filter(engine -> family.settings().print(engine).startsWith("DateTiered"))
        .isPresent();
  }
}
