package regionsim.keys;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Rows that follow each other as they do in a store file, without making all of the file's rows.
 * The more rows a file has, the more bytes each shares with the one before. A few short runs of
 * neighbouring quantiles show how many, and real keys of the same moment give the other bytes.
 */
public final class SortedRows {
  private static final int RUN = 16;

  private final KeySource source;
  private final Span span;
  private final double writes;
  private final double rows;
  private final RandomGenerator random;
  private final List<Step> steps = new ArrayList<>();
  private int taken;
  private Written last;

  /** A row's key, and the ordinal of the newest write to it. */
  public record Written(RowKey key, double ordinal) {}

  /** From one row to the next, whose key has {@code shared} bytes of the other's. */
  private record Step(RowKey key, int shared, double ordinals) {}

  /** The rows of so many writes over the span, as {@code runs} places in the file show them. */
  public SortedRows(KeySource source, Span span, double writes, int runs, RandomGenerator random) {
    this.source = source.asAt(Math.nextDown(span.to()));
    this.span = span;
    this.writes = writes;
    this.random = random;
    RangeKeys all = this.source.in(KeyRange.ALL);
    rows = Math.max(1, all.surviving(span, writes, 1));
    for (int run = 0; run < runs; run++) {
      walk(all, (run + random.nextDouble()) / runs);
    }
    last = new Written(steps.get(0).key, span.from());
  }

  /** How many distinct rows the writes go to. */
  public double count() {
    return rows;
  }

  /** The mean number of a row's writes that are kept, of at most so many. */
  public double versions(int most) {
    return most == 1 ? 1 : source.in(KeyRange.ALL).surviving(span, writes, most) / rows;
  }

  /** The next row. It differs from the last as neighbours do, but need not sort above it. */
  public Written next() {
    Step step = steps.get(taken++ % steps.size());
    // The steps come round again, and a codec must not find their timestamps repeated.
    double moved = step.ordinals * random.nextDouble(0.9, 1.1);
    double place = (last.ordinal + moved - span.from()) / span.length();
    double ordinal = span.from() + (place - Math.floor(place)) * span.length();

    byte[] before = last.key.toBytes();
    byte[] real = RowKey.ofChars(source.rows().draw(ordinal, random).key()).toBytes();
    byte[] key = step.key.toBytes();
    int tail = Math.min(real.length, key.length);
    System.arraycopy(real, real.length - tail, key, key.length - tail, tail);
    int shared = Math.min(step.shared, before.length);
    System.arraycopy(before, 0, key, 0, shared);
    if (shared < Math.min(key.length, before.length) && key[shared] == before[shared]) {
      key[shared] ^= 1;
    }
    last = new Written(RowKey.of(key), ordinal);
    return last;
  }

  private void walk(RangeKeys all, double start) {
    List<RowKey> keys = new ArrayList<>(List.of(all.smoothQuantile(span, writes, 1, start)));
    // Rows are evenly spaced where every key is used, and fall at random where few are.
    RangeKeys first = only(keys.get(0));
    double density = first.surviving(span, writesTo(first), 1);
    double fraction = start;
    for (int i = 0; i < RUN; i++) {
      fraction += (density + Math.max(0, 1 - density) * random.nextExponential()) / rows;
      keys.add(all.smoothQuantile(span, writes, 1, fraction % 1));
    }
    double ordinal = newestWrite(first);
    for (int i = 1; i < keys.size(); i++) {
      byte[] key = keys.get(i).toBytes();
      int differs = Arrays.mismatch(keys.get(i - 1).toBytes(), key);
      double next = newestWrite(only(keys.get(i)));
      steps.add(
          new Step(
              keys.get(i), differs < 0 ? Math.max(0, key.length - 1) : differs, next - ordinal));
      ordinal = next;
    }
  }

  private RangeKeys only(RowKey key) {
    return source.in(new KeyRange(key, RowKey.ofChars(key.toChars() + '\0')));
  }

  private double writesTo(RangeKeys row) {
    return row.requests(span) * writes / span.length();
  }

  private double newestWrite(RangeKeys row) {
    double own = writesTo(row);
    Span written = own > 0 ? row.trim(span) : span;
    return written.to() - written.length() * random.nextDouble() / Math.max(1, own);
  }
}
