package regionsim.keys.template;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Filters applied one after another. */
public record FilterChain(List<Filter> filters) {
  public static final FilterChain EMPTY = new FilterChain(List.of());

  public PartValue apply(PartValue input) {
    PartValue value = input;
    for (int i = 0; i < filters.size(); i++) {
      value = filters.get(i).function().apply(value);
    }
    return value;
  }

  /**
   * An id that is the same for inputs over which the output only rises or only falls: as a number,
   * or, if it is {@code printed}, as bytes of one length.
   */
  public long segment(PartValue input, boolean printed) {
    long segment = 0;
    PartValue value = input;
    for (Filter filter : filters) {
      segment = combine(segment, filter.segment().applyAsLong(value));
      if (filter.scrambles()) {
        return segment;
      }
      value = filter.function().apply(value);
    }
    return printed ? combine(segment, value.signedLength()) : segment;
  }

  /** The same for printed bytes, where the only hash is a polynomial one of digits. */
  long segmentThroughHash(PartValue input) {
    long segment = 0;
    PartValue value = input;
    for (Filter filter : filters) {
      PartValue output = filter.function().apply(value);
      segment =
          combine(
              segment,
              filter.hashes()
                  ? Hashes.risingRun(value.text(), output.number())
                  : filter.segment().applyAsLong(value));
      value = output;
    }
    return combine(segment, value.signedLength());
  }

  static long combine(long segment, long next) {
    return Long.rotateLeft(segment * 0x9E3779B97F4A7C15L, 31) + next;
  }

  public FilterChain then(Filter filter) {
    return new FilterChain(Stream.concat(filters.stream(), Stream.of(filter)).toList());
  }

  public boolean has(Predicate<Filter> test) {
    return before(test).filters.size() < filters.size();
  }

  public boolean isLossless() {
    return !has(filter -> !filter.isLossless());
  }

  /** The filters before the first that passes the test. */
  public FilterChain before(Predicate<Filter> test) {
    int end = 0;
    while (end < filters.size() && !test.test(filters.get(end))) {
      end++;
    }
    return new FilterChain(filters.subList(0, end));
  }

  /** The leading filters that keep order, which decide how far a source must move to show. */
  public FilterChain orderKeeping() {
    return before(
        filter ->
            filter.scrambles()
                || filter.kind() == Filter.Kind.WRAP
                || filter.kind() == Filter.Kind.TAIL);
  }

  /** The filters up to the last that can give two inputs the same output. */
  public FilterChain lossy() {
    int end = filters.size();
    while (end > 0 && filters.get(end - 1).isLossless()) {
      end--;
    }
    return new FilterChain(filters.subList(0, end));
  }

  /** The index of the last hash, or -1. */
  public int lastHash() {
    int last = filters.size() - 1;
    while (last >= 0 && !filters.get(last).hashes()) {
      last--;
    }
    return last;
  }
}
