package regionsim.keys.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import regionsim.keys.space.ExactValues;
import regionsim.keys.space.FieldLevel;
import regionsim.keys.space.FieldSubset;
import regionsim.keys.space.KeyLevel;
import regionsim.keys.space.KeyTree;
import regionsim.keys.space.MovingLevel;
import regionsim.keys.space.OrdinalRange;
import regionsim.keys.space.RequestSet;
import regionsim.keys.space.RowWeights;
import regionsim.keys.space.SlotTrees;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartValue;

/**
 * Restores the hot spots that a tree of means leaves out. Hot values that hop slowly get a tree of
 * their own, in which each is followed as a lag is. Parts that turn quickly get trees in which each
 * slot of a duty cycle is.
 */
final class HotSpots {
  private final List<Part> parts;
  private final PartClassification classified;
  private final RequestValues requests;
  private final KeyTree mean;
  private final List<HotValue> hot;
  private final double cold;

  /** The depth of the first part, which is after any literal prefix. */
  private final int first;

  HotSpots(List<Part> parts, PartClassification classified, RequestValues requests, KeyTree mean) {
    this.parts = parts;
    this.classified = classified;
    this.requests = requests;
    this.mean = mean;
    hot = classified.hot;
    double rest = 1 - hot.stream().mapToDouble(HotValue::share).sum();
    cold = rest > 1e-9 ? rest : 0;
    first = mean.levels().size() - parts.size();
  }

  /** The group of the hot fields without its hot values, and the index of its subset. */
  record ColdRest(int index, FieldGroup group) {}

  /** The trees that share the requests; {@code rest} is null unless rows show the hot fields. */
  List<KeyTree> trees(@Nullable ColdRest rest) {
    if (classified.hopping.isEmpty()) {
      return List.of(mean);
    }
    List<KeyLevel> levels = new ArrayList<>(mean.levels());
    for (int i = 0; i < parts.size(); i++) {
      List<MovingLevel.Trajectory> trajectories = classified.hopping.get(parts.get(i));
      if (trajectories != null) {
        levels.set(first + i, new MovingLevel(trajectories));
      }
    }
    showHotFields(levels);
    List<FieldSubset> subsets = new ArrayList<>(mean.root().subsets());
    if (rest != null) {
      subsets.set(
          rest.index, FieldSubset.whole(new ExactValues(new ArrayList<>(), 1), 1, RowWeights.ONE));
    }
    KeyTree hopping = new KeyTree(levels, new RequestSet(subsets, ranges(hot, 1)), rest != null);
    return cold == 0 ? List.of(hopping) : List.of(coldTree(rest), hopping);
  }

  private KeyTree coldTree(@Nullable ColdRest rest) {
    List<KeyLevel> levels = new ArrayList<>(mean.levels());
    List<FieldSubset> subsets = new ArrayList<>(mean.root().subsets());
    if (rest != null) {
      subsets.set(rest.index, rest.group.whole());
      List<Part> printed = classified.drawn.getOrDefault(classified.hotNames, List.of());
      for (int i = 0; i < printed.size(); i++) {
        levels.set(
            first + parts.indexOf(printed.get(i)),
            new FieldLevel(rest.index, i, rest.group.whole(), rest.group.distribution(i)));
      }
    }
    List<OrdinalRange> when = ranges(List.of(HotValue.ANY), rest == null ? cold : 1);
    return new KeyTree(levels, new RequestSet(subsets, when), false);
  }

  /** Returns null if no part turns. The last of the {@code trees} is that of any hot values. */
  @Nullable SlotTrees slots(List<KeyTree> trees) {
    if (classified.turning.isEmpty()) {
      return null;
    }
    Map.Entry<Part, Recurrence> leading =
        Collections.min(
            classified.turning.entrySet(),
            Comparator.comparingInt(each -> parts.indexOf(each.getKey())));
    Recurrence pace = leading.getValue();
    List<KeyTree> slotted = new ArrayList<>();
    if (cold > 0) {
      slotted.add(slotted(mean, List.of(HotValue.ANY), cold, pace));
    }
    if (!hot.isEmpty()) {
      slotted.add(slotted(trees.get(trees.size() - 1), hot, 1, pace));
    }
    double unit = pace.timed() ? 1000 : 1;
    return new SlotTrees(
        slotted,
        first + parts.indexOf(leading.getKey()),
        Recurrence.SLOTS,
        pace.slot() / unit,
        pace.start() / unit,
        pace.timed());
  }

  private KeyTree slotted(KeyTree tree, List<HotValue> values, double share, Recurrence pace) {
    boolean ofHot = !values.contains(HotValue.ANY);
    List<Part> fixed =
        parts.stream()
            .filter(
                part ->
                    classified.turning.containsKey(part)
                        ? ofHot || !requests.isDrawnIn(part)
                        : ofHot && showsOnlyHot(part))
            .toList();
    List<Outcome> outcomes = outcomes(fixed, values, pace);
    List<KeyLevel> levels = new ArrayList<>(tree.levels());
    for (int i = 0; i < parts.size(); i++) {
      int column = fixed.indexOf(parts.get(i));
      if (column >= 0) {
        levels.set(first + i, constants(outcomes.size(), n -> outcomes.get(n).bytes.get(column)));
      }
    }
    long end = requests.schedule.requests();
    List<OrdinalRange> when =
        IntStream.range(0, outcomes.size())
            .mapToObj(n -> new OrdinalRange(0, end, n, share * outcomes.get(n).share))
            .toList();
    return new KeyTree(levels, new RequestSet(tree.root().subsets(), when), false);
  }

  /** The bytes of some parts in one slot, and the share of the requests that has them. */
  private record Outcome(List<String> bytes, double share) {}

  /**
   * Equally many for each slot, slot by slot. Values that give the same bytes are joined, as a
   * narrow hash makes a few buckets of hundreds, unless each has a trajectory of its own.
   */
  private List<Outcome> outcomes(List<Part> fixed, List<HotValue> values, Recurrence pace) {
    RequestValues endless = requests.endless();
    List<List<Outcome>> slots = new ArrayList<>();
    for (int slot = 0; slot < Recurrence.SLOTS; slot++) {
      Map<Object, Outcome> joined = new LinkedHashMap<>();
      for (HotValue value : values) {
        Function<String, PartValue> request = value.at(pace.middleOf(slot), endless);
        List<String> bytes = fixed.stream().map(part -> part.render(request)).toList();
        joined.merge(
            classified.hopping.isEmpty() ? bytes : value,
            new Outcome(bytes, value.share()),
            (one, other) -> new Outcome(bytes, one.share + other.share));
      }
      slots.add(List.copyOf(joined.values()));
    }
    int most = slots.stream().mapToInt(List::size).max().orElseThrow();
    List<Outcome> all = new ArrayList<>();
    for (List<Outcome> slot : slots) {
      all.addAll(slot);
      all.addAll(Collections.nCopies(most - slot.size(), new Outcome(slot.get(0).bytes, 0)));
    }
    return all;
  }

  private boolean showsOnlyHot(Part part) {
    return classified.hotAreExact && hot.get(0).fields().keySet().containsAll(part.names());
  }

  /** A part that prints only hot fields has one value for each hot value. */
  private void showHotFields(List<KeyLevel> levels) {
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      if (showsOnlyHot(part)) {
        levels.set(first + i, constants(hot.size(), n -> part.render(hot.get(n).at(0, requests))));
      }
    }
  }

  private MovingLevel constants(int count, IntFunction<String> bytes) {
    long end = requests.schedule.requests();
    return new MovingLevel(
        IntStream.range(0, count)
            .mapToObj(n -> MovingLevel.Trajectory.constant(bytes.apply(n), end))
            .toList());
  }

  private List<OrdinalRange> ranges(List<HotValue> values, double share) {
    long end = requests.schedule.requests();
    return IntStream.range(0, values.size())
        .mapToObj(n -> new OrdinalRange(0, end, n, share * values.get(n).share()))
        .toList();
  }
}
