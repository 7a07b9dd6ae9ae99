package regionsim.keys.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import regionsim.keys.space.MovingLevel;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartSource;

/**
 * Sorts a template's parts into three kinds. A moving part follows rising variables slowly enough
 * to be traced. A drawn part prints a group of random fields. A scattered part changes too fast or
 * has too many values to list, and counts as an independent random value. Where that would hide a
 * hot spot, a scattered part is also hopping or turning, and {@link HotSpots} restores it.
 */
final class PartClassification {
  /** Behind a prefix with less than this share, no part can load one server above the others. */
  private static final double LIGHT_PREFIX = 1e-3;

  private static final double DAY = 86_400;

  /** A run keeps a model for each stage of a field's growth, so each holds few combinations. */
  private static final int GROWING_COMBINATIONS = 4 * GrowingDomain.HELD;

  final Map<Part, List<MovingLevel.Trajectory>> moving = new LinkedHashMap<>();
  final List<Part> scattered = new ArrayList<>();

  /** The drawn parts of each group of fields; every random name of the template is in one. */
  final Map<List<String>, List<Part>> drawn = new LinkedHashMap<>();

  /** Hashes over a slow clock and random fields, with a trajectory for each hot value. */
  final Map<Part, List<MovingLevel.Trajectory>> hopping = new LinkedHashMap<>();

  /** Parts that start over too often to follow, and too seldom for the call queues to hide it. */
  final Map<Part, Recurrence> turning = new LinkedHashMap<>();

  /** The pace of each scattered part that keeps a value for long enough to matter. */
  final Map<Part, Recurrence> paces = new HashMap<>();

  /** The random names of the hopping and turning parts, and their hot values. */
  final List<String> hotNames;

  final List<HotValue> hot;

  /** Whether each hot value is one value of its fields, and does not stand for many. */
  final boolean hotAreExact;

  /** The paces that a shorter run would follow. A turning part with one has too many rounds. */
  private final Set<Recurrence> outgrown = new HashSet<>();

  private final RequestValues requests;
  private final double followedBurst;
  private final List<List<String>> groups = new ArrayList<>();

  /** A part is followed at any pace if a round of it has {@code followedBurst} requests. */
  PartClassification(List<Part> parts, RequestValues requests, double followedBurst) {
    this.requests = requests;
    this.followedBurst = followedBurst;
    List<Part> drawnParts = new ArrayList<>();
    Map<Part, Recurrence> mixed = new LinkedHashMap<>();
    for (Part part : parts) {
      fieldsOf(part).forEach(name -> join(groups, List.of(name)));
      if (requests.risingIn(part) > 0) {
        addRising(part, parts.subList(0, parts.indexOf(part)), mixed);
      } else if (fits(joined(groups, part.names()), requests)) {
        join(groups, part.names());
        drawnParts.add(part);
      } else {
        scattered.add(part);
      }
    }
    mixed
        .keySet()
        .removeIf(part -> HotValue.of(part.names(), stillParts(part), requests, 0).isEmpty());
    List<String> names = mixed.keySet().stream().limit(1).flatMap(this::randomNames).toList();
    List<Part> hashed = mixed.keySet().stream().flatMap(part -> stillParts(part).stream()).toList();
    hotAreExact =
        names.stream()
            .filter(this::isField)
            .noneMatch(name -> HotValue.merges(name, hashed, requests));
    if (hotAreExact
        && !names.isEmpty()
        && names.stream().allMatch(this::isField)
        && fits(joined(groups, names), requests)) {
      join(groups, names);
      names = groups.get(groups.size() - 1);
    }
    hotNames = names;
    hot = names.isEmpty() ? List.of() : HotValue.of(names, hashed, requests, nearLags(mixed));
    mixed.forEach((part, pace) -> addMixed(part, pace, parts));
    for (List<String> group : groups) {
      drawn.put(
          group, drawnParts.stream().filter(part -> group.containsAll(part.names())).toList());
    }
  }

  /** For how many seconds the turning parts can all be followed at little cost. */
  double opening() {
    return turning.values().stream()
        .mapToDouble(
            pace ->
                outgrown.contains(pace)
                    ? pace.longestOpening(Math.max(1, hot.size()))
                    : pace.opening(Math.max(1, hot.size())))
        .min()
        .orElse(0);
  }

  /** The most requests with one input, or in one sweep, of a part with too many to follow. */
  double outgrownRound() {
    double hottest = hot.stream().mapToDouble(HotValue::share).max().orElse(1);
    return turning.entrySet().stream()
        .filter(each -> outgrown.contains(each.getValue()))
        .mapToDouble(
            each ->
                each.getValue().requests(requests.schedule)
                    * (requests.isDrawnIn(each.getKey()) ? hottest : 1))
        .max()
        .orElse(0);
  }

  private void addRising(Part part, List<Part> before, Map<Part, Recurrence> mixed) {
    List<MovingLevel.Trajectory> trajectories = List.of();
    if (!Recurrence.startsOver(part)) {
      trajectories = Trajectories.of(part, requests);
    } else {
      Recurrence pace = Recurrence.of(part, requests);
      int lags = requests.lags(List.of(part)).size();
      boolean traceable = fieldsOf(part).isEmpty() && keepsLagsTogether(part, pace);
      boolean light = heaviestPrefix(before) < LIGHT_PREFIX;
      boolean idle = light && pace.sweeps() && pace.seconds() < DAY;
      if (traceable && !idle && isFollowed(pace, lags, 1)) {
        trajectories = Trajectories.of(part, requests);
        outgrown.add(pace);
      }
      if (trajectories.isEmpty() && !pace.isAbsorbed()) {
        paces.put(part, pace);
        if (!light) {
          (requests.isDrawnIn(part) ? mixed : turning).put(part, pace);
        }
      }
    }
    if (trajectories.isEmpty()) {
      scattered.add(part);
    } else {
      moving.put(part, trajectories);
    }
  }

  /** A stratum of lags stays together in a sweep, and under a hash that sees its rows alike. */
  private boolean keepsLagsTogether(Part part, Recurrence pace) {
    List<Stratum> lags = requests.lags(List.of(part));
    double widest = lags.stream().mapToDouble(Stratum::count).max().orElseThrow();
    return lags.size() == 1
        || pace.sweeps()
        || pace.seconds() >= DAY
        || Math.rint(rowsAlike(part.names(), pace)) >= Math.max(2, widest);
  }

  /**
   * Hot values are followed in the place of lags, so a key cannot have both. The part that comes
   * first decides the server, and so it is the one that is followed.
   */
  private void addMixed(Part part, Recurrence pace, List<Part> parts) {
    if (hot.isEmpty() || !randomNames(part).allMatch(hotNames::contains)) {
      return;
    }
    double hottest = hot.stream().mapToDouble(HotValue::share).max().orElseThrow();
    List<Part> lagged =
        parts.stream().filter(each -> requests.lags(List.of(each)).size() > 1).toList();
    boolean leads = lagged.isEmpty() || parts.indexOf(part) < parts.indexOf(lagged.get(0));
    boolean followed = leads && isFollowed(pace, hot.size(), hottest);
    List<MovingLevel.Trajectory> trajectories =
        followed ? Trajectories.of(part, requests, hot) : List.of();
    if (trajectories.isEmpty()) {
      turning.put(part, pace);
      if (followed) {
        outgrown.add(pace);
      }
    } else {
      hopping.put(part, trajectories);
      for (Part later : lagged) {
        if (moving.remove(later) != null) {
          scattered.add(later);
        }
      }
    }
  }

  private boolean isFollowed(Recurrence pace, int copies, double share) {
    return !pace.isAbsorbed()
        && (pace.isSlow(copies) || share * pace.burst(requests.schedule) >= followedBurst);
  }

  /** About the share of the requests that the commonest value of these parts has. */
  private double heaviestPrefix(List<Part> before) {
    double share = 1;
    Set<String> seen = new HashSet<>();
    for (Part part : before) {
      if (requests.risingIn(part) == 0 && Collections.disjoint(seen, part.names())) {
        seen.addAll(part.names());
        double heaviest = 1;
        for (String name : part.names()) {
          heaviest *= FieldGroup.heaviest(requests.domain(name));
        }
        share *=
            part.chain().isLossless()
                ? heaviest
                : Math.max(heaviest, 1 / Cardinality.of(part, requests));
      }
    }
    return share;
  }

  /** How many of the newest rows the first of these parts shows alike. */
  private double nearLags(Map<Part, Recurrence> mixed) {
    return rowsAlike(hotNames, mixed.values().iterator().next());
  }

  /** How many rows a {@code latest} field among the names gains while a part keeps its value. */
  private double rowsAlike(List<String> names, Recurrence pace) {
    for (String name : names) {
      if (requests.variable(name) instanceof RisingVariable.Newest newest) {
        return newest.perSecond() * pace.dwell() / pace.perSecond();
      }
    }
    return 0;
  }

  /** The largest parts inside this one that follow no clock. */
  private List<Part> stillParts(Part part) {
    if (requests.risingIn(part) == 0) {
      return List.of(part);
    }
    return part.source() instanceof PartSource.Group group
        ? group.layout().parts().stream().flatMap(inner -> stillParts(inner).stream()).toList()
        : List.of();
  }

  private Stream<String> randomNames(Part part) {
    return part.names().stream().filter(requests::isDrawn);
  }

  private List<String> fieldsOf(Part part) {
    return part.names().stream().filter(this::isField).toList();
  }

  private boolean isField(String name) {
    return requests.variable(name) instanceof Domain;
  }

  private static boolean fits(List<String> names, RequestValues requests) {
    double count = 1;
    for (String name : names) {
      count *= requests.domain(name).count();
    }
    boolean grows = names.stream().anyMatch(name -> requests.domain(name) instanceof GrowingDomain);
    return names.size() == 1
        || count <= (grows ? GROWING_COMBINATIONS : FieldGroup.SCRAMBLED_LIMIT);
  }

  private static void join(List<List<String>> groups, List<String> names) {
    List<String> joined = joined(groups, names);
    groups.removeIf(joined::containsAll);
    groups.add(joined);
  }

  private static List<String> joined(List<List<String>> groups, List<String> names) {
    Set<String> joined = new LinkedHashSet<>(names);
    groups.stream().filter(group -> !Collections.disjoint(group, names)).forEach(joined::addAll);
    return List.copyOf(joined);
  }
}
