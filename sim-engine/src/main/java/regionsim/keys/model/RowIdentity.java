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

/** What tells a template's rows apart: which fields and which ticks of the clocks its keys show. */
final class RowIdentity {
  /** A hash with this much room for each input loses at most 0.05% of them to collisions. */
  private static final double ROOMY = 1000;

  /** Parts that show a field inside a loose hash. */
  final List<Part> hashedFields = new ArrayList<>();

  private final RequestValues requests;
  private final PartClassification roles;
  private final List<ChangeInterval> ticks = new ArrayList<>();
  private final Map<Part, Double> narrowHashes = new HashMap<>();
  private @Nullable RecentRows recent;

  RowIdentity(PartClassification roles, RequestValues requests) {
    this.requests = requests;
    this.roles = roles;
    roles.moving.forEach(this::showClocks);
    for (Part part : roles.loose) {
      if (isUnique()) {
        return;
      }
      if (!part.chain().has(Filter::hashes)) {
        show(part);
        continue;
      }
      double room = Cardinality.room(part, requests);
      double inputs = Cardinality.combinations(part.leaves(), requests);
      // Fresh inputs that collide are like random rows; those that repeat anyway are not.
      boolean fresh = inputs >= (double) requests.timeline.requests();
      if (room >= (fresh ? ROOMY * (double) requests.timeline.requests() : inputs)) {
        part.leaves().forEach(this::show);
      } else {
        narrowHashes.put(part, room);
      }
    }
  }

  /** Whether every request has a row of its own because the key holds a whole sequence. */
  boolean isUnique() {
    return ticks.stream().anyMatch(ChangeInterval::isUnique);
  }

  RowRepeats repeats() {
    return new RowRepeats(ticks, recent);
  }

  /** Among how many rows a loose part spreads requests that agree in everything else. */
  double rowsOf(Part loose) {
    List<Part> hidden = loose.leaves().stream().filter(leaf -> !isShown(leaf)).toList();
    Double room = narrowHashes.get(loose);
    if (room == null || isUnique()) {
      return 1;
    }
    double inputs = Cardinality.combinations(hidden, requests);
    return inputs >= (double) requests.timeline.requests()
        ? room
        : Math.max(1, Cardinality.occupied(inputs, room));
  }

  private boolean isShown(Part leaf) {
    Variable variable = requests.variable(leaf);
    if (variable instanceof RisingVariable.Newest) {
      return recent != null;
    }
    if (variable instanceof RisingVariable) {
      ChangeInterval own = ChangeInterval.of(leaf, requests);
      return ticks.stream().anyMatch(t -> t.timed() == own.timed() && t.period() <= own.period());
    }
    return Stream.concat(roles.drawn.values().stream().flatMap(List::stream), hashedFields.stream())
        .filter(part -> part.names().equals(leaf.names()))
        .anyMatch(part -> part.chain().isLossless() || part.text().equals(leaf.text()));
  }

  private void show(Part leaf) {
    if (requests.variable(leaf) instanceof Domain) {
      hashedFields.add(leaf);
    } else if (leaf.chain().lossy().equals(leaf.chain().grain().lossy())
        && !leaf.chain().has(filter -> filter.kind() == Filter.Kind.CALENDAR)) {
      showClock(leaf, Double.MAX_VALUE);
    } else {
      List<MovingLevel.Track> tracks = Trajectories.of(leaf, requests);
      if (tracks.isEmpty()) {
        showClock(leaf, Cardinality.room(leaf, requests));
      } else {
        showClocks(leaf, tracks);
      }
    }
  }

  private void showClocks(Part part, List<MovingLevel.Track> tracks) {
    List<MonotoneSegment> laps = tracks.get(0).laps();
    List<MonotoneSegment> fresh = Trajectories.fresh(laps);
    for (Part leaf : part.leaves()) {
      ChangeInterval tick = ChangeInterval.of(leaf, requests);
      double cycle = 0;
      for (MonotoneSegment lap : fresh) {
        cycle += lap.isConstant() ? 1 : tick.count((double) lap.from(), (double) lap.to());
      }
      showClock(leaf, fresh.size() == laps.size() ? Double.MAX_VALUE : cycle);
    }
  }

  private void showClock(Part leaf, double cycle) {
    if (requests.variable(leaf) instanceof RisingVariable.Newest newest
        && cycle == Double.MAX_VALUE
        && leaf.chain().grain().isLossless()) {
      recent =
          new RecentRows(
              newest, requests.timeline, requests.lags(List.copyOf(roles.moving.keySet())));
    } else {
      ticks.add(ChangeInterval.of(leaf, requests).repeatingAfter(cycle));
    }
  }
}
