package regionsim.keys.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.keys.space.MonotoneSegment;
import regionsim.keys.space.MovingLevel;
import regionsim.keys.space.RowWeights;
import regionsim.keys.template.Filter;
import regionsim.keys.template.Part;

/** Finds what tells a template's rows apart: the fields and rising values that its keys show. */
final class RowIdentity {
  /**
   * A hash with this many outputs for each of a year's inputs loses at most 0.5% of them to
   * collisions.
   */
  private static final double OUTPUTS_PER_INPUT = 100;

  private static final double DAYS = 365;

  /** The random fields that feed the hash of a scattered part. */
  final List<Part> hashedFields = new ArrayList<>();

  private final RequestValues requests;
  private final RequestValues opening;
  private final PartClassification classified;
  private final List<ChangeInterval> intervals = new ArrayList<>();
  private final Map<Part, List<Part>> narrowHashes = new LinkedHashMap<>();
  private @Nullable RecentRows recent;

  RowIdentity(PartClassification classified, RequestValues requests) {
    this.requests = requests;
    opening = requests.opening();
    this.classified = classified;
    classified.moving.forEach(this::showMoving);
    for (Part part : classified.scattered) {
      if (isUnique()) {
        return;
      }
      identify(part, part);
    }
    narrowHashes.values().forEach(hashes -> hashes.removeIf(this::showSlowHash));
  }

  /** Looks through the wide hashes of a scattered part, down to its sources or a narrow hash. */
  private void identify(Part part, Part scattered) {
    boolean oneField = part.names().size() == 1 && requests.variable(part) instanceof Domain;
    if (oneField || !part.chain().has(Filter::hashes)) {
      show(part);
      return;
    }
    double inputs =
        Math.min(
            DAYS * (double) opening.schedule.requests(),
            (requests.risingIn(part) > 0 ? DAYS : 1)
                * Cardinality.combinations(part.hashInputs(), opening));
    if (Cardinality.capacity(part, requests) >= OUTPUTS_PER_INPUT * inputs) {
      part.hashInputs().forEach(input -> identify(input, scattered));
    } else {
      narrowHashes.computeIfAbsent(scattered, unused -> new ArrayList<>()).add(part);
    }
  }

  /**
   * Shows the sources of a narrow hash whose rising one stays the same for many requests, since
   * those share their rows. Returns whether it did.
   */
  private boolean showSlowHash(Part hash) {
    Map<Boolean, List<Part>> hidden =
        hidden(hash).stream()
            .collect(Collectors.partitioningBy(leaf -> requests.variable(leaf) instanceof Domain));
    List<Part> fields = hidden.getOrDefault(true, List.of());
    List<Part> rising = hidden.getOrDefault(false, List.of());
    double room = capacity(hash) / Cardinality.combinations(fields, requests);

    if (rising.size() != 1 || room < 1 || isUnique()) {
      return false;
    }
    if (requests.variable(rising.get(0)) instanceof RisingVariable.Newest) {
      showRecent(rising.get(0), (touched, reach) -> Cardinality.occupied(touched, room));
      hashedFields.addAll(fields);
      return true;
    }
    double day = (double) opening.schedule.requests();
    if (ChangeInterval.of(rising.get(0), opening).count(0, day) >= day) {
      return false;
    }
    ChangeInterval interval = ChangeInterval.of(rising.get(0), requests);
    double values = Cardinality.of(rising.get(0), requests);
    boolean recurs =
        values < Cardinality.ALL * interval.count(0, (double) requests.schedule.requests());
    intervals.add(
        recurs
            ? interval.repeatingAfter(Cardinality.occupied(values, room))
            : interval.hashedInto(room));
    hashedFields.addAll(fields);
    return true;
  }

  /** How many values a hashed part could take if its sources had values enough. */
  private double capacity(Part hash) {
    double inputs = 1;
    for (Part input : hash.hashInputs()) {
      inputs *= input.chain().has(Filter::hashes) ? capacity(input) : Double.POSITIVE_INFINITY;
    }
    return Cardinality.occupied(inputs, Cardinality.capacity(hash, requests));
  }

  /** Whether every request has a row of its own because the key holds a whole sequence. */
  boolean isUnique() {
    return intervals.stream().anyMatch(ChangeInterval::isUnique);
  }

  /** The fields of the first scattered hash of fields alone, if each value has rows of its own. */
  List<String> hashedTogether() {
    List<Part> whole =
        Stream.concat(
                classified.drawn.values().stream().flatMap(List::stream), hashedFields.stream())
            .filter(part -> part.chain().isLossless())
            .toList();
    return classified.scattered.stream()
        .filter(part -> requests.risingIn(part) == 0)
        .map(Part::names)
        .findFirst()
        .filter(
            names ->
                whole.stream().flatMap(part -> part.names().stream()).toList().containsAll(names))
        .orElse(List.of());
  }

  RowRepeats repeats() {
    return new RowRepeats(intervals, recent);
  }

  /** The rows over which a scattered part spreads requests that agree in everything else. */
  RowWeights rowsOf(Part scattered) {
    RowWeights rows = RowWeights.ONE;
    for (Part hash :
        isUnique() ? List.<Part>of() : narrowHashes.getOrDefault(scattered, List.of())) {
      RowWeights inputs = RowWeights.ONE;
      for (Part leaf : hidden(hash)) {
        inputs = inputs.times(valuesOf(leaf));
      }
      double count =
          Math.max(1, Cardinality.occupied(inputs.mean(weight -> 1 / weight), capacity(hash)));
      rows = rows.times(inputs.plus(inputs.background(count)));
    }
    return rows;
  }

  /** How the requests spread over a leaf's values. */
  private RowWeights valuesOf(Part leaf) {
    double count = Cardinality.of(leaf, requests);
    if (requests.variable(leaf) instanceof Domain domain) {
      RowWeights values = FieldGroup.rows(domain, 0, each -> each);
      return values.plus(values.background(count));
    }
    // A value of its own for each request is never drawn again.
    boolean fresh = Cardinality.of(leaf, opening) >= (double) opening.schedule.requests();
    return RowWeights.even(fresh ? 0x1p-70 : 1 / count);
  }

  /** The leaves of a hash that the rest of the key does not show. */
  private List<Part> hidden(Part hash) {
    return hash.leaves().stream().filter(leaf -> !isShown(leaf)).toList();
  }

  private boolean isShown(Part leaf) {
    Variable variable = requests.variable(leaf);
    if (variable instanceof RisingVariable.Newest) {
      return recent != null && recent.showsAll();
    }
    if (variable instanceof RisingVariable) {
      ChangeInterval own = ChangeInterval.of(leaf, requests);
      return intervals.stream()
          .filter(t -> t.timed() == own.timed() && t.period() <= own.period())
          .anyMatch(
              t ->
                  t.cycle() == Double.MAX_VALUE
                      || t.cycle() >= Cardinality.ALL * Cardinality.of(leaf, requests));
    }
    return Stream.concat(
            classified.drawn.values().stream().flatMap(List::stream), hashedFields.stream())
        .filter(part -> part.names().containsAll(leaf.names()))
        .anyMatch(
            part ->
                part.chain().isLossless()
                    || Cardinality.of(part, requests)
                        >= Cardinality.ALL * Cardinality.ofSources(part, requests)
                    || Cardinality.decides(part, leaf, requests));
  }

  private void show(Part leaf) {
    if (requests.variable(leaf) instanceof Domain) {
      hashedFields.add(leaf);
    } else if (!startsOver(leaf)) {
      showRising(leaf, Double.MAX_VALUE);
    } else {
      Recurrence pace = Recurrence.of(leaf, requests);
      List<MovingLevel.Trajectory> trajectories =
          pace.isSlow(1) && !pace.isAbsorbed() ? Trajectories.of(leaf, requests) : List.of();
      if (trajectories.isEmpty()) {
        showRising(leaf, Cardinality.capacity(leaf, requests));
      } else {
        showMoving(leaf, trajectories);
      }
    }
  }

  private void showMoving(Part part, List<MovingLevel.Trajectory> trajectories) {
    if (part.hashRises()) {
      showRisingHash(part);
      return;
    }
    List<MonotoneSegment> segments = trajectories.get(0).segments();
    List<MonotoneSegment> fresh = Trajectories.fresh(segments);
    for (Part leaf : part.leaves()) {
      ChangeInterval interval = ChangeInterval.of(leaf, requests);
      double cycle = 0;
      for (MonotoneSegment segment : fresh) {
        cycle +=
            segment.isConstant()
                ? 1
                : interval.count((double) segment.from(), (double) segment.to());
      }
      // A sweep that began in the middle is only partly covered by the next.
      double most =
          segments.size() > 1 && startsOver(leaf) ? Cardinality.capacity(leaf, requests) : cycle;
      boolean recurs = fresh.size() < segments.size() || most < Cardinality.ALL * cycle;
      showRising(leaf, recurs ? Math.min(most, cycle) : Double.MAX_VALUE);
    }
  }

  /** Its sweeps leave wide gaps, so a later one meets the keys of an earlier only by chance. */
  private void showRisingHash(Part part) {
    double capacity = Cardinality.capacity(part, requests);
    if (requests.variable(part) instanceof RisingVariable.Newest) {
      showRising(part, capacity);
    } else {
      intervals.add(ChangeInterval.of(part, requests).hashedInto(capacity));
    }
  }

  private static boolean startsOver(Part leaf) {
    return !leaf.chain().lossy().equals(leaf.chain().orderKeeping().lossy())
        || leaf.chain().has(filter -> filter.kind() == Filter.Kind.CALENDAR);
  }

  private void showRising(Part leaf, double cycle) {
    if (requests.variable(leaf) instanceof RisingVariable.Newest) {
      showRecent(
          leaf,
          (touched, reach) ->
              reach <= cycle
                  ? touched
                  : cycle * (1 - StrictMath.pow(1 - Math.min(1, touched / reach), reach / cycle)));
    } else {
      intervals.add(ChangeInterval.of(leaf, requests).repeatingAfter(cycle));
    }
  }

  private void showRecent(Part leaf, DoubleBinaryOperator folded) {
    RisingVariable.Newest newest = (RisingVariable.Newest) requests.variable(leaf);
    double run = Math.rint(ChangeInterval.of(leaf, requests).period() * newest.perSecond() / 1000);
    RecentRows rows =
        new RecentRows(
            newest,
            requests.schedule,
            requests.lags(List.copyOf(classified.moving.keySet())),
            run,
            folded);
    recent = recent == null ? rows : recent.and(rows);
  }
}
