package regionsim.keys;

import org.jspecify.annotations.Nullable;

/** The keys in one range of a template whose fields gain values. */
final class GrowingRange implements RangeKeys {
  /** A quantile is corrected to within this fraction, or this many times. */
  private static final double CLOSE = 5e-3;

  private static final int CORRECTIONS = 16;

  private final GrowingSource source;
  private final KeyRange range;
  private final @Nullable RangeKeys[] byStage;

  GrowingRange(GrowingSource source, KeyRange range) {
    this.source = source;
    this.range = range;
    byStage = new RangeKeys[source.stages.size()];
  }

  @Override
  public double share(double ordinal) {
    return in(source.stageOf(ordinal)).share(ordinal);
  }

  @Override
  public @Nullable DutyCycle dutyCycle(double ordinal) {
    return in(source.stageOf(ordinal)).dutyCycle(ordinal);
  }

  @Override
  public double nextChange(double ordinal) {
    int stage = source.stageOf(ordinal);
    return Math.min(source.end(stage), in(stage).nextChange(ordinal));
  }

  @Override
  public double requests(Span span) {
    double requests = 0;
    for (int stage = source.stageOf(span.from()), last = lastStage(span); stage <= last; stage++) {
      requests += in(stage).requests(within(stage, span));
    }
    return requests;
  }

  @Override
  public Span trim(Span span) {
    int first = source.stageOf(span.from());
    int last = lastStage(span);
    while (first <= last && trimmed(first, span).length() <= 0) {
      first++;
    }
    while (last > first && trimmed(last, span).length() <= 0) {
      last--;
    }
    return first > last
        ? new Span(span.from(), span.from())
        : new Span(trimmed(first, span).from(), trimmed(last, span).to());
  }

  /**
   * The values that join in one stage are written from then on. Their rows are those of that
   * stage's model less those of the one before, if each value gets that many writes in both.
   */
  @Override
  public double surviving(Span whole, double writes, int versions) {
    Span span = trim(whole);
    int first = source.stageOf(span.from());
    int last = lastStage(span);
    if (first >= last) {
      return in(first).surviving(span, writes, versions);
    }
    if (writes <= 0 || source.model(first).repeats(versions) == null) {
      return writes;
    }
    double accepted = writes / requests(span);
    double perValue = 0;
    double written = 0;
    double kept = 0;
    for (int stage = last; stage >= first; stage--) {
      Span since = new Span(within(stage, span).from(), span.to());
      perValue += accepted * within(stage, span).length() / source.stages.get(stage).size();
      for (int model = stage; model >= Math.max(first, stage - 1); model--) {
        double sign = model == stage ? 1 : -1;
        double own =
            in(model).requests(since) * perValue * source.stages.get(model).size() / since.length();
        written += sign * own;
        kept += sign * in(model).surviving(since, own, versions);
      }
    }
    // Under a narrow hash new values fall on old rows, which the sum counts twice.
    double most = in(last).surviving(span, writes, versions);
    return written > 0 ? Math.min(most, Math.max(versions, writes * kept / written)) : writes;
  }

  /** The last stage has all the values, so the key is one of its quantiles, found by secants. */
  @Override
  public RowKey quantile(Span whole, double writes, int versions, double fraction) {
    Span trimmed = trim(whole);
    Span span = trimmed.length() > 0 ? trimmed : whole;
    RangeKeys all = in(lastStage(span));
    RowKey key = all.quantile(span, writes, versions, fraction);
    double offered = requests(span);
    if (source.stageOf(span.from()) >= lastStage(span) || offered <= 0 || writes <= 0) {
      return key;
    }
    double total = surviving(span, writes, versions);
    Point low = new Point(0, 0);
    Point high = new Point(1, 1);
    double aim = fraction;
    for (int i = 0; i < CORRECTIONS; i++) {
      RangeKeys lower = source.in(range.below(key));
      double below =
          range.isDividedBy(key)
              ? lower.surviving(span, lower.requests(span) * writes / offered, versions) / total
              : 0;
      if (Math.abs(below - fraction) <= CLOSE) {
        break;
      }
      low = below < fraction ? new Point(aim, below) : low;
      high = below < fraction ? high : new Point(aim, below);
      // Secants alone can creep towards a bend; every other step halves the interval.
      double part = i % 2 == 0 ? (fraction - low.below) / (high.below - low.below) : 0.5;
      aim = low.aim + part * (high.aim - low.aim);
      key = all.quantile(span, writes, versions, aim);
    }
    return key;
  }

  /** A quantile of the last stage, and the fraction of all stages' writes that lies below it. */
  private record Point(double aim, double below) {}

  private int lastStage(Span span) {
    return source.stageOf(Math.max(span.from(), Math.nextDown(span.to())));
  }

  private Span within(int stage, Span span) {
    return new Span(
        Math.max(span.from(), source.stages.get(stage).from()),
        Math.min(span.to(), source.end(stage)));
  }

  private Span trimmed(int stage, Span span) {
    return in(stage).trim(within(stage, span));
  }

  private RangeKeys in(int stage) {
    RangeKeys keys = byStage[stage];
    if (keys == null) {
      keys = source.model(stage).in(range);
      byStage[stage] = keys;
    }
    return keys;
  }
}
