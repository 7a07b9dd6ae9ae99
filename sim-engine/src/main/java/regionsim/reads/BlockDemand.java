package regionsim.reads;

import org.apache.commons.math3.util.FastMath;

/**
 * What one read asks of one file's blocks.
 *
 * @param queryRate queries a second over the whole table
 * @param blocksPerQuery blocks of this file, as a mean over all those queries
 * @param wantedBlocks blocks of the file that hold rows which it may ask for
 */
public record BlockDemand(
    Popularity popularity, double queryRate, double blocksPerQuery, double wantedBlocks) {
  /** How many different blocks it reads in so long. */
  double blocksIn(double seconds) {
    return wantedBlocks * (1 - untouched(seconds));
  }

  /** The chance that it has not read its next block in so long. */
  double missesAfter(double seconds) {
    return popularity.chanceOfNew(queryRate * seconds) * untouched(seconds);
  }

  private double untouched(double seconds) {
    return FastMath.exp(-popularity.distinct(queryRate * seconds) * blocksPerQuery / wantedBlocks);
  }
}
