package regionsim.studies.check;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import regionsim.result.Event;
import regionsim.studies.compare.Unit;
import regionsim.studies.runs.Episodes;

/** The figures that follow from events, counted alike for a log and for a run. */
final class EventFigures {
  private final List<Event> all;
  private final Map<String, List<Event>> byTable;

  /** Takes the events by start time. */
  EventFigures(List<Event> events) {
    all = events;
    byTable = events.stream().collect(Collectors.groupingBy(Event::table));
  }

  /** Which events a figure adds up, and what each adds. A negative amount is not known. */
  private record Sum(Predicate<Event> counts, ToDoubleFunction<Event> amount) {}

  Set<String> tables() {
    return byTable.keySet();
  }

  /** NaN if events do not give it. Work counts in the span in which it ended. */
  double of(ClusterMetric metric, String table, TimeSpan span) {
    return switch (metric) {
      case DATA_WRITTEN -> written(table, "", span);
      case FLUSHED_FILE ->
          of(ClusterMetric.FLUSHED_BYTES, table, span) / of(ClusterMetric.FLUSHES, table, span);
      case STALL_TIME, GLOBAL_STALL_TIME, DELAY_TIME ->
          Episodes.covered(
              events(table).stream().filter(sum(metric).orElseThrow().counts()).toList(),
              span.from(),
              span.to());
      case ANY_STALL -> of(ClusterMetric.STALL_TIME, table, span) > 0 ? 1 : 0;
      default -> sum(metric).map(sum -> total(ended(sum, table, span), sum)).orElse(Double.NaN);
    };
  }

  /** The figure so far at the end of each of so many equal steps. */
  List<Double> running(ClusterMetric metric, TimeSpan span, int steps) {
    double step = span.length() / steps;
    Sum sum = sum(metric).orElseThrow();
    List<Event> counted = all.stream().filter(sum.counts()).toList();
    double[] totals = new double[steps];
    if (metric.subject().unit() == Unit.SECONDS) {
      Arrays.setAll(
          totals, i -> Episodes.covered(counted, span.from(), span.from() + (i + 1) * step));
    } else {
      for (Event event : ended(sum, "", span)) {
        totals[Math.min(steps - 1, (int) ((end(event) - span.from()) / step))] +=
            Math.max(0, sum.amount().applyAsDouble(event));
      }
      Arrays.parallelPrefix(totals, Double::sum);
    }
    return Arrays.stream(totals).boxed().toList();
  }

  static boolean addsUp(ClusterMetric metric) {
    return sum(metric).isPresent();
  }

  /**
   * How far a total may differ because events fall just inside or outside the span: twice the
   * deviation of independent ones, but no more than one for each store, as a store's are regular.
   */
  double chance(ClusterMetric metric, String table, TimeSpan span) {
    if (metric == ClusterMetric.DATA_WRITTEN) {
      // A store shows no pace until it has flushed twice, and a split's daughter may not have yet.
      double largest =
          flushes(table, "", span).stream().mapToDouble(Event::bytesIn).max().orElse(0);
      return chance(ClusterMetric.FLUSHED_DATA, table, span)
          + largest * Math.sqrt(of(ClusterMetric.SPLITS, table, span));
    }
    Optional<Sum> sum = sum(metric);
    if (sum.isEmpty()) {
      return 0;
    }
    List<Event> events = ended(sum.get(), table, span);
    ToDoubleFunction<Event> amount = sum.get().amount();
    double squares = events.stream().mapToDouble(amount).map(each -> each * each).sum();
    double largestOfEach =
        events.stream()
            .collect(
                Collectors.toMap(
                    EventFigures::store, amount::applyAsDouble, Math::max, LinkedHashMap::new))
            .values()
            .stream()
            .mapToDouble(each -> each)
            .sum();
    return Math.max(0, Math.min(2 * Math.sqrt(squares), largestOfEach));
  }

  /** The flushes that ended in the span; all of the table's if the family is empty. */
  List<Event> flushes(String table, String family, TimeSpan span) {
    return ended(sum(ClusterMetric.FLUSHES).orElseThrow(), table, span).stream()
        .filter(flush -> family.isEmpty() || flush.family().equals(family))
        .toList();
  }

  /**
   * The data that was written in the span. What was flushed differs from that by what MemStores
   * held at its ends, which each store's own pace tells.
   */
  double written(String table, String family, TimeSpan span) {
    List<Event> flushes = flushes(table, family, span);
    if (flushes.stream().anyMatch(flush -> flush.bytesIn() < 0)) {
      return Double.NaN;
    }
    return flushes.stream()
        .collect(
            Collectors.groupingBy(EventFigures::store, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .mapToDouble(store -> written(store, span))
        .sum();
  }

  private static double written(List<Event> store, TimeSpan span) {
    DoubleSummaryStatistics data = store.stream().mapToDouble(Event::bytesIn).summaryStatistics();
    if (store.size() < 2) {
      return data.getSum();
    }
    Event first = store.get(0);
    Event last = store.get(store.size() - 1);
    double before =
        Math.max(
            0,
            first.bytesIn() - pace(first, store.get(1)) * Math.max(0, first.time() - span.from()));
    double after =
        last.cause().equals("close")
            ? 0
            : Math.min(
                data.getMax(), pace(store.get(store.size() - 2), last) * (span.to() - last.time()));
    return data.getSum() - before + after;
  }

  /** The bytes a second that a store took between two flushes in a row. */
  static double pace(Event flush, Event next) {
    return next.bytesIn() / Math.max(1e-3, next.time() - flush.time());
  }

  static List<Object> store(Event event) {
    return List.of(event.table(), event.region(), event.family());
  }

  private List<Event> events(String table) {
    return table.isEmpty() ? all : byTable.getOrDefault(table, List.of());
  }

  private List<Event> ended(Sum sum, String table, TimeSpan span) {
    return events(table).stream()
        .filter(sum.counts())
        .filter(event -> span.holds(end(event)))
        .toList();
  }

  /** A log that begins amid some work lacks its size, and then the others stand in for it. */
  private static double total(List<Event> events, Sum sum) {
    DoubleSummaryStatistics known =
        events.stream().mapToDouble(sum.amount()).filter(amount -> amount >= 0).summaryStatistics();
    return known.getCount() < 0.9 * events.size() ? Double.NaN : known.getAverage() * events.size();
  }

  private static double end(Event event) {
    return event.time() + Math.max(0, event.duration());
  }

  private static Optional<Sum> sum(ClusterMetric metric) {
    Predicate<Event> flush = is(Event.Kind.FLUSH);
    Predicate<Event> major = is(Event.Kind.MAJOR_COMPACTION);
    Predicate<Event> compaction = major.or(is(Event.Kind.MINOR_COMPACTION));
    Predicate<Event> stall = is(Event.Kind.STALL);
    return Optional.ofNullable(
        switch (metric) {
          case FLUSHES -> count(flush);
          case SIZE_FLUSHES -> count(flush.and(because("size")));
          case GLOBAL_FLUSHES -> count(flush.and(because("global")));
          case WAL_FLUSHES -> count(flush.and(because("wal")));
          case PERIODIC_FLUSHES -> count(flush.and(because("periodic")));
          case CLOSE_FLUSHES -> count(flush.and(because("close")));
          case MANUAL_FLUSHES -> count(flush.and(because("manual")));
          case FLUSHED_BYTES -> new Sum(flush, Event::bytesOut);
          case FLUSHED_DATA -> new Sum(flush, Event::bytesIn);
          case COMPACTIONS -> count(compaction);
          case MAJOR_COMPACTIONS -> count(major);
          case COMPACTION_READ -> new Sum(compaction, Event::bytesIn);
          case COMPACTION_WRITTEN -> new Sum(compaction, Event::bytesOut);
          case SPLITS -> count(is(Event.Kind.SPLIT));
          case STALLS -> count(stall);
          case STALL_TIME -> new Sum(stall, Event::duration);
          case GLOBAL_STALL_TIME -> new Sum(stall.and(because("global")), Event::duration);
          case DELAY_TIME -> new Sum(is(Event.Kind.FLUSH_DELAY), Event::duration);
          default -> null;
        });
  }

  private static Sum count(Predicate<Event> counts) {
    return new Sum(counts, event -> 1);
  }

  private static Predicate<Event> is(Event.Kind kind) {
    return event -> event.kind() == kind;
  }

  private static Predicate<Event> because(String cause) {
    return event -> event.cause().equals(cause);
  }
}
