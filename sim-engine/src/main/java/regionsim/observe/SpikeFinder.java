package regionsim.observe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import regionsim.result.Cause;
import regionsim.result.Spike;
import regionsim.result.Spikes;

/** Judges each window, joins those of one cause into spikes, and keeps the worst. */
final class SpikeFinder {
  private static final int KEPT_PER_CAUSE = 10;

  /** A window stands out when its p99 is this many times that of a calm one. */
  private static final double RAISED = 2;

  /** The p99 must also rise by this much, since a calm recorded server's wanders by as much. */
  private static final double LEAST_RISE = 0.01;

  private static final Comparator<Found> WORST_FIRST =
      Comparator.comparingDouble((Found spike) -> -spike.max)
          .thenComparingDouble(spike -> -spike.delayed)
          .thenComparingDouble(spike -> spike.start);

  private final BaselineLatency baseline = new BaselineLatency();
  private final CloseUpRecorder closeUps;
  private final Map<Cause, Found> growing = new EnumMap<>(Cause.class);
  private final Map<Cause, List<Found>> worst = new EnumMap<>(Cause.class);
  private final Map<Cause, Long> counts = new EnumMap<>(Cause.class);

  /** A spike so far. Its origin and its close-up are those of its worst window. */
  private final class Found {
    final double start;
    double end;
    double p99;
    double max;
    double delayed;
    double failed;
    Origin origin;
    CloseUpRecorder.Order order;

    Found(double start, Origin origin, double max) {
      this.start = start;
      this.origin = origin;
      this.max = max;
      order = closeUps.order(origin.place().server());
    }

    void add(Origin cause, DelaysByCause.Share share, double windowP99, double windowMax) {
      if (windowMax > max) {
        max = windowMax;
        origin = cause;
        order.cancelled = true;
        order = closeUps.order(cause.place().server());
      }
      end = share.until;
      p99 = Math.max(p99, windowP99);
      delayed += share.count;
      failed += share.failed;
    }

    Spike spike() {
      return new Spike(
          start,
          end,
          origin.blame(),
          p99,
          max,
          delayed,
          failed,
          origin.story().links(),
          order.closeUp);
    }
  }

  SpikeFinder(CloseUpRecorder closeUps) {
    this.closeUps = closeUps;
  }

  /** Forgets the spikes so far, but keeps the baseline. */
  void restart() {
    growing.clear();
    worst.clear();
    counts.clear();
  }

  /** Returns the window's cause if it is part of a spike. */
  @Nullable Cause judge(double from, double p99, double max, DelaysByCause delays) {
    boolean raised = baseline.isExceeded(p99, Math.min(p99 / RAISED, p99 - LEAST_RISE));
    return add(delays.culprit(raised), from, p99, max);
  }

  void addUnfinished(double now, double waited, DelaysByCause delays) {
    add(delays.culprit(false), now, 0, waited);
  }

  private @Nullable Cause add(
      DelaysByCause.@Nullable Share culprit, double from, double p99, double max) {
    if (culprit == null || culprit.origin == null) {
      return null;
    }
    Origin origin = culprit.origin;
    double start = Math.max(Math.max(0, origin.since()), from - max);
    Found spike = growing.get(origin.cause());
    if (spike == null || (spike.end < start && spike.end != from)) {
      if (spike != null) {
        keep(spike);
      }
      spike = new Found(start, origin, max);
      growing.put(origin.cause(), spike);
    }
    spike.add(origin, culprit, p99, max);
    return origin.cause();
  }

  Spikes finish() {
    growing.values().forEach(this::keep);
    growing.clear();
    closeUps.finish();
    return new Spikes(
        worst.values().stream()
            .flatMap(List::stream)
            .sorted(WORST_FIRST)
            .map(Found::spike)
            .toList(),
        Collections.unmodifiableMap(counts));
  }

  private void keep(Found spike) {
    Cause cause = spike.origin.cause();
    counts.merge(cause, 1L, Long::sum);
    List<Found> kept = worst.computeIfAbsent(cause, unused -> new ArrayList<>());
    kept.add(spike);
    if (kept.size() > KEPT_PER_CAUSE) {
      kept.sort(WORST_FIRST);
      kept.remove(KEPT_PER_CAUSE).order.cancelled = true;
    }
  }
}
