package regionsim.keys.space;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import regionsim.numeric.Bisection;

/** Finds the key with a given fraction of a range's surviving writes below it. */
public final class Quantiles {
  /** Keeps a fraction off the very edges, where rounding could leave the range. */
  private static final double MARGIN = 1e-9;

  private final @Nullable Survival survival;
  private final long from;
  private final long to;

  /** Covers the writes between two ordinals; {@code survival} is null if no row repeats. */
  public Quantiles(long from, long to, @Nullable Survival survival) {
    this.from = from;
    this.to = to;
    this.survival = survival;
  }

  /** Returns the key, or null if the subtrees hold none of the writes. */
  public @Nullable String find(List<KeySubtree> subtrees, double fraction) {
    List<List<OrdinalRange>> whens = new ArrayList<>();
    double[] before = new double[subtrees.size() + 1];
    int last = -1;
    for (int i = 0; i < subtrees.size(); i++) {
      whens.add(weigh(subtrees.get(i)));
      double surviving = 0;
      for (OrdinalRange range : whens.get(i)) {
        surviving += range.requests() * subtrees.get(i).set.share();
      }
      before[i + 1] = before[i] + surviving;
      last = before[i + 1] > before[i] ? i : last;
    }
    if (last < 0) {
      return null;
    }
    double target = inside(fraction) * before[subtrees.size()];
    int i = Math.min(last, Bisection.floor(before, target));
    return descend(
        subtrees.get(i), whens.get(i), (target - before[i]) / (before[i + 1] - before[i]));
  }

  private String descend(KeySubtree subtree, List<OrdinalRange> when, double fraction) {
    StringBuilder key = new StringBuilder(subtree.prefix);
    double[] pieces = pieces(when);
    KeyLevel.Pick pick = new KeyLevel.Pick("", subtree.set.during(when), fraction);
    List<KeyLevel> levels = subtree.tree.levels();
    for (KeyLevel level : levels.subList(subtree.depth, levels.size())) {
      pick = level.pick(pick.set(), inside(pick.fraction()), kept(pieces, pick.set().when()));
      key.append(pick.value());
    }
    return key.toString();
  }

  /** The subtree's ordinals within the span, weighted by the fraction that survives. */
  private List<OrdinalRange> weigh(KeySubtree subtree) {
    List<OrdinalRange> within = within(subtree.set.when(), from, to, 1);
    if (survival == null || within.isEmpty()) {
      return within;
    }
    List<OrdinalRange> weighed = new ArrayList<>();
    for (List<OrdinalRange> when : OrdinalRange.byLag(within)) {
      double[] pieces = pieces(when);
      for (int i = 1; i < pieces.length; i++) {
        double kept =
            subtree
                .rows(when.get(0))
                .mean(survival.kept(pieces[i - 1], pieces[i], when.get(0).lag()));
        weighed.addAll(within(when, Math.round(pieces[i - 1]), Math.round(pieces[i]), kept));
      }
    }
    return weighed;
  }

  private double[] pieces(List<OrdinalRange> when) {
    if (survival == null) {
      return new double[0];
    }
    OrdinalRange only = when.get(0);
    return when.size() == 1
        ? survival.pieces((double) only.from(), (double) only.to())
        : survival.pieces((double) from, (double) to);
  }

  /** What survives in the piece that holds the most requests; null if nearly everything does. */
  private @Nullable DoubleUnaryOperator kept(double[] pieces, List<OrdinalRange> when) {
    if (survival == null) {
      return null;
    }
    OrdinalRange longest =
        Collections.max(when, Comparator.comparingDouble(OrdinalRange::requests));
    double middle = (longest.from() + longest.to()) / 2.0;
    int i = Math.min(pieces.length - 2, Bisection.floor(pieces, middle));
    // Among a handful of requests it makes no difference which rows repeat.
    boolean handful = when.size() == 1 && longest.to() - longest.from() < (to - from) * 1e-4;
    return handful ? null : survival.kept(pieces[i], pieces[i + 1], longest.lag());
  }

  private static List<OrdinalRange> within(
      List<OrdinalRange> when, long start, long end, double factor) {
    List<OrdinalRange> inside = new ArrayList<>();
    for (OrdinalRange range : when) {
      OrdinalRange part = range.within(start, end);
      if (!part.isEmpty()) {
        inside.add(new OrdinalRange(part.from(), part.to(), part.lag(), part.weight() * factor));
      }
    }
    return inside;
  }

  private static double inside(double fraction) {
    return fraction > MARGIN ? Math.min(1 - MARGIN, fraction) : MARGIN;
  }
}
