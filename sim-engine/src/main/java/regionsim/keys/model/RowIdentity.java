package regionsim.keys.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.keys.space.MonotoneSegment;
import regionsim.keys.space.MovingLevel;
import regionsim.keys.template.Filter;
import regionsim.keys.template.Part;

/** Finds what tells a template's rows apart: the fields and rising values that its keys show. */
final class RowIdentity {
  /**
   * A hash with this many outputs for each of a year's inputs loses at most 0.05% of them to
   * collisions.
   */
  private static final double OUTPUTS_PER_INPUT = 1000;

  /** The random fields that feed the hash of a scattered part. */
  final List<Part> hashedFields = new ArrayList<>();

  private final RequestValues requests;
  private final PartClassification classified;
  private final List<ChangeInterval> intervals = new ArrayList<>();
  private final Map<Part, Double> narrowHashes = new HashMap<>();
  private @Nullable RecentRows recent;

  RowIdentity(PartClassification classified, RequestValues requests) {
    this.requests = requests;
    this.classified = classified;
    classified.moving.forEach(this::showMoving);
    for (Part part : classified.scattered) {
      if (isUnique()) {
        return;
      }
      if (!part.chain().has(Filter::hashes)) {
        show(part);
        continue;
      }
      double capacity = Cardinality.capacity(part, requests);
      // Fresh inputs that collide are like random rows; those that repeat anyway are not.
      double needed =
          isFresh(part.leaves())
              ? OUTPUTS_PER_INPUT * 365 * (double) requests.schedule.opening().requests()
              : Cardinality.combinations(part.leaves(), requests);
      if (capacity >= needed) {
        part.leaves().forEach(this::show);
      } else {
        narrowHashes.put(part, capacity);
      }
    }
  }

  /** Whether every request has a row of its own because the key holds a whole sequence. */
  boolean isUnique() {
    return intervals.stream().anyMatch(ChangeInterval::isUnique);
  }

  RowRepeats repeats() {
    return new RowRepeats(intervals, recent);
  }

  /** Among how many rows a scattered part spreads requests that agree in everything else. */
  double rowsOf(Part scattered) {
    List<Part> hidden = scattered.leaves().stream().filter(leaf -> !isShown(leaf)).toList();
    Double capacity = narrowHashes.get(scattered);
    if (capacity == null || isUnique()) {
      return 1;
    }
    double inputs = Cardinality.combinations(hidden, requests);
    return isFresh(hidden) ? capacity : Math.max(1, Cardinality.occupied(inputs, capacity));
  }

  /** Whether the parts give each request of the first day, and so of any, a new input. */
  private boolean isFresh(List<Part> leaves) {
    RequestValues opening = requests.opening();
    return requests.keepsChanging(leaves)
        && Cardinality.combinations(leaves, opening) >= (double) opening.schedule.requests();
  }

  private boolean isShown(Part leaf) {
    Variable variable = requests.variable(leaf);
    if (variable instanceof RisingVariable.Newest) {
      return recent != null;
    }
    if (variable instanceof RisingVariable) {
      ChangeInterval own = ChangeInterval.of(leaf, requests);
      return intervals.stream()
          .anyMatch(t -> t.timed() == own.timed() && t.period() <= own.period());
    }
    return Stream.concat(
            classified.drawn.values().stream().flatMap(List::stream), hashedFields.stream())
        .filter(part -> part.names().equals(leaf.names()))
        .anyMatch(part -> part.chain().isLossless() || part.text().equals(leaf.text()));
  }

  private void show(Part leaf) {
    if (requests.variable(leaf) instanceof Domain) {
      hashedFields.add(leaf);
    } else if (leaf.chain().lossy().equals(leaf.chain().orderKeeping().lossy())
        && !leaf.chain().has(filter -> filter.kind() == Filter.Kind.CALENDAR)) {
      showRising(leaf, Double.MAX_VALUE);
    } else {
      List<MovingLevel.Trajectory> trajectories = Trajectories.of(leaf, requests);
      if (trajectories.isEmpty()) {
        showRising(leaf, Cardinality.capacity(leaf, requests));
      } else {
        showMoving(leaf, trajectories);
      }
    }
  }

  private void showMoving(Part part, List<MovingLevel.Trajectory> trajectories) {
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
      showRising(leaf, fresh.size() == segments.size() ? Double.MAX_VALUE : cycle);
    }
  }

  private void showRising(Part leaf, double cycle) {
    if (requests.variable(leaf) instanceof RisingVariable.Newest newest
        && cycle == Double.MAX_VALUE
        && leaf.chain().orderKeeping().isLossless()) {
      recent =
          new RecentRows(
              newest, requests.schedule, requests.lags(List.copyOf(classified.moving.keySet())));
    } else {
      intervals.add(ChangeInterval.of(leaf, requests).repeatingAfter(cycle));
    }
  }
}
