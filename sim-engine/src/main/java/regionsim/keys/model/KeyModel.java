package regionsim.keys.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import regionsim.keys.space.ExactValues;
import regionsim.keys.space.FieldLevel;
import regionsim.keys.space.FieldSubset;
import regionsim.keys.space.KeyLevel;
import regionsim.keys.space.KeyTree;
import regionsim.keys.space.LiteralLevel;
import regionsim.keys.space.MovingLevel;
import regionsim.keys.space.OrdinalRange;
import regionsim.keys.space.RequestSet;
import regionsim.keys.space.SlotTrees;
import regionsim.keys.space.ValueDistribution;
import regionsim.keys.template.Filter;
import regionsim.keys.template.ParsedTemplate;
import regionsim.keys.template.Part;

/**
 * Where a template's keys fall during one run, and how often its rows are written again.
 *
 * @param trees which share the requests between them: one, or two if hot values hop
 * @param slots tells the moments of quickly turning parts apart; null if there are none
 * @param burst the most requests that such a part gives one region at a stretch
 * @param outgrown the requests in a round of such a part that a shorter run would follow, or 0
 * @param opening for how many seconds such parts are worth following at first
 * @param repeats how rows come to be written again; null if none is
 * @param interleaves whether a part of varying length runs straight into the next, so that keys
 *     which start with the value 1 lie among those which start with 17, or the keys of two trees
 *     lie among each other
 * @param rowLength the mean length of a key in the first day
 * @param hashedTogether the fields of a hash with too many inputs to hold, if their values tell
 *     rows apart and a row can be written again
 */
public record KeyModel(
    List<KeyTree> trees,
    @Nullable SlotTrees slots,
    double burst,
    double outgrown,
    double opening,
    double meanLength,
    @Nullable RowRepeats repeats,
    boolean interleaves,
    double rowLength,
    List<String> hashedTogether) {
  /** A row with less than this share gets no second write, even among ten trillion. */
  private static final double NEVER_TWICE = 1e-17;

  /** A part is followed at any pace if a round of it has {@code followedBurst} requests. */
  public static KeyModel of(ParsedTemplate layout, RequestValues requests, double followedBurst) {
    PartClassification classified = new PartClassification(layout.parts(), requests, followedBurst);
    RowIdentity identity = new RowIdentity(classified, requests);
    Map<Part, KeyLevel> levels = new HashMap<>();
    List<FieldSubset> subsets = new ArrayList<>();
    classified.moving.forEach(
        (part, trajectories) -> levels.put(part, new MovingLevel(trajectories)));
    HotSpots.ColdRest rest = addDrawn(classified, identity, requests, levels, subsets);
    addScattered(classified, identity, requests, levels, subsets);
    List<KeyLevel> inOrder = new ArrayList<>();
    if (!layout.prefix().isEmpty()) {
      inOrder.add(new LiteralLevel(layout.prefix()));
    }
    boolean interleaves = false;
    boolean openEnded = false;
    double meanLength = layout.prefix().length();
    double rowLength = layout.prefix().length();
    for (Part part : layout.parts()) {
      KeyLevel level = Objects.requireNonNull(levels.get(part));
      inOrder.add(level);
      // A scattered part's level may hold the values of a day that the run does not reach.
      meanLength += requests.risingIn(part) > 0 ? requests.meanWidth(part) : level.meanWidth();
      rowLength +=
          requests.risingIn(part) > 0 ? requests.opening().meanWidth(part) : level.meanWidth();
      interleaves |= openEnded;
      openEnded = part.suffix().isEmpty() && level.widths().cardinality() > 1;
    }
    RequestSet root =
        new RequestSet(subsets, wholeRun(List.copyOf(classified.moving.keySet()), requests));
    boolean unique = identity.isUnique() || root.rows().heaviest() < NEVER_TWICE;
    KeyTree mean = new KeyTree(inOrder, root, false);
    HotSpots spots = new HotSpots(layout.parts(), classified, requests, mean);
    List<KeyTree> trees = spots.trees(rest);
    return new KeyModel(
        trees,
        spots.slots(trees),
        classified.turning.values().stream()
            .mapToDouble(pace -> pace.burst(requests.schedule))
            .max()
            .orElse(0),
        classified.outgrownRound(),
        classified.opening(),
        meanLength,
        unique ? null : identity.repeats(),
        interleaves || trees.size() > 1,
        rowLength,
        unique || root.when().size() > 1 || trees.size() > 1 || !classified.turning.isEmpty()
            ? List.of()
            : identity.hashedTogether());
  }

  /** The same keys, shared among other trees. */
  public KeyModel with(List<KeyTree> others) {
    return new KeyModel(
        others, slots, burst, outgrown, opening, meanLength, repeats, true, rowLength, List.of());
  }

  /** Returns what is left of the group whose hot values hop, if there is one. */
  private static HotSpots.@Nullable ColdRest addDrawn(
      PartClassification classified,
      RowIdentity identity,
      RequestValues requests,
      Map<Part, KeyLevel> levels,
      List<FieldSubset> subsets) {
    HotSpots.ColdRest rest = null;
    for (Map.Entry<List<String>, List<Part>> drawn : classified.drawn.entrySet()) {
      List<String> names = drawn.getKey();
      List<Part> printed = drawn.getValue();
      List<Part> shown = new ArrayList<>(printed);
      identity.hashedFields.stream()
          .filter(leaf -> names.containsAll(leaf.names()))
          .forEach(shown::add);
      if (shown.isEmpty()) {
        continue;
      }
      FieldGroup group = new FieldGroup(names, shown, printed.size(), requests);
      for (int i = 0; i < printed.size(); i++) {
        levels.put(
            printed.get(i),
            new FieldLevel(subsets.size(), i, group.whole(), group.distribution(i)));
      }
      if (!classified.hopping.isEmpty()
          && classified.hotAreExact
          && names.equals(classified.hotNames)) {
        rest =
            new HotSpots.ColdRest(
                subsets.size(),
                new FieldGroup(names, shown, printed.size(), requests, HotValue.LEAST_SHARE));
      }
      subsets.add(group.whole());
    }
    return rest;
  }

  private static void addScattered(
      PartClassification classified,
      RowIdentity identity,
      RequestValues requests,
      Map<Part, KeyLevel> levels,
      List<FieldSubset> subsets) {
    for (Part part : classified.scattered) {
      FieldSubset whole =
          FieldSubset.whole(new ExactValues(new ArrayList<>(), 1), 1, identity.rowsOf(part));
      Recurrence pace = classified.paces.get(part);
      Population inputs =
          pace == null
              ? requests.typicalFor(part).population(part)
              : pace.population(part, requests);
      ValueDistribution distribution = DistributionBuilder.distribution(part, inputs, null);
      if (isUnlikeShortRun(part, distribution, requests)) {
        distribution = DistributionBuilder.distribution(part, requests.population(part), null);
      }
      levels.put(part, new FieldLevel(subsets.size(), 0, whole, distribution));
      subsets.add(whole);
    }
  }

  /**
   * Java's hash codes keep one sign for a million numbers on end, so a run of less than a day may
   * never make some of the keys that a whole day does.
   */
  private static boolean isUnlikeShortRun(
      Part part, ValueDistribution distribution, RequestValues requests) {
    long count = requests.schedule.requests();
    return requests.risingIn(part) > 0
        && part.chain().has(filter -> filter.kind() == Filter.Kind.POLYNOMIAL_HASH)
        && count >= PartSampler.PROBES
        && count < requests.opening().schedule.requests()
        && new PartSampler(part, requests.population(part)).contradicts(distribution);
  }

  /** About how many values a model would hold one by one, without the work of building it. */
  public static long heldValues(ParsedTemplate layout, Map<String, Variable> variables) {
    long held = 0;
    for (Map.Entry<String, Variable> variable : variables.entrySet()) {
      List<Part> shown =
          layout.parts().stream()
              .filter(part -> part.names().equals(List.of(variable.getKey())))
              .toList();
      if (variable.getValue() instanceof Domain domain && !shown.isEmpty()) {
        held += FieldGroup.held(domain, shown);
      }
    }
    return held;
  }

  private static List<OrdinalRange> wholeRun(List<Part> moving, RequestValues requests) {
    List<Stratum> lags = requests.lags(moving);
    double total = lags.stream().mapToDouble(Stratum::share).sum();
    return IntStream.range(0, lags.size())
        .mapToObj(
            i -> new OrdinalRange(0, requests.schedule.requests(), i, lags.get(i).share() / total))
        .toList();
  }
}
