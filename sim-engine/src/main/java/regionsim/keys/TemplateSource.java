package regionsim.keys;

import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.keys.model.KeyModel;
import regionsim.keys.model.Repeats;
import regionsim.keys.space.Box;
import regionsim.keys.space.KeyTree;
import regionsim.keys.space.Layer;
import regionsim.keys.space.Quantiles;
import regionsim.keys.space.Survival;

/** The keys of a template over one run. */
final class TemplateSource implements KeySource {
  private final KeyTree tree;
  private final @Nullable Repeats repeats;
  private final long requests;
  private final boolean moves;

  /** A split asks one range for many quantiles; keeping every range's boxes would cost too much. */
  private @Nullable KeyRange lastRange;

  private List<Box> lastBoxes = List.of();

  TemplateSource(KeyModel model, long requests) {
    this.tree = model.tree();
    this.repeats = model.repeats();
    this.requests = requests;
    this.moves = tree.moves();
  }

  @Override
  public boolean moves() {
    return moves;
  }

  @Override
  public double meanLength() {
    return tree.meanLength();
  }

  @Override
  public RangeKeys in(KeyRange range) {
    return new Range(range, Layer.of(boxes(range), requests, repeats != null));
  }

  private List<Box> boxes(KeyRange range) {
    if (!range.equals(lastRange)) {
      String end = range.end().isEmpty() ? null : range.end().toChars();
      lastBoxes = tree.boxes(range.start().toChars(), end);
      lastRange = range;
    }
    return lastBoxes;
  }

  private final class Range implements RangeKeys {
    private final KeyRange range;
    private final Layer[] layers;

    Range(KeyRange range, Layer[] layers) {
      this.range = range;
      this.layers = layers;
    }

    @Override
    public double share(double ordinal) {
      double share = 0;
      for (Layer layer : layers) {
        share += layer.share(ordinal);
      }
      return share;
    }

    @Override
    public double nextChange(double ordinal) {
      double share = share(ordinal);
      double next = nextEdge(ordinal);
      // Where one layer takes over from another, the share stays as it is.
      while (next < Double.POSITIVE_INFINITY && Math.abs(share(next) - share) <= 1e-12 * share) {
        next = nextEdge(next);
      }
      return next;
    }

    private double nextEdge(double ordinal) {
      double next = Double.POSITIVE_INFINITY;
      for (Layer layer : layers) {
        next = Math.min(next, layer.nextChange(ordinal));
      }
      return next;
    }

    @Override
    public double requests(Span span) {
      double count = 0;
      for (Layer layer : layers) {
        count += layer.requests(span.from(), span.to());
      }
      return count;
    }

    @Override
    public Span trim(Span span) {
      double from = span.to();
      double to = span.from();
      for (Layer layer : layers) {
        double start = layer.start(span.from());
        if (start < span.to()) {
          from = Math.min(from, start);
          to = Math.max(to, layer.end(span.to()));
        }
      }
      return from < to ? new Span(from, to) : new Span(span.from(), span.from());
    }

    @Override
    public double surviving(Span span, double writes, int versions) {
      double offered = repeats == null ? 0 : requests(span);
      if (repeats == null || offered <= 0 || writes <= 0) {
        return writes;
      }
      Survival survival = repeats.survival(span.from(), span.to(), writes / offered, versions);
      double surviving = 0;
      for (Layer layer : layers) {
        surviving += layer.surviving(span.from(), span.to(), survival);
      }
      return Math.min(writes, surviving * writes / offered);
    }

    @Override
    public RowKey quantile(Span span, double writes, int versions, double fraction) {
      double offered = requests(span);
      double accepted = offered > 0 && writes > 0 ? writes / offered : 1;
      Survival survival =
          repeats == null ? null : repeats.survival(span.from(), span.to(), accepted, versions);
      long from = Math.min(requests - 1, (long) span.from());
      long to = Math.max(from + 1, (long) Math.ceil(span.to()));
      String found = new Quantiles(tree, from, to, survival).find(boxes(range), fraction);
      if (found == null) {
        found = new Quantiles(tree, 0, requests, survival).find(boxes(range), fraction);
      }
      RowKey key = found == null ? range.start() : RowKey.ofChars(found);
      return range.isDividedBy(key) ? key : range.start();
    }
  }
}
