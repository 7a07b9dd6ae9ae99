package regionsim.keys.space;

import java.util.function.DoubleUnaryOperator;

/** What becomes of some writes as their rows are written again. */
public interface Survival {
  /** Cuts a span of ordinals where the key's rising parts make its ends unlike its middle. */
  double[] pieces(double from, double to);

  /** Maps a row's weight to the fraction of its writes that survives, in one piece at one lag. */
  DoubleUnaryOperator kept(double from, double to, int lag);
}
