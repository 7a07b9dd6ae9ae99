package regionsim.keys.space;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import regionsim.numeric.Bisection;

/** A part that follows from the ordinal alone, so that cutting it cuts the run into stretches. */
public final class MovingLevel implements KeyLevel {
  /** The part's bytes by ordinal, and its laps in order of time. */
  public record Track(LongFunction<String> bytes, List<MonotoneSegment> laps) {}

  private record Leg(Track track, MonotoneSegment lap, OrdinalRange stretch) {}

  private record Crossing(int lag, long lapStart, String bytes) {}

  private static final int REMEMBERED = 1 << 14;

  /** Among more laps than this, a quantile comes from so many evenly spaced requests. */
  private static final int MANY = 32;

  private static final int SAMPLES = 2048;

  private final List<Track> tracks;
  private final Map<Crossing, Long> crossings = new HashMap<>();
  private final BitSet widths = new BitSet();

  /** The laps in key order, if each has one value: a hashed hour has thousands. */
  private final List<MonotoneSegment> steps;

  /** One track for each lag, or one for them all. */
  public MovingLevel(List<Track> tracks) {
    this.tracks = tracks;
    tracks.forEach(track -> track.laps.forEach(lap -> widths.set(lap.first().length())));
    List<MonotoneSegment> laps = tracks.get(0).laps;
    boolean stepped = tracks.size() == 1 && laps.stream().allMatch(MonotoneSegment::isConstant);
    steps =
        stepped
            ? laps.stream().sorted(Comparator.comparing(MonotoneSegment::first)).toList()
            : List.of();
  }

  @Override
  public BitSet widths() {
    return widths;
  }

  @Override
  public double meanWidth() {
    List<MonotoneSegment> laps = tracks.get(0).laps;
    double sum = 0;
    for (MonotoneSegment lap : laps) {
      sum += (double) (lap.to() - lap.from()) * lap.first().length();
    }
    return sum / (double) laps.get(laps.size() - 1).to();
  }

  @Override
  public @Nullable RequestSet between(RequestSet cell, String from, @Nullable String to) {
    return during(cell, clip(candidates(cell.when(), from, to), from, to));
  }

  @Override
  public @Nullable RequestSet at(RequestSet cell, String value) {
    String next = value.concat("\0");
    List<Leg> legs = candidates(cell.when(), value, next);
    legs.removeIf(leg -> leg.lap.first().length() != value.length());
    return during(cell, clip(legs, value, next));
  }

  @Override
  public Pick pick(RequestSet cell, double fraction, @Nullable DoubleUnaryOperator kept) {
    List<Leg> legs = legs(cell.when());
    if (legs.size() > MANY && steps.isEmpty()) {
      return sample(cell, legs, fraction);
    }
    double target = fraction * requests(legs);
    // Laps interleave in key order, so this is a quickselect over them.
    while (legs.size() > 1) {
      Leg middle = legs.get(legs.size() / 2);
      String pivot = middle.track.bytes.apply((middle.stretch.from() + middle.stretch.to()) / 2);
      String next = pivot.concat("\0");
      List<Leg> below = clip(legs, "", pivot);
      List<Leg> equal = clip(legs, pivot, next);
      if (equal.isEmpty()) {
        // Only ids that are out of order within a millisecond can hide from their own search.
        return new Pick(pivot, cell.during(List.of(middle.stretch)), fraction);
      }
      if (target < requests(below)) {
        legs = below;
        continue;
      }
      target -= requests(below);
      legs = clip(legs, next, null);
      if (target < requests(equal) || legs.isEmpty()) {
        return new Pick(pivot, cell.during(stretches(equal)), target / requests(equal));
      }
      target -= requests(equal);
    }
    return pick(cell, legs.get(0), target);
  }

  private static Pick sample(RequestSet cell, List<Leg> legs, double fraction) {
    List<Pick> picks = new ArrayList<>();
    double step = requests(legs) / SAMPLES;
    double next = step / 2;
    for (Leg leg : legs) {
      OrdinalRange all = leg.stretch;
      for (; next < all.requests(); next += step) {
        long ordinal = Math.min(all.to() - 1, all.from() + (long) (next / all.weight()));
        RequestSet one = cell.during(List.of(all.within(ordinal, ordinal + 1)));
        picks.add(new Pick(leg.track.bytes.apply(ordinal), one, fraction));
      }
      next -= all.requests();
    }
    picks.sort(Comparator.comparing(Pick::value));
    return picks.get((int) (fraction * picks.size()));
  }

  private static Pick pick(RequestSet cell, Leg leg, double target) {
    OrdinalRange all = leg.stretch;
    double offset = target / all.weight();
    LongFunction<String> bytes = leg.track.bytes;
    double exact = leg.lap.rises() ? all.from() + offset : all.to() - offset;
    long ordinal = Math.max(all.from(), Math.min(all.to() - 1, (long) exact));
    String value = bytes.apply(ordinal);
    long to = 1 + Bisection.last(ordinal, all.to() - 1, ordinal, n -> bytes.apply(n).equals(value));
    long from =
        -Bisection.last(-ordinal, -all.from(), -ordinal, n -> bytes.apply(-n).equals(value));
    double into = leg.lap.rises() ? exact - from : to - exact;
    return new Pick(value, cell.during(List.of(all.within(from, to))), into / (to - from));
  }

  private List<Leg> candidates(List<OrdinalRange> when, String from, @Nullable String to) {
    if (steps.isEmpty() || when.size() > 1) {
      return legs(when);
    }
    int end = to == null ? steps.size() : stepsBelow(to);
    List<Leg> legs = new ArrayList<>();
    for (int i = stepsBelow(from); i < end; i++) {
      MonotoneSegment lap = steps.get(i);
      legs.add(new Leg(tracks.get(0), lap, when.get(0).within(lap.from(), lap.to())));
    }
    return legs;
  }

  private int stepsBelow(String bytes) {
    return (int)
        Bisection.first(0, steps.size(), i -> steps.get((int) i).first().compareTo(bytes) >= 0);
  }

  private List<Leg> legs(List<OrdinalRange> when) {
    List<Leg> legs = new ArrayList<>();
    for (OrdinalRange stretch : when) {
      Track track = tracks.get(tracks.size() == 1 ? 0 : stretch.lag());
      List<MonotoneSegment> laps = track.laps;
      int i = (int) Bisection.first(0, laps.size(), j -> laps.get((int) j).to() > stretch.from());
      for (; i < laps.size() && laps.get(i).from() < stretch.to(); i++) {
        MonotoneSegment lap = laps.get(i);
        legs.add(new Leg(track, lap, stretch.within(lap.from(), lap.to())));
      }
    }
    return legs;
  }

  private List<Leg> clip(List<Leg> legs, String from, @Nullable String to) {
    List<Leg> inside = new ArrayList<>();
    for (Leg leg : legs) {
      long enters = crossing(leg, from);
      long leaves = crossing(leg, to);
      OrdinalRange stretch =
          leg.lap.rises() ? leg.stretch.within(enters, leaves) : leg.stretch.within(leaves, enters);
      if (!stretch.isEmpty()) {
        inside.add(new Leg(leg.track, leg.lap, stretch));
      }
    }
    return inside;
  }

  /** The ordinal that parts the leg's values below the bytes from the others. */
  private long crossing(Leg leg, @Nullable String bytes) {
    boolean rises = leg.lap.rises();
    OrdinalRange stretch = leg.stretch;
    if (bytes == null || bytes.compareTo(leg.lap.greatest()) > 0) {
      return rises ? stretch.to() : stretch.from();
    }
    if (bytes.compareTo(leg.lap.least()) <= 0) {
      return rises ? stretch.from() : stretch.to();
    }
    LongPredicate past = n -> (leg.track.bytes.apply(n).compareTo(bytes) >= 0) == rises;
    if (tracks.size() == 1) {
      return Bisection.first(stretch.from(), stretch.to(), past);
    }
    // Hundreds of lags meet each boundary several times: from both sides, and at each depth.
    if (crossings.size() > REMEMBERED) {
      crossings.clear();
    }
    long inLap =
        crossings.computeIfAbsent(
            new Crossing(stretch.lag(), leg.lap.from(), bytes),
            unused -> Bisection.first(leg.lap.from(), leg.lap.to(), past));
    return Math.max(stretch.from(), Math.min(stretch.to(), inLap));
  }

  private static double requests(List<Leg> legs) {
    double sum = 0;
    for (Leg leg : legs) {
      sum += leg.stretch.requests();
    }
    return sum;
  }

  private static @Nullable RequestSet during(RequestSet cell, List<Leg> legs) {
    return legs.isEmpty() ? null : cell.during(stretches(legs));
  }

  private static List<OrdinalRange> stretches(List<Leg> legs) {
    List<OrdinalRange> when = new ArrayList<>(legs.size());
    legs.forEach(leg -> when.add(leg.stretch));
    return when;
  }
}
