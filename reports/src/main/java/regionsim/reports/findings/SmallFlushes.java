package regionsim.reports.findings;

import static regionsim.settings.FlushSettings.FLUSH_SIZE;
import static regionsim.settings.FlushSettings.GLOBAL_SIZE;
import static regionsim.settings.FlushSettings.PERIODIC_INTERVAL;
import static regionsim.settings.FlushSettings.PER_CHANGES;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import regionsim.result.FlushCause;
import regionsim.result.Result;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** Finds that most flushes come long before the flush size, and what forces them. */
final class SmallFlushes {
  private static final List<FlushCause> EARLY =
      List.of(FlushCause.GLOBAL, FlushCause.WAL, FlushCause.PERIODIC);

  /** Fewer files than this are no pattern. */
  private static final int FEWEST = 10;

  /** Of a full flush. */
  private static final double SMALL = 0.5;

  private final Result result;
  private final RelatedSettings levers;

  private SmallFlushes(Result result) {
    this.result = result;
    levers = new RelatedSettings(result.scenario(), "");
  }

  static Optional<RunFindingText> of(Result result) {
    return new SmallFlushes(result).find();
  }

  private Optional<RunFindingText> find() {
    double full = files(FlushCause.SIZE) > 0 ? mean(FlushCause.SIZE) : lowestFlushSize();
    List<FlushCause> causes =
        EARLY.stream()
            .filter(cause -> files(cause) > 0 && mean(cause) < SMALL * full)
            .sorted(Comparator.comparingDouble(cause -> -files(cause)))
            .toList();
    double small = causes.stream().mapToDouble(this::files).sum();
    double all = (double) result.summary().flushes().count();
    if (small < FEWEST || small <= all / 2) {
      return Optional.empty();
    }
    String evidence =
        "Of %s, %s. %s"
            .formatted(
                Units.count(all, "flushed file"),
                Words.listed(causes.stream().map(this::part).toList()),
                files(FlushCause.SIZE) > 0
                    ? "Those that reached the flush size had " + Units.bytes(full) + "."
                    : "None was due to the flush size.");
    double amplification = result.summary().writeAmplification();
    return Optional.of(
        finding(
            causes.get(0),
            evidence + " Write amplification was " + Units.number(amplification) + "."));
  }

  private RunFindingText finding(FlushCause cause, String evidence) {
    String advice =
        switch (cause) {
          case GLOBAL ->
              "A larger flush size will not help. Have fewer regions on a server, or more MemStore.";
          case WAL ->
              "Allow more WAL files, at the price of a longer recovery, or have fewer regions on a"
                  + " server.";
          default ->
              "Regions fill so slowly that a larger flush size changes nothing. That is harmless"
                  + " while compaction keeps up; fewer regions would give larger files.";
        };
    List<Fact> bearing =
        switch (cause) {
          case GLOBAL -> List.of(levers.heap(), levers.plain(GLOBAL_SIZE), levers.size(FLUSH_SIZE));
          case WAL -> List.of(levers.maxLogs(), levers.size(FLUSH_SIZE));
          default ->
              List.of(
                  levers.time(PERIODIC_INTERVAL),
                  levers.plain(PER_CHANGES),
                  levers.size(FLUSH_SIZE));
        };
    return new RunFindingText(
        RunFindingText.Kind.SMALL_FLUSHES,
        "Small flushes, forced by " + why(cause),
        evidence,
        advice,
        bearing);
  }

  private static String why(FlushCause cause) {
    return switch (cause) {
      case GLOBAL -> "the server's MemStore limit";
      case WAL -> "the limit on WAL files";
      default -> "the periodic flusher";
    };
  }

  private String part(FlushCause cause) {
    return "%s came from %s (%s on average)"
        .formatted(Units.count(files(cause)), why(cause), Units.bytes(mean(cause)));
  }

  private double files(FlushCause cause) {
    return result.summary().flushes().byCause().getOrDefault(cause, 0L).doubleValue();
  }

  private double mean(FlushCause cause) {
    return result.upkeep().flushedBytes().getOrDefault(cause, 0.0) / files(cause);
  }

  private double lowestFlushSize() {
    return result.scenario().tables().stream()
        .mapToDouble(table -> table.settings().get(FLUSH_SIZE).doubleValue())
        .min()
        .orElseThrow();
  }
}
