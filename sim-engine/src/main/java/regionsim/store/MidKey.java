package regionsim.store;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import regionsim.keys.KeyRange;
import regionsim.keys.RowKey;
import regionsim.numeric.Bisection;

/**
 * The middle entry of a file's block index, as HFile.Reader.midKey gives it. It is null if that is
 * the file's first or last row, as in StoreUtils.getFileSplitPoint.
 */
record MidKey(@Nullable RowKey key) {
  static MidKey of(Store store, StoreFile file) {
    if (file.rows < 1.5) {
      return new MidKey(null);
    }
    double fraction = Math.floor(file.blocks / 2) / file.blocks;
    if (fraction == 0) {
      return new MidKey(null);
    }
    Rows rows = new Rows(store, file.contents);
    RowKey before = rows.at(fraction - 0.5 / file.cells());
    RowKey after = rows.at(fraction + 0.5 / file.cells());
    RowKey key = before.compareTo(after) < 0 ? RowKey.separator(before, after) : after;
    boolean inside = rows.end(0).compareTo(key) < 0 && key.compareTo(rows.end(1)) < 0;
    return new MidKey(inside && store.range.isDividedBy(key) ? key : null);
  }

  /** The rows of a file in key order, over all the sources that wrote them. */
  private record Rows(Store store, FileContents contents) {
    /** The first row, at 0, or the last, at 1. */
    RowKey end(int fraction) {
      List<RowKey> ends = sources().mapToObj(source -> quantile(source, fraction)).toList();
      return fraction == 0 ? Collections.min(ends) : Collections.max(ends);
    }

    /** The row with this fraction of the file's bytes below it. */
    RowKey at(double fraction) {
      if (sources().count() == 1) {
        return quantile(sources().sum(), fraction);
      }
      double all = bytesIn(store.range);
      double wanted = fraction * all;
      // Sources whose keys are spread alike need no search.
      RowKey guess = quantile(sources().findFirst().orElseThrow(), fraction);
      if (Math.abs(bytesBelow(guess) - wanted) <= store.context.midKeyPrecision() * all) {
        return guess;
      }
      return sources()
          .mapToObj(source -> nearest(source, wanted))
          .min(Comparator.comparingDouble(key -> Math.abs(bytesBelow(key) - wanted)))
          .orElseThrow();
    }

    private RowKey nearest(int source, double wantedBelow) {
      return quantile(
          source,
          Bisection.largest(
              1,
              store.context.midKeyPrecision(),
              0,
              tried -> bytesBelow(quantile(source, tried)) <= wantedBelow));
    }

    private double bytesBelow(RowKey key) {
      KeyRange range = store.range;
      return range.isDividedBy(key) ? bytesIn(range.below(key)) : 0;
    }

    private double bytesIn(KeyRange range) {
      return sources().mapToDouble(source -> contents.survivingData(store, source, range)).sum();
    }

    private RowKey quantile(int source, double fraction) {
      return store
          .keys(source)
          .quantile(
              contents.of(source).span(),
              contents.of(source).count(),
              store.family.spec().versions(),
              Math.max(0, Math.min(1, fraction)));
    }

    private IntStream sources() {
      return IntStream.range(0, contents.sources())
          .filter(source -> contents.of(source).count() > contents.of(source).purged());
    }
  }
}
