package regionsim.keys;

import regionsim.keys.model.Domain;
import regionsim.keys.model.GrowingDomain;
import regionsim.keys.model.ListedDomain;
import regionsim.keys.model.Population;
import regionsim.keys.template.PartValue;

/** The values of a field from one number to another, as if it had no others. */
record DomainSlice(Domain whole, @Override long first, @Override long last) implements Domain {
  static Domain of(Domain whole, long first, long last) {
    if (first == whole.first() && last == whole.last()) {
      return whole;
    }
    if (whole instanceof GrowingDomain growing) {
      return new GrowingDomain(of(growing.reached(), first, last), growing.countAt()).halted();
    }
    return whole instanceof ListedDomain listed
        ? listed.slice(first, last)
        : new DomainSlice(whole, first, last);
  }

  @Override
  public double share(long low, long high) {
    return whole.share(low, high) / whole.share(first, last);
  }

  @Override
  public long stratumEnd(long low) {
    return Math.min(last, whole.stratumEnd(low));
  }

  @Override
  public long hot(int limit) {
    return Math.max(0, Math.min(last + 1, whole.first() + whole.hot(limit)) - first);
  }

  @Override
  public PartValue value(long number) {
    return whole.value(number);
  }

  @Override
  public long numberOf(long value) {
    return whole.numberOf(value);
  }

  @Override
  public Population population(long from) {
    boolean inOrder = whole.population(whole.first()).order() != Population.Order.NONE;
    if (inOrder || from == first) {
      Population.Order order = inOrder ? Population.Order.BY_WEIGHT : Population.Order.NONE;
      return new Population(strata(from), this::value, order);
    }
    return whole.population(from);
  }
}
