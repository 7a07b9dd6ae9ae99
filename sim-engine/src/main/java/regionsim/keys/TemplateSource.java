package regionsim.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import regionsim.keys.model.KeyModel;
import regionsim.keys.model.RequestValues;
import regionsim.keys.model.RowRepeats;
import regionsim.keys.rows.RowModel;
import regionsim.keys.space.KeySubtree;
import regionsim.keys.space.KeyTree;
import regionsim.keys.space.Quantiles;
import regionsim.keys.space.RangeShare;
import regionsim.keys.space.SlotTrees;
import regionsim.keys.space.Survival;
import regionsim.keys.template.ParsedTemplate;

/** The keys of a template over one run. */
final class TemplateSource implements KeySource {
  final KeyModel model;
  private final long requests;
  private final boolean moves;
  private final Supplier<RowModel> makeRows;
  private final ParsedTemplate layout;
  private final RequestValues values;

  /** The first turns of a quickly turning key, followed one by one. */
  private final @Nullable TemplateSource opening;

  /** The run's own turns, if its past has too many to follow and they could block a region. */
  private final @Nullable TemplateSource present;

  private final RowLengths lengths;

  private @Nullable RowModel rows;

  /** Only the last range's subtrees are cached, since a split asks one range for many quantiles. */
  private volatile @Nullable Subtrees last;

  private record Subtrees(KeyRange range, List<KeySubtree> all) {}

  /** A part is followed at any pace if a round of it has {@code burst} requests. */
  TemplateSource(
      ParsedTemplate layout, RequestValues values, double burst, Supplier<RowModel> makeRows) {
    this.layout = layout;
    this.values = values;
    this.makeRows = makeRows;
    model = HotCombinations.model(layout, values, burst);
    requests = values.schedule().requests();
    // Existing data has had its first turns long ago.
    boolean opens = burst > 0 && model.opening() > 0 && values.schedule().past() == 0;
    opening = opens ? new TemplateSource(layout, values.until(model.opening()), 0, makeRows) : null;
    present =
        burst > 0 && model.outgrown() >= burst && values.schedule().past() > 0
            ? new TemplateSource(layout, values.withoutPast(), 0, makeRows)
            : null;
    lengths = new RowLengths(layout, values, model.rowLength());
    moves = opens || present != null || model.trees().stream().anyMatch(KeyTree::moves);
  }

  private TemplateSource(TemplateSource original) {
    layout = original.layout;
    values = original.values;
    makeRows = original.makeRows;
    model = original.model;
    requests = original.requests;
    opening = original.opening;
    present = original.present;
    lengths = original.lengths;
    moves = original.moves;
  }

  @Override
  public TemplateSource forAnotherRun() {
    return new TemplateSource(this);
  }

  @Override
  public boolean moves() {
    return moves;
  }

  @Override
  public double meanLength() {
    return model.meanLength();
  }

  @Override
  public double rowLength() {
    return model.rowLength();
  }

  @Override
  public double rowLength(Span span, RangeKeys range) {
    return lengths.in(span, range);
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
    if (opening != null && opening.requests >= requests) {
      return opening.modelled(range);
    }
    RangeKeys mean = modelled(range);
    if (present != null) {
      return new OpeningRange(
          mean, Math.floor(values.schedule().past()), present.modelled(range), mean);
    }
    return opening == null
        ? mean
        : new OpeningRange(opening.modelled(range), (double) opening.requests, mean, mean);
  }

  /** The range by this source's own model, apart from any opening. */
  TemplateRange modelled(KeyRange range) {
    return new TemplateRange(
        this, range, RangeShare.of(subtrees(range), requests, model.repeats() != null));
  }

  @Override
  public boolean turns() {
    return model.slots() != null;
  }

  @Override
  public TemplateSource following(double burst) {
    return model.burst() < burst ? this : new TemplateSource(layout, values, burst, makeRows);
  }

  @Override
  public boolean cannotFollow(double burst) {
    return (present == null ? model : present.model).outgrown() >= burst;
  }

  @Nullable DutyCycle dutyCycle(KeyRange range, double ordinal) {
    SlotTrees slots = model.slots();
    if (slots == null || !slots.divides(subtrees(range))) {
      return null;
    }
    String end = range.end().isEmpty() ? null : range.end().toChars();
    double[] shares =
        slots.shares(range.start().toChars(), end, (long) Math.min(requests - 1.0, ordinal));
    return new DutyCycle(shares, slots.length(), slots.origin(), slots.timed());
  }

  /** Returns null if no write replaces another. */
  @Nullable RowRepeats repeats(int versions) {
    return versions == RangeKeys.ALL_VERSIONS ? null : model.repeats();
  }

  /** A quantile that takes the order of the parts' values for the order of the keys. */
  RowKey estimate(KeyRange range, Span span, double accepted, int versions, double fraction) {
    RowRepeats repeats = repeats(versions);
    Survival survival =
        repeats == null ? null : repeats.survival(span.from(), span.to(), accepted, versions);
    long from = Math.min(requests - 1, (long) span.from());
    long to = Math.max(from + 1, (long) Math.ceil(span.to()));
    String found = new Quantiles(from, to, survival).find(subtrees(range), fraction);
    if (found == null) {
      found = new Quantiles(0, requests, null).find(subtrees(range), fraction);
    }
    RowKey key = found == null ? range.start() : RowKey.ofChars(found);
    return range.isDividedBy(key) ? key : range.start();
  }

  private List<KeySubtree> subtrees(KeyRange range) {
    Subtrees known = last;
    if (known == null || !range.equals(known.range)) {
      String end = range.end().isEmpty() ? null : range.end().toChars();
      known = new Subtrees(range, new ArrayList<>());
      for (KeyTree tree : model.trees()) {
        known.all.addAll(tree.subtrees(range.start().toChars(), end));
      }
      last = known;
    }
    return known.all;
  }
}
