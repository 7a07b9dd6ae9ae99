package regionsim.keys.rows;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Draws that cover their range more evenly than random ones, so that small samples suffice. The
 * n-th draw of each request steps round the unit interval by the root of the n-th prime (a
 * Richtmyer sequence).
 */
public final class EvenDraws implements RandomGenerator {
  private static final double[] STEPS =
      IntStream.of(2, 3, 5, 7, 11, 13, 17, 19).mapToDouble(Math::sqrt).toArray();

  private final double[] offsets;
  private final SplittableRandom further;
  private int request;
  private int draw;

  public EvenDraws(long seed) {
    further = new SplittableRandom(seed);
    offsets = further.doubles(STEPS.length).toArray();
  }

  /** Moves on to the draws of the next request. */
  public EvenDraws next() {
    request++;
    draw = 0;
    return this;
  }

  @Override
  public double nextDouble() {
    if (draw == STEPS.length) {
      return further.nextDouble();
    }
    double place = offsets[draw] + request * STEPS[draw++];
    return place - Math.floor(place);
  }

  @Override
  public long nextLong(long origin, long bound) {
    return Math.min(bound - 1, origin + (long) (nextDouble() * ((double) bound - (double) origin)));
  }

  @Override
  public long nextLong() {
    return further.nextLong();
  }
}
