package regionsim.keys.space;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import regionsim.numeric.Bisection;

/** A part that follows from the ordinal alone, so that a range of its values is a set of times. */
public final class MovingLevel implements KeyLevel {
  /** The part's bytes by ordinal, and its segments in order of time. */
  public record Trajectory(LongFunction<String> bytes, List<MonotoneSegment> segments) {
    public static Trajectory constant(String bytes, long end) {
      return new Trajectory(n -> bytes, List.of(new MonotoneSegment(0, end, bytes, bytes)));
    }
  }

  /** The requests of a range of ordinals that fall in one segment. */
  private record Slice(Trajectory trajectory, MonotoneSegment segment, OrdinalRange range) {
    /** How far into the segment an ordinal lies, if it divides the slice. */
    double placeOf(long ordinal, double otherwise) {
      return ordinal > range.from() && ordinal < range.to()
          ? (ordinal - segment.from()) / (double) (segment.to() - segment.from())
          : otherwise;
    }
  }

  private record Crossing(int lag, long segmentStart, String bytes) {}

  private static final int REMEMBERED = 1 << 14;

  /** Among more segments than this, a quantile comes from evenly spaced samples. */
  private static final int MANY = 32;

  private static final int SAMPLES = 2048;

  private final List<Trajectory> trajectories;
  private final Map<Crossing, Long> crossings = new ConcurrentHashMap<>();
  private final BitSet widths = new BitSet();

  /**
   * Each trajectory's segments in key order, if all have one value: a hashed hour has thousands.
   */
  private final List<List<MonotoneSegment>> steps;

  /** The lags in key order, if there are many and each has one value all along. */
  private final int[] lagsByKey;

  /** Takes one trajectory for each lag, or fewer that the lags take in turn. */
  public MovingLevel(List<Trajectory> trajectories) {
    this.trajectories = trajectories;
    trajectories.forEach(
        trajectory -> trajectory.segments.forEach(segment -> widths.set(segment.first().length())));
    boolean stepped =
        trajectories.stream()
            .allMatch(each -> each.segments.stream().allMatch(MonotoneSegment::isConstant));
    boolean fixed =
        stepped
            && trajectories.size() > MANY
            && trajectories.stream().allMatch(each -> each.segments.size() == 1);
    lagsByKey =
        IntStream.range(0, fixed ? trajectories.size() : 0)
            .boxed()
            .sorted(Comparator.comparing(this::valueOf))
            .mapToInt(Integer::intValue)
            .toArray();
    Comparator<MonotoneSegment> byKey = Comparator.comparing(MonotoneSegment::first);
    steps =
        stepped && !fixed
            ? trajectories.stream()
                .map(each -> each.segments.stream().sorted(byKey).toList())
                .toList()
            : List.of();
  }

  @Override
  public BitSet widths() {
    return widths;
  }

  @Override
  public double meanWidth() {
    List<MonotoneSegment> segments = trajectories.get(0).segments;
    double sum = 0;
    for (MonotoneSegment segment : segments) {
      sum += (double) (segment.to() - segment.from()) * segment.first().length();
    }
    return sum / (double) segments.get(segments.size() - 1).to();
  }

  @Override
  public @Nullable RequestSet between(RequestSet set, String from, @Nullable String to) {
    if (isMoment(set.when())) {
      return atMoment(set, from, to, value -> true);
    }
    return during(set, clip(candidates(set.when(), from, to), from, to));
  }

  @Override
  public @Nullable RequestSet at(RequestSet set, String value) {
    String next = value.concat("\0");
    if (isMoment(set.when())) {
      return atMoment(set, value, next, value::equals);
    }
    List<Slice> slices = candidates(set.when(), value, next);
    slices.removeIf(slice -> slice.segment.first().length() != value.length());
    return during(set, clip(slices, value, next));
  }

  @Override
  public Pick pick(RequestSet set, double fraction, @Nullable DoubleUnaryOperator kept) {
    List<Slice> slices = slices(set.when());
    if (slices.size() > MANY && (steps.isEmpty() || trajectories.size() > 1)) {
      return sample(set, slices, fraction);
    }
    double target = fraction * requests(slices);
    // Segments interleave in key order, so this is a quickselect over them.
    while (slices.size() > 1) {
      Slice middle = slices.get(slices.size() / 2);
      String pivot = middle.trajectory.bytes.apply((middle.range.from() + middle.range.to()) / 2);
      String next = pivot.concat("\0");
      List<Slice> below = clip(slices, "", pivot);
      List<Slice> equal = clip(slices, pivot, next);
      if (equal.isEmpty()) {
        // Only ids that are out of order within a millisecond can hide from their own search.
        return new Pick(pivot, set.during(List.of(middle.range)), fraction);
      }
      if (target < requests(below)) {
        slices = below;
        continue;
      }
      target -= requests(below);
      slices = clip(slices, next, null);
      if (target < requests(equal) || slices.isEmpty()) {
        return new Pick(pivot, set.during(ranges(equal)), target / requests(equal));
      }
      target -= requests(equal);
    }
    return pick(set, slices.get(0), target);
  }

  private static Pick sample(RequestSet set, List<Slice> slices, double fraction) {
    List<Pick> picks = new ArrayList<>();
    double step = requests(slices) / SAMPLES;
    double next = step / 2;
    for (Slice slice : slices) {
      OrdinalRange all = slice.range;
      for (; next < all.requests(); next += step) {
        long ordinal = Math.min(all.to() - 1, all.from() + (long) (next / all.weight()));
        RequestSet one = set.during(List.of(all.within(ordinal, ordinal + 1)));
        picks.add(new Pick(slice.trajectory.bytes.apply(ordinal), one, fraction));
      }
      next -= all.requests();
    }
    picks.sort(Comparator.comparing(Pick::value));
    return picks.get((int) (fraction * picks.size()));
  }

  private static Pick pick(RequestSet set, Slice slice, double target) {
    OrdinalRange all = slice.range;
    double offset = target / all.weight();
    LongFunction<String> bytes = slice.trajectory.bytes;
    double exact = slice.segment.rises() ? all.from() + offset : all.to() - offset;
    long ordinal = Math.max(all.from(), Math.min(all.to() - 1, (long) exact));
    String value = bytes.apply(ordinal);
    long to = 1 + Bisection.last(ordinal, all.to() - 1, ordinal, n -> bytes.apply(n).equals(value));
    long from =
        -Bisection.last(-ordinal, -all.from(), -ordinal, n -> bytes.apply(-n).equals(value));
    double into = slice.segment.rises() ? exact - from : to - exact;
    return new Pick(value, set.during(List.of(all.within(from, to))), into / (to - from));
  }

  /** Whether the ranges are those of one request, in several lags or slots of a duty cycle. */
  private static boolean isMoment(List<OrdinalRange> when) {
    if (when instanceof SlotTrees.Moment) {
      return true;
    }
    long ordinal = when.get(0).from();
    for (OrdinalRange range : when) {
      if (range.from() != ordinal || range.to() != ordinal + 1) {
        return false;
      }
    }
    return when.size() > 1;
  }

  /** Each trajectory has one value at a moment, so nothing has to be searched for. */
  private @Nullable RequestSet atMoment(
      RequestSet set, String from, @Nullable String to, Predicate<String> wanted) {
    List<OrdinalRange> when = set.when();
    List<OrdinalRange> inside = new ArrayList<>();
    if (when instanceof SlotTrees.Moment && when.size() == lagsByKey.length) {
      int end = to == null ? lagsByKey.length : lagsBelow(to);
      for (int i = lagsBelow(from); i < end; i++) {
        if (wanted.test(valueOf(lagsByKey[i]))) {
          inside.add(when.get(lagsByKey[i]));
        }
      }
    } else {
      BitSet tried = new BitSet();
      BitSet fits = new BitSet();
      for (OrdinalRange range : when) {
        int lag = range.lag() % trajectories.size();
        if (!tried.get(lag)) {
          String value = trajectories.get(lag).bytes.apply(range.from());
          tried.set(lag);
          fits.set(
              lag,
              value.compareTo(from) >= 0
                  && (to == null || value.compareTo(to) < 0)
                  && wanted.test(value));
        }
        if (fits.get(lag)) {
          inside.add(range);
        }
      }
    }
    return inside.isEmpty() ? null : set.during(inside);
  }

  private List<Slice> candidates(List<OrdinalRange> when, String from, @Nullable String to) {
    // One moment, or many short spans, are found sooner by time than by key.
    boolean moment = when.get(0).to() - when.get(0).from() == 1;
    if (steps.isEmpty() || moment || when.size() > steps.size()) {
      return slices(when);
    }
    List<Slice> slices = new ArrayList<>();
    for (OrdinalRange range : when) {
      int lag = range.lag() % steps.size();
      List<MonotoneSegment> sorted = steps.get(lag);
      int end = to == null ? sorted.size() : stepsBelow(sorted, to);
      for (int i = stepsBelow(sorted, from); i < end; i++) {
        MonotoneSegment segment = sorted.get(i);
        slices.add(
            new Slice(trajectories.get(lag), segment, range.within(segment.from(), segment.to())));
      }
    }
    return slices;
  }

  private int lagsBelow(String bytes) {
    return (int)
        Bisection.first(
            0, lagsByKey.length, i -> valueOf(lagsByKey[(int) i]).compareTo(bytes) >= 0);
  }

  private String valueOf(int lag) {
    return trajectories.get(lag).segments.get(0).first();
  }

  private static int stepsBelow(List<MonotoneSegment> sorted, String bytes) {
    return (int)
        Bisection.first(0, sorted.size(), i -> sorted.get((int) i).first().compareTo(bytes) >= 0);
  }

  private List<Slice> slices(List<OrdinalRange> when) {
    List<Slice> slices = new ArrayList<>();
    for (OrdinalRange range : when) {
      Trajectory trajectory = trajectories.get(range.lag() % trajectories.size());
      List<MonotoneSegment> segments = trajectory.segments;
      int i =
          (int) Bisection.first(0, segments.size(), j -> segments.get((int) j).to() > range.from());
      for (; i < segments.size() && segments.get(i).from() < range.to(); i++) {
        MonotoneSegment segment = segments.get(i);
        slices.add(new Slice(trajectory, segment, range.within(segment.from(), segment.to())));
      }
    }
    return slices;
  }

  private List<Slice> clip(List<Slice> slices, String from, @Nullable String to) {
    List<Slice> inside = new ArrayList<>();
    // A part that comes round again crosses a boundary at about the same place each time.
    double entersAt = Double.NaN;
    double leavesAt = Double.NaN;
    for (Slice slice : slices) {
      long enters = crossing(slice, from, entersAt);
      long leaves = crossing(slice, to, leavesAt);
      if (slices.size() > MANY) {
        entersAt = slice.placeOf(enters, entersAt);
        leavesAt = slice.placeOf(leaves, leavesAt);
      }
      OrdinalRange range =
          slice.segment.rises()
              ? slice.range.within(enters, leaves)
              : slice.range.within(leaves, enters);
      if (!range.isEmpty()) {
        inside.add(new Slice(slice.trajectory, slice.segment, range));
      }
    }
    return inside;
  }

  /** The ordinal that parts the slice's values below the bytes from the others. */
  private long crossing(Slice slice, @Nullable String bytes, double likelyPlace) {
    boolean rises = slice.segment.rises();
    OrdinalRange range = slice.range;
    if (bytes == null || bytes.compareTo(slice.segment.greatest()) > 0) {
      return rises ? range.to() : range.from();
    }
    if (bytes.compareTo(slice.segment.least()) <= 0) {
      return rises ? range.from() : range.to();
    }
    LongPredicate past = n -> (slice.trajectory.bytes.apply(n).compareTo(bytes) >= 0) == rises;
    if (trajectories.size() == 1 && !Double.isNaN(likelyPlace) && !range.isEmpty()) {
      long start = slice.segment.from();
      long likely = start + Math.round(likelyPlace * (double) (slice.segment.to() - start));
      long hint = Math.max(range.from(), Math.min(range.to(), likely));
      return Bisection.last(
          range.from(), range.to(), hint, n -> n == range.from() || !past.test(n - 1));
    }
    if (trajectories.size() == 1) {
      return Bisection.first(range.from(), range.to(), past);
    }
    // Hundreds of lags meet each boundary several times: from both sides, and at each depth.
    if (crossings.size() > REMEMBERED) {
      crossings.clear();
    }
    long inSegment =
        crossings.computeIfAbsent(
            new Crossing(range.lag(), slice.segment.from(), bytes),
            unused -> Bisection.first(slice.segment.from(), slice.segment.to(), past));
    return Math.max(range.from(), Math.min(range.to(), inSegment));
  }

  private static double requests(List<Slice> slices) {
    double sum = 0;
    for (Slice slice : slices) {
      sum += slice.range.requests();
    }
    return sum;
  }

  private static @Nullable RequestSet during(RequestSet set, List<Slice> slices) {
    return slices.isEmpty() ? null : set.during(ranges(slices));
  }

  private static List<OrdinalRange> ranges(List<Slice> slices) {
    List<OrdinalRange> when = new ArrayList<>(slices.size());
    slices.forEach(slice -> when.add(slice.range));
    return when;
  }
}
