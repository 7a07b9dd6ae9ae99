package regionsim.keys;

import org.jspecify.annotations.Nullable;

/**
 * The keys in one range of a template that is followed turn by turn on one side of the ordinal
 * {@code edge}, and has a mean and a duty cycle on the other. The first turns of a new table are
 * followed, since a mean says little about a few of them. So is a run whose past has too many.
 *
 * @param mean that of {@code earlier} and {@code later} which holds on both sides
 */
record OpeningRange(RangeKeys earlier, double edge, RangeKeys later, RangeKeys mean)
    implements RangeKeys {
  @Override
  public double share(double ordinal) {
    return (ordinal < edge ? earlier : later).share(ordinal);
  }

  @Override
  public @Nullable DutyCycle dutyCycle(double ordinal) {
    return (ordinal < edge ? earlier : later).dutyCycle(ordinal);
  }

  @Override
  public double nextChange(double ordinal) {
    return ordinal < edge ? Math.min(edge, earlier.nextChange(ordinal)) : later.nextChange(ordinal);
  }

  @Override
  public double requests(Span span) {
    return crosses(span)
        ? earlier.requests(new Span(span.from(), edge)) + later.requests(new Span(edge, span.to()))
        : over(span).requests(span);
  }

  @Override
  public Span trim(Span span) {
    if (!crosses(span)) {
      return over(span).trim(span);
    }
    Span first = earlier.trim(new Span(span.from(), edge));
    Span second = later.trim(new Span(edge, span.to()));
    if (first.length() > 0 && second.length() > 0) {
      return new Span(first.from(), second.to());
    }
    return second.length() > 0 ? second : first;
  }

  @Override
  public double surviving(Span span, double writes, int versions) {
    return over(span).surviving(span, writes, versions);
  }

  @Override
  public RowKey quantile(Span span, double writes, int versions, double fraction) {
    return over(span).quantile(span, writes, versions, fraction);
  }

  @Override
  public RowKey smoothQuantile(Span span, double writes, int versions, double fraction) {
    return over(span).smoothQuantile(span, writes, versions, fraction);
  }

  private boolean crosses(Span span) {
    return span.from() < edge && edge < span.to();
  }

  private RangeKeys over(Span span) {
    return crosses(span) ? mean : span.to() <= edge ? earlier : later;
  }
}
