package regionsim.reads;

import org.apache.commons.math3.util.FastMath;

/**
 * The blocks that one read's {@code StoreFileScanner}s ask of one file, as a mean rate.
 *
 * @param queryRate queries a second over the whole table
 * @param blocksPerQuery blocks of this file, as a mean over all those queries
 * @param wantedBlocks blocks of the file that hold rows which it may ask for
 */
public record BlockDemand(
    Popularity popularity, double queryRate, double blocksPerQuery, double wantedBlocks) {
  /** The same queries' demand for other blocks. */
  public BlockDemand of(double perQuery, double wanted) {
    return new BlockDemand(popularity, queryRate, perQuery, wanted);
  }

  /** How many different blocks the read touches in so many seconds. */
  double blocksIn(double seconds) {
    return wantedBlocks * (1 - untouched(seconds));
  }

  /** The chance that the read has not touched its next block in so many seconds. */
  double missesAfter(double seconds) {
    return popularity.chanceOfNew(queryRate * seconds) * untouched(seconds);
  }

  private double untouched(double seconds) {
    return FastMath.exp(-popularity.distinct(queryRate * seconds) * blocksPerQuery / wantedBlocks);
  }
}
