package regionsim.keys.model;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.LongStream;
import regionsim.keys.space.ExactValues;
import regionsim.keys.space.FieldSubset;
import regionsim.keys.space.RowWeights;
import regionsim.keys.space.ValueDistribution;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartSource;
import regionsim.keys.template.PartValue;

/**
 * Random fields that are drawn together, and the parts that print them. Small domains and hot
 * values are held exactly. The cold rest of a single large field becomes a smooth distribution.
 */
final class FieldGroup {
  /** Up to this many values are held exactly where a hash or a remainder makes them uneven. */
  static final int SCRAMBLED_LIMIT = 1 << 17;

  /** Values that keep their order are smoothed without error, so fewer need to be held. */
  private static final int ORDERED_LIMIT = 1 << 12;

  /** A cold rest of up to this many rows is listed, so that it merges with the hot rows. */
  private static final int MERGED_ROWS = 1 << 16;

  private final RequestValues requests;
  private final double leftOut;
  private final List<String> names;
  private final List<Part> shown;
  private final List<ExactValues.Entry> exact = new ArrayList<>();
  private final List<ValueDistribution> distributions = new ArrayList<>();
  private final FieldSubset whole;

  /** {@code shown} has the printed parts first, then those that tell rows apart inside a hash. */
  FieldGroup(List<String> names, List<Part> shown, int printed, RequestValues requests) {
    this(names, shown, printed, requests, Double.POSITIVE_INFINITY);
  }

  /** Leaves out the values that have the share {@code leftOut} or more. */
  FieldGroup(
      List<String> names, List<Part> shown, int printed, RequestValues requests, double leftOut) {
    this.leftOut = leftOut;
    this.requests = requests;
    this.names = names;
    this.shown = shown;
    Domain domain = requests.domain(names.get(0));
    long hot = names.size() > 1 ? (long) domain.count() : held(domain, shown);
    enumerate(new PartValue[names.size()], 0, hot, 1);
    double cold = hot < domain.count() ? domain.share(domain.first() + hot, domain.last()) : 0;
    RowWeights coldRows = RowWeights.ONE;
    if (cold > 0) {
      coldRows = smoothRest(domain, hot, cold, printed);
      if (printed == shown.size() && restIsFew(domain)) {
        listRest(new String[printed], 0, cold);
        distributions.clear();
        cold = 0;
      }
    }
    whole = FieldSubset.whole(new ExactValues(exact, shown.size()), cold, coldRows);
  }

  /** How many values of a field are held exactly, if it is drawn alone for these parts. */
  static long held(Domain domain, List<Part> shown) {
    boolean scrambled = shown.stream().anyMatch(p -> !p.chain().orderKeeping().equals(p.chain()));
    int limit =
        domain instanceof GrowingDomain
            ? GrowingDomain.HELD
            : scrambled ? SCRAMBLED_LIMIT : ORDERED_LIMIT;
    return domain.count() <= limit ? (long) domain.count() : domain.hot(limit);
  }

  /** The share of a field's commonest value. */
  static double heaviest(Domain domain) {
    return LongStream.range(0, Math.max(1, held(domain, List.of())))
        .mapToDouble(i -> domain.share(domain.first() + i, domain.first() + i))
        .max()
        .orElseThrow();
  }

  FieldSubset whole() {
    return whole;
  }

  ValueDistribution distribution(int column) {
    return distributions.isEmpty() ? ValueDistribution.NONE : distributions.get(column);
  }

  private void enumerate(PartValue[] values, int depth, long count, double weight) {
    Domain domain = requests.domain(names.get(depth));
    Function<String, PartValue> request = name -> values[names.indexOf(name)];
    for (long i = 0; i < count; i++) {
      long number = domain.first() + i;
      values[depth] = domain.value(number);
      double share = weight * domain.share(number, number);
      if (depth + 1 < values.length) {
        enumerate(values, depth + 1, (long) requests.domain(names.get(depth + 1)).count(), share);
      } else if (share < leftOut) {
        String[] bytes = new String[shown.size()];
        for (int column = 0; column < bytes.length; column++) {
          bytes[column] = shown.get(column).render(request);
        }
        exact.add(new ExactValues.Entry(bytes, share));
      }
    }
  }

  private RowWeights smoothRest(Domain domain, long hot, double cold, int printed) {
    double values = domain.count() - (double) hot;
    double all = rowCount(domain.count());
    boolean grouped =
        shown.stream().allMatch(part -> part.chain().orderKeeping().equals(part.chain()));
    // The rows of hot values are counted already, whatever cold values fall on them.
    double hotRows =
        all < Cardinality.ALL * domain.count() ? new TreeSet<>(exact).size() : (double) hot;
    double rowCount = Math.max(1, Math.min(values, all - hotRows));
    double background = grouped ? 0 : rows(domain, hot, each -> each).background(rowCount);
    // A row of neighbouring values sums equal weights; a row of scattered values nears the mean.
    DoubleUnaryOperator rowWeight =
        each -> cold * (grouped ? each * values / rowCount : each + background);
    Population rest = domain.population(domain.first() + hot);
    for (Part part : shown.subList(0, printed)) {
      distributions.add(DistributionBuilder.distribution(part, inputs(part, rest), rowWeight));
    }
    return rows(domain, hot, rowWeight);
  }

  /** The rows of a field's values after the first {@code hot}, by each value's share of those. */
  static RowWeights rows(Domain domain, long hot, DoubleUnaryOperator rowWeight) {
    RowWeights.Builder rows = new RowWeights.Builder();
    for (Stratum stratum : domain.strata(domain.first() + hot)) {
      rows.add(stratum.share(), rowWeight.applyAsDouble(stratum.each()));
    }
    return rows.build();
  }

  private static Population inputs(Part part, Population field) {
    if (part.source() instanceof PartSource.Named) {
      return field;
    }
    return new Population(
        field.strata(),
        n -> part.source().value(name -> field.value().apply(n)),
        Population.Order.NONE);
  }

  private double rowCount(double values) {
    if (shown.stream().anyMatch(part -> part.chain().isLossless())) {
      return values;
    }
    return Cardinality.combinations(shown, requests);
  }

  /** Whether the rest has few rows, and every combination of the parts' values is one of them. */
  private boolean restIsFew(Domain domain) {
    double listed =
        distributions.stream().mapToDouble(ValueDistribution::count).reduce(1, (a, b) -> a * b);
    return shown.stream().noneMatch(part -> part.chain().isLossless())
        && listed <= MERGED_ROWS
        && Cardinality.ALL * listed <= rowCount(domain.count());
  }

  private void listRest(String[] bytes, int column, double weight) {
    if (column == bytes.length) {
      exact.add(new ExactValues.Entry(bytes.clone(), weight));
      return;
    }
    distributions
        .get(column)
        .forEach(
            (value, share) -> {
              bytes[column] = value;
              listRest(bytes, column + 1, weight * share);
            });
  }
}
