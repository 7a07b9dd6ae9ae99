package regionsim.keys;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import regionsim.keys.rows.RowModel;
import regionsim.keys.space.StepFunction;
import regionsim.keys.trace.Passes;
import regionsim.keys.trace.Rewrites;
import regionsim.keys.trace.ShareNode;
import regionsim.keys.trace.SortedKeys;

/** The keys of a trace over one run. */
final class TraceSource implements KeySource {
  private final SortedKeys keys;
  private final Rewrites rewrites;
  private final Passes passes;
  private final double meanLength;
  private final ShareNode root;
  private final Supplier<RowModel> makeRows;
  private @Nullable RowModel rows;

  /** A split asks for many quantiles of one file, whose searches take mostly the same turns. */
  private final Map<Integer, Double> lowerShares = new HashMap<>();

  private @Nullable Search lastSearch;

  private record Search(int from, int to, Span span, double accepted, int versions) {}

  TraceSource(
      SortedKeys keys,
      Rewrites rewrites,
      Passes passes,
      double meanLength,
      Supplier<RowModel> makeRows) {
    this.makeRows = makeRows;
    this.keys = keys;
    this.rewrites = rewrites;
    this.passes = passes;
    this.meanLength = meanLength;
    root = new ShareNode(keys, passes);
  }

  @Override
  public boolean moves() {
    return true;
  }

  @Override
  public double meanLength() {
    return meanLength;
  }

  @Override
  public RowModel rows() {
    if (rows == null) {
      rows = makeRows.get();
    }
    return rows;
  }

  @Override
  public RangeKeys in(KeyRange range) {
    int to = range.end().isEmpty() ? keys.count() : keys.below(range.end().toChars());
    return new Range(range.start(), keys.below(range.start().toChars()), to);
  }

  private synchronized RowKey quantile(Search search, double fraction) {
    if (!search.equals(lastSearch)) {
      lowerShares.clear();
      lastSearch = search;
    }
    int from = search.from;
    int to = search.to;
    double rest = fraction;
    while (to - from > 1) {
      int middle = (from + to) >>> 1;
      Double lower = lowerShares.get(middle);
      if (lower == null) {
        double below = weight(search, from, middle);
        double all = below + weight(search, middle, to);
        lower = all > 0 ? below / all : 0.5;
        lowerShares.put(middle, lower);
      }
      if (rest < lower || lower == 1) {
        rest /= lower;
        to = middle;
      } else {
        rest = (rest - lower) / (1 - lower);
        from = middle;
      }
    }
    return RowKey.ofChars(keys.key(from));
  }

  private double weight(Search search, int from, int to) {
    Range part = new Range(RowKey.EMPTY, from, to);
    double writes = part.requests(search.span) * search.accepted;
    return part.surviving(search.span, writes, search.versions);
  }

  /** The sample's distinct keys from one index up to another. */
  private final class Range implements RangeKeys {
    private final RowKey start;
    private final int from;
    private final int to;
    private final StepFunction shares;
    private Rewrites.@Nullable InRange written;

    Range(RowKey start, int from, int to) {
      this.start = start;
      this.from = from;
      this.to = to;
      shares = root.shareOf(from, to);
    }

    @Override
    public double share(double ordinal) {
      return shares.at(ordinal);
    }

    @Override
    public double nextChange(double ordinal) {
      return shares.nextChange(ordinal);
    }

    @Override
    public double requests(Span span) {
      return span.length() > 0 ? shares.sum(span.from(), span.to()) : 0;
    }

    @Override
    public Span trim(Span span) {
      double first = shares.firstAboveZero(span.from());
      double last = shares.lastAboveZero(span.to());
      return first < last ? new Span(first, last) : new Span(span.from(), span.from());
    }

    @Override
    public double surviving(Span span, double writes, int versions) {
      double offered = requests(span);
      if (versions == ALL_VERSIONS || offered <= 0 || writes <= 0 || !rewrites.any()) {
        return writes;
      }
      // Fewer writes than were offered are taken for those of a shorter time.
      double length = trim(span).length() * writes / offered / passes.length();
      double copies = passes.sameRows() ? passes.scale() * Math.max(1, length) : 1;
      int originals = (int) Math.ceil(versions / copies);
      written = written == null ? rewrites.in(from, to) : written;
      double share =
          written.surviving(passes.phase(trim(span).from()), length, originals)
              * Math.min(1, versions / (originals * copies));
      return Math.min(writes, Math.max(versions, writes * share));
    }

    @Override
    public RowKey quantile(Span span, double writes, int versions, double fraction) {
      double offered = requests(span);
      double accepted = offered > 0 && writes > 0 ? writes / offered : 1;
      return from < to
          ? TraceSource.this.quantile(new Search(from, to, span, accepted, versions), fraction)
          : start;
    }
  }
}
