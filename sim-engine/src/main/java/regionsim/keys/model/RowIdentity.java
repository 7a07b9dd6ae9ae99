package regionsim.keys.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.keys.space.ClockLevel;
import regionsim.keys.space.Lap;
import regionsim.keys.template.Filter;
import regionsim.keys.template.Part;

/** What tells a template's rows apart: which fields and which ticks of the clocks its keys show. */
final class RowIdentity {
  /** A hash with this much room for each input loses at most 0.05% of them to collisions. */
  private static final double ROOMY = 1000;

  /** Parts that show a field inside a loose hash. */
  final List<Part> hashedFields = new ArrayList<>();

  private final Requests requests;
  private final Roles roles;
  private final List<Tick> ticks = new ArrayList<>();
  private final Map<Part, Double> narrowHashes = new HashMap<>();
  private @Nullable RecentRows recent;

  RowIdentity(Roles roles, Requests requests) {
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
      double room = Variety.room(part, requests);
      double inputs = Variety.combinations(part.leaves(), requests);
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
    return ticks.stream().anyMatch(Tick::isUnique);
  }

  Repeats repeats() {
    return new Repeats(ticks, recent);
  }

  /** Among how many rows a loose part spreads requests that agree in everything else. */
  double rowsOf(Part loose) {
    List<Part> hidden = loose.leaves().stream().filter(leaf -> !isShown(leaf)).toList();
    Double room = narrowHashes.get(loose);
    if (room == null || isUnique()) {
      return 1;
    }
    double inputs = Variety.combinations(hidden, requests);
    return inputs >= (double) requests.timeline.requests()
        ? room
        : Math.max(1, Variety.occupied(inputs, room));
  }

  private boolean isShown(Part leaf) {
    Variable variable = requests.variable(leaf);
    if (variable instanceof Clock.Newest) {
      return recent != null;
    }
    if (variable instanceof Clock) {
      Tick own = Tick.of(leaf, requests);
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
      List<ClockLevel.Track> tracks = Tracks.of(leaf, requests);
      if (tracks.isEmpty()) {
        showClock(leaf, Variety.room(leaf, requests));
      } else {
        showClocks(leaf, tracks);
      }
    }
  }

  private void showClocks(Part part, List<ClockLevel.Track> tracks) {
    List<Lap> laps = tracks.get(0).laps();
    List<Lap> fresh = Tracks.fresh(laps);
    for (Part leaf : part.leaves()) {
      Tick tick = Tick.of(leaf, requests);
      double cycle = 0;
      for (Lap lap : fresh) {
        cycle += lap.isConstant() ? 1 : tick.count((double) lap.from(), (double) lap.to());
      }
      showClock(leaf, fresh.size() == laps.size() ? Double.MAX_VALUE : cycle);
    }
  }

  private void showClock(Part leaf, double cycle) {
    if (requests.variable(leaf) instanceof Clock.Newest newest
        && cycle == Double.MAX_VALUE
        && leaf.chain().grain().isLossless()) {
      recent =
          new RecentRows(
              newest, requests.timeline, requests.lags(List.copyOf(roles.moving.keySet())));
    } else {
      ticks.add(Tick.of(leaf, requests).repeatingAfter(cycle));
    }
  }
}
