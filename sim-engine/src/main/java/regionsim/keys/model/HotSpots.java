package regionsim.keys.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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
    KeyTree hopping = new KeyTree(levels, new RequestSet(subsets, ranges(hot, 1, 1)), rest != null);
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
    List<OrdinalRange> when = ranges(List.of(HotValue.ANY), 1, rest == null ? cold : 1);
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
    RequestValues endless = requests.endless();
    List<KeyLevel> levels = new ArrayList<>(tree.levels());
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      if (classified.turning.containsKey(part) && (ofHot || !requests.isDrawnIn(part))) {
        IntFunction<String> bytes =
            n ->
                part.render(
                    values.get(n % values.size()).at(pace.middleOf(n / values.size()), endless));
        levels.set(first + i, constants(Recurrence.SLOTS * values.size(), bytes));
      }
    }
    if (ofHot) {
      showHotFields(levels);
    }
    List<OrdinalRange> when = ranges(values, Recurrence.SLOTS, share);
    return new KeyTree(levels, new RequestSet(tree.root().subsets(), when), false);
  }

  /** A part that prints only hot fields has one value for each hot value. */
  private void showHotFields(List<KeyLevel> levels) {
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      if (classified.hotAreExact && hot.get(0).fields().keySet().containsAll(part.names())) {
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

  private List<OrdinalRange> ranges(List<HotValue> values, int slots, double share) {
    long end = requests.schedule.requests();
    return IntStream.range(0, slots * values.size())
        .mapToObj(n -> new OrdinalRange(0, end, n, share * values.get(n % values.size()).share()))
        .toList();
  }
}
