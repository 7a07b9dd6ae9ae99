package regionsim.keys.model;

import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.LongFunction;
import regionsim.keys.template.PartValue;

/** Values that are all equally likely. */
public record UniformDomain(@Override long first, long last, LongFunction<PartValue> values)
    implements Domain {
  public static UniformDomain numbers(long first, long last) {
    return new UniformDomain(first, last, PartValue::of);
  }

  /** Version 4 UUIDs, numbered by their leading bits; the others follow from those. */
  public static UniformDomain uuids() {
    return new UniformDomain(
        0,
        Long.MAX_VALUE,
        number -> {
          long high = ((number << 1) & ~0xf000L) | 0x4000L;
          long low = (new SplittableRandom(number).nextLong() >>> 2) | Long.MIN_VALUE;
          return PartValue.of(new UUID(high, low).toString());
        });
  }

  @Override
  public PartValue value(long number) {
    return values.apply(number);
  }

  @Override
  public double count() {
    return last - first < 0 ? Domain.super.count() : (double) (last - first) + 1;
  }

  @Override
  public double share(long low, long high) {
    return new UniformDomain(low, high, values).count() / count();
  }

  @Override
  public long stratumEnd(long low) {
    return low < 0 ? Math.min(-1, last) : last;
  }

  @Override
  public long hot(int limit) {
    return 0;
  }
}
