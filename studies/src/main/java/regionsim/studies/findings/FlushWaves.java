package regionsim.studies.findings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import regionsim.result.Event;

/**
 * A server's regions reach the flush size together, so that it flushes in waves.
 *
 * @param waves how many the server of the largest wave had
 */
public record FlushWaves(int waves, Wave largest) implements RunFinding {
  /** Fewer regions than this hardly wait for the flushing threads. */
  private static final int FEWEST_REGIONS = 8;

  /** Within a wave, flushes follow each other this many times as closely as on average. */
  private static final double CLOSER = 8;

  /** Flushes on one server, each of another store. */
  public record Wave(String server, double start, double seconds, long regions, double bytes) {}

  /** Only the events say when each region flushed, so a run that kept none has no such finding. */
  static Optional<FlushWaves> of(FlushActivity activity) {
    Map<String, List<Event>> byServer =
        activity.events().stream()
            .filter(event -> event.cause().equals("size"))
            .sorted(Comparator.comparingDouble(Event::time))
            .collect(Collectors.groupingBy(Event::server, LinkedHashMap::new, Collectors.toList()));
    return byServer.values().stream()
        .flatMap(flushes -> onServer(flushes, activity.seconds()).stream())
        .max(Comparator.comparingDouble(found -> found.largest.bytes));
  }

  @Override
  public Kind kind() {
    return Kind.FLUSH_WAVES;
  }

  @Override
  public Map<String, Number> figures() {
    return Map.of("waves", waves, "regions", largest.regions, "bytes", largest.bytes);
  }

  /** Empty unless the waves hold most of what the server flushed. */
  private static Optional<FlushWaves> onServer(List<Event> flushes, double seconds) {
    double longestGap = seconds / flushes.size() / CLOSER;
    List<Wave> waves = new ArrayList<>();
    int first = 0;
    double end = 0;
    for (int i = 0; i < flushes.size(); i++) {
      end = Math.max(end, flushes.get(i).time() + flushes.get(i).duration());
      if (i + 1 == flushes.size() || flushes.get(i + 1).time() > end + longestGap) {
        wave(flushes.subList(first, i + 1), end).ifPresent(waves::add);
        first = i + 1;
      }
    }
    double all = flushes.stream().mapToDouble(Event::bytesOut).sum();
    return waves.stream()
        .max(Comparator.comparingDouble(Wave::bytes))
        .filter(largest -> 2 * waves.stream().mapToDouble(Wave::bytes).sum() > all)
        .map(largest -> new FlushWaves(waves.size(), largest));
  }

  /** Where a store flushes twice without a pause, the cause is a high rate and not a wave. */
  private static Optional<Wave> wave(List<Event> flushes, double end) {
    if (flushes.size() < FEWEST_REGIONS) {
      return Optional.empty();
    }
    long regions = flushes.stream().map(e -> List.of(e.table(), e.region())).distinct().count();
    long stores =
        flushes.stream().map(e -> List.of(e.table(), e.region(), e.family())).distinct().count();
    Event first = flushes.get(0);
    double bytes = flushes.stream().mapToDouble(Event::bytesOut).sum();
    return regions >= FEWEST_REGIONS && stores == flushes.size()
        ? Optional.of(new Wave(first.server(), first.time(), end - first.time(), regions, bytes))
        : Optional.empty();
  }
}
