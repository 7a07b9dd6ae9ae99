package regionsim.store;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import regionsim.client.RequestSource;
import regionsim.keys.RangeKeys;
import regionsim.sizes.PutSize;

/** The rows that exist in some families together, so that a row in several counts once. */
public final class LiveRows {
  /** Reads are averaged over many samples, so each can be small. */
  private static final int SAMPLE = 256;

  private final List<RequestSource> sources;
  private final SharedRows shared;

  public LiveRows(List<ColumnFamily> families) {
    sources = families.get(0).sources;
    PutSize[] sizes = new PutSize[sources.size()];
    Arrays.setAll(
        sizes,
        i -> families.stream().map(family -> family.sizes[i]).reduce(PutSize.NONE, PutSize::plus));
    shared = new SharedRows(sources, sizes, 1, Double.POSITIVE_INFINITY, SAMPLE);
  }

  /**
   * For each source, the share of its distinct rows that no other has since written or deleted.
   * {@code writes} and {@code keys} are the sources' in the whole table.
   */
  public double[] newestShares(IntFunction<SourceWrites> writes, IntFunction<RangeKeys> keys) {
    FileContents contents = FileContents.of(sources.size(), writes);
    double[] shares = new double[sources.size()];
    for (int i = 0; i < shares.length; i++) {
      if (contents.puts(i) > 0 && !sources.get(i).isDelete()) {
        SurvivalSample sample = shared.sample(i, contents, keys);
        shares[i] = sample == null ? 1 : sample.overall().rows();
      }
    }
    return shares;
  }
}
