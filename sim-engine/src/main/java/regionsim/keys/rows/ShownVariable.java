package regionsim.keys.rows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.apache.commons.codec.digest.MurmurHash3;
import org.jspecify.annotations.Nullable;
import regionsim.keys.model.Cardinality;
import regionsim.keys.model.Domain;
import regionsim.keys.model.GrowingDomain;
import regionsim.keys.model.ListedDomain;
import regionsim.keys.model.RequestValues;
import regionsim.keys.model.RisingVariable;
import regionsim.keys.model.Variable;
import regionsim.keys.template.Filter;
import regionsim.keys.template.FilterChain;
import regionsim.keys.template.Form;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartValue;

/** One variable of a template, and how much of it the key gives away. */
final class ShownVariable {
  /** A hash with this many outputs is taken to keep its inputs apart. */
  static final double WIDE = 1 << 30;

  /** A field of up to this many values has them all rendered; a larger one only its hottest. */
  private static final int HELD = 1 << 16;

  /** So many of a rising variable's first runs of values are rendered, if its filters lose some. */
  private static final int HELD_RISING = 1 << 15;

  /** A trace's hashed keys are looked up among two to the power of this many values. */
  private static final int SEARCHED_BITS = Integer.numberOfTrailingZeros(TemplateRows.SEARCHED);

  final String name;
  final Variable variable;

  /** The parts that are made of it alone, including those inside a wide hash of several parts. */
  final List<Part> parts;

  private final RequestValues requests;
  private final @Nullable GrowthWeights growth;

  /** Whether different values always give different keys. */
  private final boolean whole;

  /** The chance that its narrow hashes agree on two values that differ. */
  private final double collision;

  /** The values that are sure to give the same bytes, and those that do if the hashes collide. */
  private final EqualValues sure;

  private final EqualValues possible;

  private @Nullable Map<String, Held> byBytes;
  private @Nullable Map<String, Double> listed;
  private @Nullable Map<String, List<Long>> firstByBytes;

  /**
   * A hash of each of the first values' bytes in the high bits, and the value's number in the low.
   */
  private long @Nullable [] firstValues;

  /** The held values that give the same bytes: one of them, and the share of all. */
  private record Held(PartValue value, double share) {}

  ShownVariable(String name, List<Part> parts, RequestValues requests) {
    this.name = name;
    this.parts = parts;
    this.requests = requests;
    variable = requests.variable(name);
    growth =
        variable instanceof GrowingDomain field
            ? new GrowthWeights(field, requests.schedule())
            : null;
    PartValue typical = requests.draw(0, new SplittableRandom(0)).apply(name);
    List<FilterChain> beforeHash = new ArrayList<>();
    List<FilterChain> unhashed = new ArrayList<>();
    double outputs = 1;
    for (Part part : parts) {
      FilterChain lossy = lossy(part, requests);
      beforeHash.add(lossy.before(Filter::hashes));
      if (lossy.has(Filter::hashes)) {
        outputs *= Cardinality.capacity(part.with(lossy), requests);
      } else if (typical.string() == null) {
        unhashed.add(lossy);
      } else {
        // A UUID is random text, so a piece of it acts as a hash.
        outputs *= Cardinality.of(part, requests);
      }
    }
    whole = parts.stream().anyMatch(part -> lossy(part, requests).filters().isEmpty());
    collision = 1 / outputs;
    boolean numbers = !whole && typical.string() == null;
    sure = new EqualValues(numbers ? beforeHash : List.of(), typical.integer());
    possible = new EqualValues(numbers ? unhashed : List.of(), typical.integer());
  }

  /** A part's filters without those at the end that keep all values apart, wide hashes included. */
  static FilterChain lossy(Part part, RequestValues requests) {
    List<Filter> filters = part.chain().lossy().filters();
    for (int hash = filters.size() - 1; hash >= 0; hash--) {
      if (filters.get(hash).hashes()) {
        Part fromHash = part.with(new FilterChain(filters.subList(hash, filters.size())));
        return Cardinality.capacity(fromHash, requests) < WIDE
            ? new FilterChain(filters)
            : lossy(part.with(new FilterChain(filters.subList(0, hash))), requests);
      }
    }
    return new FilterChain(filters);
  }

  /** A part's filters up to the last that gives a number. */
  static List<Filter> numbering(Part part) {
    List<Filter> filters = part.chain().filters();
    int end = filters.size();
    while (end > 0 && filters.get(end - 1).shape().form() != Form.NUMBER) {
      end--;
    }
    return filters.subList(0, end);
  }

  /** False if the variable never has this value, and no other gives the same bytes. */
  boolean canBe(PartValue value) {
    return !whole || !(variable instanceof Domain domain) || shareOf(domain, value) > 0;
  }

  boolean isWhole() {
    return whole;
  }

  /** Whether values that nobody has named can give any of its bytes, through a narrow hash. */
  boolean isOnlyHashed() {
    return !whole
        && parts.stream().allMatch(part -> part.chain().has(Filter::hashes))
        && collision < 1;
  }

  /** The bytes of all its parts. */
  String render(PartValue value) {
    StringBuilder bytes = new StringBuilder();
    parts.forEach(part -> bytes.append(part.render(unused -> value)));
    return bytes.toString();
  }

  /** A held value that gives these bytes; null if there is none. */
  @Nullable PartValue heldValue(String bytes) {
    Held held = variable instanceof Domain domain ? byBytes(domain).get(bytes) : null;
    return held == null ? null : held.value;
  }

  /**
   * The one among a field's first values that probably gives these bytes; null if there is none.
   */
  @Nullable PartValue search(String bytes) {
    if (firstValues == null) {
      double count =
          variable instanceof Domain domain
              ? domain.count()
              : variable instanceof RisingVariable.Time ? 0 : Double.POSITIVE_INFINITY;
      firstValues =
          LongStream.range(0, (long) Math.min(count, 1 << SEARCHED_BITS))
              .map(i -> digest(render(valueNumbered(i))) | i)
              .sorted()
              .toArray();
    }
    int found = Arrays.binarySearch(firstValues, digest(bytes));
    int place = found < 0 ? -found - 1 : found;
    long number = place < firstValues.length ? firstValues[place] - digest(bytes) : -1;
    return number >>> SEARCHED_BITS == 0 ? valueNumbered(number) : null;
  }

  private PartValue valueNumbered(long number) {
    return variable instanceof Domain domain
        ? domain.value(domain.first() + number)
        : PartValue.of(
            variable instanceof RisingVariable.Newest
                ? number
                : ((RisingVariable) variable).at(requests.schedule(), number));
  }

  private static long digest(String bytes) {
    return MurmurHash3.hash128x64(PartValue.of(bytes).bytes())[0] << SEARCHED_BITS;
  }

  /** Keeps only the requests whose value gives the same bytes as this one. */
  void restrict(TemplateHits hits, PartValue value) {
    if (parts.isEmpty()) {
      return;
    }
    if (variable instanceof Domain domain) {
      hits.thin(whole ? shareOf(domain, value) : shareOfEqual(domain, value));
      if (growth != null && (whole || comesOnce(value))) {
        long first = whole ? value.number() : sure.around(value.number()).low();
        hits.weigh(growth.firstHaving(first), growth::between);
      }
    } else if (whole) {
      long number = value.number();
      hits.restrict(rising(), new EqualValues.Runs(number, number, 0));
    } else if (collision == 1) {
      hits.restrict(rising(), sure.around(value.number()));
    } else if (countsThroughHash() && sure.around(value.number()).period() == 0) {
      hits.restrict(rising(), collisions(render(value), sure.around(value.number())));
    } else {
      hits.restrict(
          rising(), sure.around(value.number()), possible.around(value.number()), collision);
    }
  }

  /** Keeps only the requests whose narrow hashes give these bytes, for which no value is known. */
  void restrict(TemplateHits hits, String bytes) {
    if (countsThroughHash() && sure.around(0).equals(new EqualValues.Runs(0, 0, 0))) {
      long never = rising().least(0) - 1;
      hits.restrict(rising(), collisions(bytes, new EqualValues.Runs(never, never, 0)));
      return;
    }
    hits.thin(
        variable instanceof Domain domain
            ? heldShare(domain, bytes) + coldShare(domain) * collision
            : collision);
  }

  /** Whether it takes each number in turn, and only narrow hashes show it. */
  private boolean countsThroughHash() {
    return (variable instanceof RisingVariable.Counter || variable instanceof RisingVariable.Newest)
        && isOnlyHashed();
  }

  private Collisions collisions(String bytes, EqualValues.Runs own) {
    long first = rising().least(0);
    long end = own.low() == own.high() ? first + HELD_RISING : first;
    List<Long> real = end > first ? firstRuns(bytes) : List.of();
    return new Collisions(
        rising(), new Collisions.Real(real, end), own, collision, digest(bytes) >>> SEARCHED_BITS);
  }

  /**
   * A value that gives a recorded key's bytes, if the filters lose some of a rising variable, as a
   * date or a narrow hash does; else null.
   */
  @Nullable PartValue recordedValue(String bytes) {
    boolean lossy = !whole && variable instanceof RisingVariable;
    List<Long> values = lossy ? firstRuns(bytes) : List.of();
    return values.isEmpty() ? null : PartValue.of(values.get(0));
  }

  /** One value of each of a rising variable's first runs that gives the bytes. */
  private List<Long> firstRuns(String bytes) {
    if (firstByBytes == null) {
      firstByBytes = new HashMap<>();
      long first = rising().least(0);
      long last = rising().greatest((double) requests.schedule().requests());
      long value = first;
      for (int i = 0; i < HELD_RISING && value <= last; i++) {
        firstByBytes
            .computeIfAbsent(render(PartValue.of(value)), unused -> new ArrayList<>(1))
            .add(value);
        EqualValues.Runs run = sure.around(value);
        value = run.period() > 0 && value - first > run.period() ? last + 1 : run.high() + 1;
      }
    }
    return firstByBytes.getOrDefault(bytes, List.of());
  }

  /** Whether one run of neighbours gives the value's bytes, so that they are new when it is. */
  private boolean comesOnce(PartValue value) {
    return collision == 1 && sure.around(value.number()).period() == 0;
  }

  private RisingValues rising() {
    return new RisingValues((RisingVariable) variable, requests.schedule());
  }

  private double shareOf(Domain domain, PartValue value) {
    if (domain instanceof ListedDomain) {
      if (listed == null) {
        listed = new HashMap<>();
        for (long i = 0; i <= domain.last(); i++) {
          listed.merge(domain.value(i).text(), domain.share(i, i), Double::sum);
        }
      }
      return listed.getOrDefault(value.text(), 0.0);
    }
    long number = value.number();
    if (value.string() != null || number < domain.first() || number > domain.last()) {
      return 0;
    }
    return domain.share(domain.numberOf(number), domain.numberOf(number));
  }

  private double shareOfEqual(Domain domain, PartValue value) {
    double held = heldShare(domain, render(value));
    if (coldShare(domain) == 0 || value.string() != null) {
      return held + coldShare(domain) * collision;
    }
    double surely = coldShare(domain, sure.around(value.number()));
    return held
        + surely
        + (collision == 1
            ? 0
            : collision * Math.max(0, coldShare(domain, possible.around(value.number())) - surely));
  }

  private double heldShare(Domain domain, String bytes) {
    Held held = byBytes(domain).get(bytes);
    return held == null ? 0 : held.share;
  }

  private double coldShare(Domain domain, EqualValues.Runs runs) {
    boolean inOrder =
        domain.numberOf(domain.last()) == domain.last()
            && domain.numberOf(domain.first()) == domain.first();
    return inOrder
        ? runs.measure(domain.first() + held(domain), domain.last(), domain::share)
        : runs.measure(
            domain.first(),
            domain.last(),
            (low, high) -> coldShare(domain) * (double) (high - low + 1) / domain.count());
  }

  private static double coldShare(Domain domain) {
    return held(domain) < domain.count()
        ? domain.share(domain.first() + held(domain), domain.last())
        : 0;
  }

  private static long held(Domain domain) {
    return domain.count() <= HELD ? (long) domain.count() : domain.hot(HELD);
  }

  private Map<String, Held> byBytes(Domain domain) {
    if (byBytes == null) {
      byBytes = new HashMap<>();
      for (long number = domain.first(); number < domain.first() + held(domain); number++) {
        Held held = new Held(domain.value(number), domain.share(number, number));
        byBytes.merge(
            render(held.value),
            held,
            (first, other) -> new Held(first.value, first.share + other.share));
      }
    }
    return byBytes;
  }
}
