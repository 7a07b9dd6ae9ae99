package regionsim.keys.trace;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A node of a binary tree over the sorted keys, which knows what share of its requests goes to its
 * lower side as time passes. A range's share is made of these, so the shares of all regions add up
 * to one at every moment. Nodes part where the keys' bytes do, which keeps salted buckets whole,
 * and are worked out only when a boundary falls in them.
 */
public final class ShareNode {
  /** The changes of one node in a whole run; each is an event for the regions below it. */
  private static final int MOST_CHANGES = 1024;

  /**
   * Keys rise if they move one way at this many levels; a hot range that moves once does at one.
   */
  private static final int RISING_LEVELS = 3;

  private final SortedKeys keys;
  private final Passes passes;
  private final int from;
  private final int to;
  private final int depth;
  private final boolean inSweep;

  /** In the order of time; handed on to its sides. */
  private int[] requests;

  private @Nullable Sides sides;
  private @Nullable StepFunction inRun;

  /** Each has the share of the lower side by position; the second in few enough steps to repeat. */
  private record Sides(
      ShareNode lower,
      ShareNode upper,
      boolean oneWay,
      StepFunction once,
      StepFunction repeatable) {}

  public ShareNode(SortedKeys keys, Passes passes) {
    this.keys = keys;
    this.passes = passes;
    from = 0;
    to = keys.count();
    depth = 0;
    inSweep = false;
    requests = IntStream.range(0, keys.requests()).toArray();
  }

  private ShareNode(ShareNode parent, int from, int to, boolean inSweep) {
    keys = parent.keys;
    passes = parent.passes;
    this.from = from;
    this.to = to;
    depth = parent.depth + 1;
    this.inSweep = inSweep;
    requests =
        Arrays.stream(parent.requests)
            .filter(request -> keys.keyOf(request) >= from && keys.keyOf(request) < to)
            .toArray();
  }

  /** The share of requests, by ordinal, that goes to the keys from one index up to another. */
  public StepFunction shareOf(int first, int end) {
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
      inRun = rising ? both.once.stretched(passes.end()) : both.repeatable.repeated(passes);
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
      ChangePoints shifts = new ChangePoints(keys, requests, middle, inSweep);
      StepFunction once = shifts.steps(MOST_CHANGES);
      boolean oneWay = once.crossesOnce();
      sides =
          new Sides(
              new ShareNode(this, from, middle, oneWay),
              new ShareNode(this, middle, to, oneWay),
              oneWay,
              once,
              shifts.steps(passes.averaged() ? 1 : Math.max(1, MOST_CHANGES / passes.count())));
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
