package regionsim.keys.trace;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import regionsim.keys.space.StepFunction;

/**
 * A node of a binary tree over the sorted keys, which knows what share of its requests goes to its
 * lower side as time passes. A range's share is made of these, so the shares of all regions add up
 * to one at every moment. Nodes part where the keys' bytes do, which keeps salted buckets whole,
 * and are worked out only when a boundary falls in them.
 */
public final class ShareNode {
  /** Keys rise if they move one way at this many levels; a hot range that moves does at one. */
  private static final int RISING_LEVELS = 3;

  private final SortedKeys keys;
  private final Passes passes;
  private final int from;
  private final int to;
  private final int depth;
  private final boolean knownOrdered;

  /** The node's requests in the order of time, until they are handed on to its sides. */
  private int[] requests;

  private @Nullable Sides sides;
  private @Nullable StepFunction inRun;

  /** Both functions give the lower side's share by position; the second may be its mean. */
  private record Sides(
      ShareNode lower,
      ShareNode upper,
      boolean oneWay,
      StepFunction once,
      StepFunction repeatable) {}

  public ShareNode(SortedKeys keys, Passes passes) {
    this(keys, passes, 0, keys.count(), 0, false, IntStream.range(0, keys.requests()));
  }

  private ShareNode(
      SortedKeys keys,
      Passes passes,
      int from,
      int to,
      int depth,
      boolean knownOrdered,
      IntStream among) {
    this.keys = keys;
    this.passes = passes;
    this.from = from;
    this.to = to;
    this.depth = depth;
    this.knownOrdered = knownOrdered;
    requests = among.filter(r -> keys.keyOf(r) >= from && keys.keyOf(r) < to).toArray();
  }

  private ShareNode side(int first, int end, boolean ordered) {
    return new ShareNode(keys, passes, first, end, depth + 1, ordered, Arrays.stream(requests));
  }

  /** The share of requests, by ordinal, that goes to the keys from one index up to another. */
  public synchronized StepFunction shareOf(int first, int end) {
    return shareOf(first, end, passes.timed() && !passes.averaged());
  }

  private StepFunction shareOf(int first, int end, boolean belowRising) {
    if (first >= end || end <= from || first >= to) {
      return StepFunction.ZERO;
    }
    if (first <= from && end >= to) {
      return StepFunction.ONE;
    }
    Sides both = sides();
    boolean rising =
        belowRising || ((passes.averaged() || !passes.sameRows()) && movesOneWay(RISING_LEVELS));
    if (inRun == null) {
      // Rising keys never come back, so the trace's keys stand for those of all the passes.
      inRun =
          rising
              ? both.once.stretched(passes.end())
              : both.repeatable.repeated(passes.past(), passes.length(), passes.count());
    }
    return inRun.blend(
        both.lower.shareOf(first, end, rising), both.upper.shareOf(first, end, rising));
  }

  private boolean movesOneWay(int levels) {
    return levels == 0
        || (to - from > 1
            && sides().oneWay
            && (sides().lower.movesOneWay(levels - 1) || sides().upper.movesOneWay(levels - 1)));
  }

  private Sides sides() {
    if (sides == null) {
      int middle = middle();
      ChangePoints changes = new ChangePoints(keys, requests, middle, knownOrdered);
      StepFunction once = changes.steps(Integer.MAX_VALUE);
      boolean oneWay = once.crossesOnce();
      sides =
          new Sides(
              side(from, middle, oneWay),
              side(middle, to, oneWay),
              oneWay,
              once,
              passes.averaged() ? changes.steps(1) : once);
      requests = new int[0];
    }
    return sides;
  }

  private int middle() {
    if (depth >= SortedKeys.MAX_DEPTH) {
      return (from + to) >>> 1;
    }
    int[] edges = keys.branches(from, to);
    int half = (keys.firstPlace(from) + keys.firstPlace(to)) >>> 1;
    return Arrays.stream(edges, 1, edges.length - 1)
        .boxed()
        .min(Comparator.comparingInt(edge -> Math.abs(keys.firstPlace(edge) - half)))
        .orElseThrow();
  }
}
