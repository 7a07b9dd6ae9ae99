package regionsim.keys.model;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.LongFunction;
import regionsim.keys.template.PartValue;
import regionsim.numeric.Bisection;

/** Numbered values, too many to list, and how requests spread over them. */
public record Population(List<Stratum> strata, LongFunction<PartValue> value, Order order) {
  /** What a value's number tells about it. */
  public enum Order {
    /** The values rise with their numbers, and each weighs what its stratum says. */
    BY_WEIGHT,
    /** The values rise with their numbers, but heavy and light ones are mixed. */
    RISING,
    NONE
  }

  /** Maps a quantile of the requests, from 0 to 1, to the value there. */
  DoubleFunction<PartValue> sampler() {
    double[] before = new double[strata.size()];
    for (int i = 1; i < before.length; i++) {
      before[i] = before[i - 1] + strata.get(i - 1).share();
    }
    return place -> {
      int i = Bisection.floor(before, place);
      Stratum stratum = strata.get(i);
      long offset = (long) ((place - before[i]) / stratum.each());
      return value.apply(stratum.low() + Math.min(offset, stratum.high() - stratum.low()));
    };
  }
}
