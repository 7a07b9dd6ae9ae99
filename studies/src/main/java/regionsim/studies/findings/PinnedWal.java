package regionsim.studies.findings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import regionsim.result.Event;
import regionsim.result.FlushCause;

/**
 * A family is so cold that only the limit on WAL files makes it flush.
 *
 * @param files the files that those flushes wrote, of {@code meanBytes} each
 * @param otherMeanBytes the mean size of the files that all other families flushed
 */
public record PinnedWal(
    String table, String family, long files, double meanBytes, double otherMeanBytes)
    implements RunFinding {
  /** A cold family's forced flushes are below this share of the size of the others' flushes. */
  private static final double COLD = 0.1;

  /** Only the events say whose flushes they were, so a run that kept none has no such finding. */
  static Optional<PinnedWal> of(FlushActivity activity) {
    if (activity.files(FlushCause.WAL) == 0) {
      return Optional.empty();
    }
    List<Event> flushes = activity.events();
    double bytes = flushes.stream().mapToDouble(Event::bytesOut).sum();
    var sizes = sizesByFamily(flushes.stream());
    List<PinnedWal> cold = new ArrayList<>();
    for (var entry :
        sizesByFamily(flushes.stream().filter(e -> e.cause().equals("wal"))).entrySet()) {
      List<String> name = entry.getKey();
      DoubleSummaryStatistics forced = entry.getValue();
      DoubleSummaryStatistics own = Objects.requireNonNull(sizes.get(name));
      double others = (bytes - own.getSum()) / (flushes.size() - own.getCount());
      if (flushes.size() > own.getCount() && forced.getAverage() < COLD * others) {
        cold.add(
            new PinnedWal(
                name.get(0), name.get(1), forced.getCount(), forced.getAverage(), others));
      }
    }
    return cold.stream().max(Comparator.comparingLong(PinnedWal::files));
  }

  @Override
  public Kind kind() {
    return Kind.WAL_PINNED;
  }

  @Override
  public Map<String, Number> figures() {
    return Map.of("files", files, "mean_bytes", meanBytes);
  }

  private static Map<List<String>, DoubleSummaryStatistics> sizesByFamily(Stream<Event> flushes) {
    return flushes.collect(
        Collectors.groupingBy(
            event -> List.of(event.table(), event.family()),
            LinkedHashMap::new,
            Collectors.summarizingDouble(Event::bytesOut)));
  }
}
