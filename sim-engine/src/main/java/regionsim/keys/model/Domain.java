package regionsim.keys.model;

import java.util.ArrayList;
import java.util.List;
import regionsim.keys.template.PartValue;

/** The values of a field that is drawn at random, numbered in key order where they have one. */
public non-sealed interface Domain extends Variable {
  default long first() {
    return 0;
  }

  long last();

  /** The share of requests that goes to the numbers from one to another, both included. */
  double share(long low, long high);

  /** The last number that is about as likely as this one and has the same sign. */
  long stratumEnd(long low);

  /** How many leading values to hold exactly when the domain has more than the limit. */
  long hot(int limit);

  default PartValue value(long number) {
    return PartValue.of(number);
  }

  /** The inverse of {@link #value}, for a field of numbers. */
  default long numberOf(long value) {
    return value;
  }

  default double count() {
    return (double) last() - (double) first() + 1;
  }

  /** Divides the numbers from {@code from} on into strata whose shares sum to 1. */
  default List<Stratum> strata(long from) {
    List<Stratum> strata = new ArrayList<>();
    double total = share(from, last());
    long high = from - 1;
    do {
      long low = high + 1;
      high = stratumEnd(low);
      strata.add(new Stratum(low, high, total > 0 ? share(low, high) / total : 0));
    } while (high < last());
    return strata;
  }

  /** The values numbered {@code from} and up, with their shares of the requests. */
  default Population population(long from) {
    return new Population(strata(from), this::value, Population.Order.BY_WEIGHT);
  }
}
