package regionsim.keys;

import org.jspecify.annotations.Nullable;
import regionsim.keys.model.RowRepeats;
import regionsim.keys.space.KeyTree;
import regionsim.keys.space.RangeShare;
import regionsim.keys.space.StepFunction;
import regionsim.keys.space.Survival;

/** The keys of a template in one range. */
final class TemplateRange implements RangeKeys {
  /** A quantile of interleaving keys is corrected to within this fraction, or this many times. */
  private static final double CLOSE = 1e-3;

  private static final int CORRECTIONS = 40;
  private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

  private static final int MANY = 8;

  private final TemplateSource source;
  private final KeyRange range;
  private final RangeShare[] components;

  /** The sum of many hot values' components, once a region has asked for its share. */
  private @Nullable StepFunction total;

  TemplateRange(TemplateSource source, KeyRange range, RangeShare[] components) {
    this.source = source;
    this.range = range;
    this.components = components;
  }

  @Override
  public double share(double ordinal) {
    if (total == null
        && components.length > MANY
        && source.model.trees().stream().anyMatch(KeyTree::rowsByLag)) {
      StepFunction.Builder sum = new StepFunction.Builder();
      for (double at = 0; at < Double.POSITIVE_INFINITY; at = nextEdge(at)) {
        sum.add(at, sumAt(at));
      }
      total = sum.build();
    }
    return total == null ? sumAt(ordinal) : total.at(ordinal);
  }

  private double sumAt(double ordinal) {
    double share = 0;
    for (RangeShare component : components) {
      share += component.steps().at(ordinal);
    }
    return share;
  }

  @Override
  public @Nullable DutyCycle dutyCycle(double ordinal) {
    return source.turns() && share(ordinal) > 0 ? source.dutyCycle(range, ordinal) : null;
  }

  @Override
  public double nextChange(double ordinal) {
    double share = share(ordinal);
    if (total != null) {
      return total.nextChange(ordinal);
    }
    double next = nextEdge(ordinal);
    // Where one component takes over from another, the share stays as it is.
    while (next < Double.POSITIVE_INFINITY && Math.abs(share(next) - share) <= 1e-12 * share) {
      next = nextEdge(next);
    }
    return next;
  }

  private double nextEdge(double ordinal) {
    double next = Double.POSITIVE_INFINITY;
    for (RangeShare component : components) {
      next = Math.min(next, component.steps().nextChange(ordinal));
    }
    return next;
  }

  @Override
  public double requests(Span span) {
    if (total != null) {
      return total.sum(span.from(), span.to());
    }
    double count = 0;
    for (RangeShare component : components) {
      count += component.steps().sum(span.from(), span.to());
    }
    return count;
  }

  @Override
  public Span trim(Span span) {
    double from = span.to();
    double to = span.from();
    for (RangeShare component : components) {
      double start = component.steps().firstAboveZero(span.from());
      if (start < span.to()) {
        from = Math.min(from, start);
        to = Math.max(to, component.end(span.to()));
      }
    }
    return from < to ? new Span(from, to) : new Span(span.from(), span.from());
  }

  @Override
  public double surviving(Span span, double writes, int versions) {
    RowRepeats repeats = source.repeats(versions);
    double offered = repeats == null ? 0 : requests(span);
    if (repeats == null || offered <= 0 || writes <= 0) {
      return writes;
    }
    Survival survival = repeats.survival(span.from(), span.to(), writes / offered, versions);
    double surviving = 0;
    for (RangeShare component : components) {
      surviving += component.surviving(span.from(), span.to(), survival);
    }
    return Math.min(writes, Math.max(versions, surviving * writes / offered));
  }

  @Override
  public RowKey quantile(Span span, double writes, int versions, double fraction) {
    double offered = requests(span);
    double accepted = offered > 0 && writes > 0 ? writes / offered : 1;
    return source.model.interleaves() && offered > 0
        ? select(span, accepted, versions, fraction)
        : source.estimate(range, span, accepted, versions, fraction);
  }

  @Override
  public RowKey smoothQuantile(Span span, double writes, int versions, double fraction) {
    double offered = requests(span);
    return source.estimate(range, span, offered > 0 ? writes / offered : 1, versions, fraction);
  }

  /** A quickselect over the range, for keys whose estimates are real but may be out of order. */
  private RowKey select(Span span, double accepted, int versions, double fraction) {
    double all = surviving(span, requests(span) * accepted, versions);
    double inside = all;
    double target = fraction * all;
    KeyRange window = range;
    for (int i = 0; i < CORRECTIONS && inside > CLOSE * all; i++) {
      // Aiming alone can creep towards a misplaced value; scattered pivots halve the window.
      double aim = i % 2 == 0 ? target / inside : (i * GOLDEN) % 1;
      RowKey pivot = source.estimate(window, span, accepted, versions, aim);
      if (!window.isDividedBy(pivot)) {
        continue;
      }
      RangeKeys lower = source.modelled(window.below(pivot));
      double below = lower.surviving(span, lower.requests(span) * accepted, versions);
      if (Math.abs(below - target) <= CLOSE * all) {
        return pivot;
      }
      window = below > target ? window.below(pivot) : window.from(pivot);
      inside = below > target ? below : inside - below;
      target -= below > target ? 0 : below;
    }
    return source.estimate(window, span, accepted, versions, target / inside);
  }
}
