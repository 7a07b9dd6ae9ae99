package regionsim.keys.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import java.util.random.RandomGenerator;
import regionsim.keys.space.StepFunction;
import regionsim.keys.template.Filter;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartSource;
import regionsim.keys.template.PartValue;

/** The values that a run's requests give to the names in a template. */
public final class RequestValues {
  /** Lags are grouped in strata that grow by one part in this many. */
  private static final int LAG_GROWTH = 8;

  /** So many inputs of a hash or a reversal spread as any others would. */
  private static final double MANY_INPUTS = 1 << 16;

  private static final int WIDTH_SAMPLES = 1024;

  /** Beyond the end of any run, in milliseconds or requests. */
  static final long ENDLESS = 1L << 46;

  final RequestSchedule schedule;

  /** The first ordinal from which moving parts are followed. */
  final long followedFrom;

  /** By a part's lossy filters, as one may take 131,072 samples. */
  final Map<Part, Double> capacities = new ConcurrentHashMap<>();

  private final Map<String, Variable> variables;
  private final Map<String, DoubleFunction<PartValue>> samplers = new ConcurrentHashMap<>();

  public RequestValues(Map<String, Variable> variables, RequestSchedule schedule) {
    this(variables, schedule, 0);
  }

  private RequestValues(
      Map<String, Variable> variables, RequestSchedule schedule, long followedFrom) {
    this.variables = variables;
    this.schedule = schedule;
    this.followedFrom = followedFrom;
  }

  /** The same, for a model that need not follow the keys of existing data. */
  public RequestValues withoutPast() {
    return new RequestValues(
        variables, schedule, Math.min(schedule.requests() - 1, (long) schedule.past()));
  }

  /**
   * The values of the first day's requests. What is judged once for the whole run is judged by
   * these, so that its length changes nothing at its beginning.
   */
  public RequestValues opening() {
    return new RequestValues(variables, schedule.opening());
  }

  /** Whether one of the parts takes new values all through the first day. */
  boolean keepsChanging(List<Part> leaves) {
    RequestValues opening = opening();
    double enough = Math.min(MANY_INPUTS, (double) opening.schedule.requests());
    return leaves.stream()
        .anyMatch(leaf -> risingIn(leaf) > 0 && Cardinality.of(leaf, opening) >= enough);
  }

  /** The requests that show how a scattered part's values are spread. */
  RequestValues typicalFor(Part part) {
    return part.chain().has(Filter::scrambles) && keepsChanging(part.leaves()) ? opening() : this;
  }

  /** The mean length of a part, from evenly spaced requests. */
  public double meanWidth(Part part) {
    SplittableRandom random = new SplittableRandom(0);
    double sum = 0;
    for (int i = 0; i < WIDTH_SAMPLES; i++) {
      double place = (i + random.nextDouble()) / WIDTH_SAMPLES;
      sum += part.render(draw((long) (place * (double) schedule.requests()), random)).length();
    }
    return sum / WIDTH_SAMPLES;
  }

  /** The length by ordinal of a part that never returns to a length that it has left. */
  public StepFunction widths(Part part) {
    LongUnaryOperator width = n -> part.render(at(n, 0)).length();
    StepFunction.Builder widths = new StepFunction.Builder();
    long last = schedule.requests() - 1;
    for (long from = 0; from <= last; from = SegmentFinder.end(from, last, last, width) + 1) {
      widths.add((double) from, (double) width.applyAsLong(from));
    }
    return widths.build();
  }

  public RequestSchedule schedule() {
    return schedule;
  }

  public Variable variable(String name) {
    return Objects.requireNonNull(variables.get(name));
  }

  Domain domain(String name) {
    return (Domain) variable(name);
  }

  /** The variable of a part with one source. */
  Variable variable(Part leaf) {
    return variable(leaf.names().get(0));
  }

  /** The same requests with other values for one name. */
  public RequestValues with(String name, Variable variable) {
    Map<String, Variable> changed = new HashMap<>(variables);
    changed.put(name, variable);
    return new RequestValues(changed, schedule, followedFrom);
  }

  /** The same variables under one request each millisecond, for as long as anyone may ask. */
  RequestValues endless() {
    return new RequestValues(
        variables,
        new RequestSchedule(
            ENDLESS + 1, ENDLESS / 1e3, schedule.startMillis(), n -> n / 1000, t -> t * 1000));
  }

  /** The requests that are due within so many seconds of the first. */
  public RequestValues until(double seconds) {
    double end = Math.min(schedule.duration(), schedule.seconds(0) + seconds);
    long count = (long) Math.ceil(schedule.dueBefore().applyAsDouble(end));
    return new RequestValues(
        variables,
        new RequestSchedule(
            Math.max(1, Math.min(schedule.requests(), count)),
            end,
            schedule.startMillis(),
            schedule.timeOf(),
            schedule.dueBefore()));
  }

  /** Whether requests of one moment differ in it by chance. */
  boolean isDrawn(String name) {
    return variable(name) instanceof Domain || variable(name) instanceof RisingVariable.Newest;
  }

  boolean isDrawnIn(Part part) {
    return part.names().stream().anyMatch(this::isDrawn);
  }

  public long risingIn(Part part) {
    return part.names().stream().filter(name -> variable(name) instanceof RisingVariable).count();
  }

  /** The strata of lags of the parts' {@code latest} field, or just lag 0 if they have none. */
  List<Stratum> lags(List<Part> parts) {
    for (String name : parts.stream().flatMap(part -> part.names().stream()).toList()) {
      if (variable(name) instanceof RisingVariable.Newest newest) {
        List<Stratum> lags = new ArrayList<>();
        long last = newest.ranks().last();
        for (long low = 0; low <= last; low = lags.get(lags.size() - 1).high() + 1) {
          long high = low + Math.min(last - low, low / LAG_GROWTH);
          lags.add(new Stratum(low, high, newest.ranks().share(low, high)));
        }
        return lags;
      }
    }
    return Stratum.even(0, 0);
  }

  /** The values of the rising variables at one request. */
  Function<String, PartValue> at(long ordinal, long lag) {
    return name -> {
      RisingVariable variable = (RisingVariable) variable(name);
      return PartValue.of(
          variable.at(schedule, ordinal) - (variable instanceof RisingVariable.Newest ? lag : 0));
    };
  }

  /** The values of one request. Random ones are drawn when they are first asked for. */
  public Function<String, PartValue> draw(long ordinal, RandomGenerator random) {
    Map<String, PartValue> drawn = new HashMap<>();
    return name -> drawn.computeIfAbsent(name, unused -> draw(name, ordinal, random));
  }

  private PartValue draw(String name, long ordinal, RandomGenerator random) {
    Variable variable = variable(name);
    if (variable instanceof UniformDomain even && even.last() < Long.MAX_VALUE) {
      return even.value(random.nextLong(even.first(), even.last() + 1));
    }
    if (variable instanceof GrowingDomain growing) {
      double seconds = schedule.seconds((double) ordinal);
      return growing.reached() instanceof UniformDomain
          ? PartValue.of(random.nextLong(growing.first(), growing.lastAt(seconds) + 1))
          : sample(name, growing, random.nextDouble() * growing.shareAt(seconds));
    }
    if (variable instanceof Domain domain) {
      return sample(name, domain, random.nextDouble());
    }
    long lag =
        variable instanceof RisingVariable.Newest newest
            ? sample(name, newest.ranks(), random.nextDouble()).number()
            : 0;
    return at(ordinal, lag).apply(name);
  }

  private PartValue sample(String name, Domain domain, double quantile) {
    return samplers
        .computeIfAbsent(name, unused -> domain.population(domain.first()).sampler())
        .apply(quantile);
  }

  /** What a part's source yields over the whole run. */
  Population population(Part part) {
    return population(part, new Stratum(0, schedule.requests() - 1, 1));
  }

  /** What a part's source yields for some of the ordinals. */
  Population population(Part part, Stratum ordinals) {
    if (part.source() instanceof PartSource.Named named) {
      Variable variable = variable(named.name());
      if (variable instanceof Domain domain) {
        return domain.population(domain.first());
      }
      if (!(variable instanceof RisingVariable.Newest)) {
        LongFunction<PartValue> value =
            n -> PartValue.of(((RisingVariable) variable).at(schedule, n));
        return new Population(List.of(ordinals), value, Population.Order.RISING);
      }
    }
    LongFunction<PartValue> value =
        seed -> {
          SplittableRandom random = new SplittableRandom(seed);
          return part.source()
              .value(draw(random.nextLong(ordinals.low(), ordinals.high() + 1), random));
        };
    return new Population(Stratum.even(0, Integer.MAX_VALUE), value, Population.Order.NONE);
  }
}
