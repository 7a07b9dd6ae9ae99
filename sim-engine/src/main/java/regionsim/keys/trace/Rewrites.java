package regionsim.keys.trace;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.jspecify.annotations.Nullable;

/**
 * Counts overwrites. A write is gone from a file if its row is written again within the file's
 * span, and each request of the sample knows when that is, so no distinct keys need counting.
 */
public final class Rewrites {
  /** A span with fewer sampled requests than this is judged together with the time around it. */
  private static final int ENOUGH = 4096;

  /** The same for a trace that is held whole, where only a scaled copy's span can be too short. */
  private static final int ENOUGH_OF_ALL = 16;

  /** A range with fewer sampled requests than this is judged together with the keys around it. */
  private static final int FEWEST = 1024;

  /** A range caches its answers for this many lengths of span in each doubling. */
  private static final double GRID = 4;

  private final SortedKeys keys;
  private final boolean thinned;
  private final int enough;

  /** Each request's place in key order. */
  private final int[] places;

  // These arrays are indexed by place.
  private final float[] positions;
  private final float[] gaps;
  private final float[] spacings;
  private final int[] counts;
  private final boolean[] hot;
  private final boolean any;

  /** {@code rewrites} takes a request's index in the order of time. */
  public Rewrites(SortedKeys keys, IntFunction<Rewrite> rewrites, boolean thinned) {
    this.keys = keys;
    this.thinned = thinned;
    enough = thinned ? ENOUGH : ENOUGH_OF_ALL;
    int size = keys.requests();
    positions = new float[size];
    gaps = new float[size];
    spacings = new float[size];
    counts = new int[size];
    hot = new boolean[size];
    places = new int[size];
    for (int place = 0; place < size; place++) {
      int request = keys.requestAt(place);
      Rewrite rewrite = rewrites.apply(request);
      double position = (double) request / size;
      places[request] = place;
      positions[place] = (float) position;
      gaps[place] = rewrite.count() == 0 ? 0 : (float) Math.max(0, rewrite.next() - position);
      spacings[place] = (float) rewrite.spacing();
      counts[place] = rewrite.count();
      hot[place] = keys.isHot(keys.keyOf(request));
    }
    any = Arrays.stream(counts).anyMatch(count -> count > 0);
  }

  public boolean any() {
    return any;
  }

  /** The requests to the keys from one index up to another. */
  public final class InRange {
    private final int from;
    private final int to;
    private final int wideFrom;
    private final int wideTo;

    // The range's keys are in use from position first, for a length of used.
    private final double first;
    private final double used;

    /** The range's requests in order of time; made only for a large range that is asked again. */
    private int @Nullable [] byTime;

    private boolean asked;
    private final Map<Long, Double> overall = new HashMap<>();

    private InRange(int fromKey, int toKey) {
      from = keys.firstPlace(fromKey);
      to = keys.firstPlace(toKey);
      int lacking = thinned ? Math.max(0, FEWEST - (to - from)) / 2 : 0;
      wideFrom = Math.max(0, from - lacking);
      wideTo = Math.min(positions.length, to + lacking);
      double earliest = 1;
      double latest = 0;
      for (int i = wideFrom; i < wideTo; i++) {
        earliest = positions[i] < earliest ? positions[i] : earliest;
        latest = positions[i] + gaps[i] > latest ? positions[i] + gaps[i] : latest;
      }
      first = earliest;
      used = latest - earliest + 0.5 / positions.length;
    }

    /** The share of the writes, over a length of time from a position, that is kept. */
    public double surviving(double start, double length, int versions) {
      double width = Math.min(used, Math.max(length, used * enough / (wideTo - wideFrom)));
      if (width < used) {
        double begin =
            Math.max(first, Math.min(first + used - width, start + (length - width) / 2));
        return kept(new Window(begin, begin + width, length), versions);
      }
      // Only the length matters now, and a long run asks for millions of them.
      double octaves = -FastMath.log(2, Math.max(1e-12, Math.min(1, length / used)));
      double place = octaves * GRID;
      int below = (int) place;
      double near = keptOverall(below, versions);
      return place == below
          ? near
          : near + (keptOverall(below + 1, versions) - near) * (place - below);
    }

    private double keptOverall(int point, int versions) {
      return overall.computeIfAbsent(
          ((long) versions << Integer.SIZE) + point,
          unknown ->
              kept(
                  new Window(first, first + used, used * FastMath.pow(2, -point / GRID)),
                  versions));
    }

    private double kept(Window window, int versions) {
      if (asked && byTime == null && to - from > 2 * enough) {
        byTime = IntStream.range(from, to).map(keys::requestAt).sorted().toArray();
      }
      asked = true;
      LossCount losses = new LossCount();
      if (byTime == null || window.to - window.from > used / 2) {
        for (int place = wideFrom; place < wideTo; place++) {
          count(place, window, versions, losses);
        }
      } else {
        int found = Arrays.binarySearch(byTime, (int) (window.from * positions.length));
        double end = window.to * positions.length;
        for (int i = found < 0 ? -found - 1 : found; i < byTime.length && byTime[i] <= end; i++) {
          count(places[byTime[i]], window, versions, losses);
        }
      }
      return losses.kept();
    }

    private void count(int place, Window window, int versions, LossCount losses) {
      boolean own = place >= from && place < to;
      if (positions[place] >= window.from && positions[place] < window.to && (own || !hot[place])) {
        losses.add(lost(place, window, versions), hot[place], own);
      }
    }
  }

  public InRange in(int fromKey, int toKey) {
    return new InRange(fromKey, toKey);
  }

  /**
   * The chance that a span of the wanted length, placed over the write, also holds the write that
   * replaces it. It is divided by the chance that the window does, as only then is that one seen.
   */
  private double lost(int place, Window window, int versions) {
    double gap = gaps[place] + (versions - 1.0) * spacings[place];
    if (counts[place] < versions || gap >= window.span || positions[place] + gap >= window.to) {
      return 0;
    }
    return (1 - gap / window.span) / (1 - gap / (window.to - window.from));
  }

  /** The time around a span that holds enough requests. */
  private record Window(double from, double to, double span) {}

  /** Counts overwritten writes: exactly for hot keys, and by the neighbours' mean for others. */
  private static final class LossCount {
    private int own;
    private int ownCold;
    private int cold;
    private double lostHot;
    private double lostCold;

    void add(double lost, boolean isHot, boolean isOwn) {
      own += isOwn ? 1 : 0;
      if (isHot) {
        lostHot += lost;
      } else {
        lostCold += lost;
        cold++;
        ownCold += isOwn ? 1 : 0;
      }
    }

    double kept() {
      double coldShare = lostCold / Math.max(1, cold);
      return Math.max(0, 1 - (own == 0 ? coldShare : (lostHot + ownCold * coldShare) / own));
    }
  }
}
