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

  /**
   * And this much above it: on a calm recorded server, p99 wanders by as much from second to
   * second.
   */
  private static final double LEAST_RISE = 0.01;

  private static final Comparator<Spike> WORST_FIRST =
      Comparator.comparingDouble(Spike::max)
          .reversed()
          .thenComparing(Comparator.comparingDouble(Spike::delayed).reversed())
          .thenComparingDouble(Spike::start);

  private final CalmLevel calm;
  private final Map<Cause, Spike> growing = new EnumMap<>(Cause.class);
  private final Map<Cause, List<Spike>> worst = new EnumMap<>(Cause.class);
  private final Map<Cause, Long> counts = new EnumMap<>(Cause.class);

  SpikeFinder(CalmLevel calm) {
    this.calm = calm;
  }

  /** One that has found nothing yet, but knows what is calm. */
  SpikeFinder restarted() {
    return new SpikeFinder(calm);
  }

  /** Returns the window's cause if it is part of a spike. */
  @Nullable Cause judge(double from, double p99, double max, Delays delays) {
    Delays.Share culprit =
        delays.culprit(calm.isExceeded(p99, Math.min(p99 / RAISED, p99 - LEAST_RISE)));
    if (culprit == null || culprit.origin == null) {
      return null;
    }
    Origin origin = culprit.origin;
    Cause cause = origin.blame().cause();
    double start = Math.max(Math.max(0, origin.since()), from - max);
    Spike spike =
        new Spike(start, culprit.until, origin.blame(), p99, max, culprit.count, culprit.failed);
    Spike earlier = growing.get(cause);
    if (earlier != null && (earlier.end() >= start || earlier.end() == from)) {
      spike = join(earlier, spike);
    } else if (earlier != null) {
      keep(earlier);
    }
    growing.put(cause, spike);
    return cause;
  }

  Spikes finish() {
    growing.values().forEach(this::keep);
    growing.clear();
    return new Spikes(
        worst.values().stream().flatMap(List::stream).sorted(WORST_FIRST).toList(),
        Collections.unmodifiableMap(counts));
  }

  private static Spike join(Spike a, Spike b) {
    return new Spike(
        a.start(),
        b.end(),
        b.max() > a.max() ? b.blame() : a.blame(),
        Math.max(a.p99(), b.p99()),
        Math.max(a.max(), b.max()),
        a.delayed() + b.delayed(),
        a.failed() + b.failed());
  }

  private void keep(Spike spike) {
    Cause cause = spike.blame().cause();
    counts.merge(cause, 1L, Long::sum);
    List<Spike> kept = worst.computeIfAbsent(cause, unused -> new ArrayList<>());
    kept.add(spike);
    if (kept.size() > KEPT_PER_CAUSE) {
      kept.sort(WORST_FIRST);
      kept.remove(KEPT_PER_CAUSE);
    }
  }
}
