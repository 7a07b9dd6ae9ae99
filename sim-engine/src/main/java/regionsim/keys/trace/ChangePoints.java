package regionsim.keys.trace;

import java.util.stream.IntStream;
import regionsim.keys.space.StepFunction;

/** Finds when the share of some requests that falls below a key changes by more than chance. */
final class ChangePoints {
  /** The search starts from this many blocks, and tries finer ones only if they hide changes. */
  private static final int BLOCKS = 1024;

  private static final int SMALLEST_BLOCK = 8;

  /** This many requests do not fall first on one side and then on the other by chance. */
  private static final int CONVINCING = 24;

  /** Hidden changes count if they keep this share of the requests on the side of the one before. */
  private static final double MARKED = 0.02;

  // Contrasts that a block of requests can show, and that two or three can.
  private static final double CLEAR = 10;
  private static final double FAINTEST = 3;

  private final SortedKeys keys;
  private final int[] requests;

  /** For each n, how many of the first n requests fall below the key. */
  private final int[] lower;

  private final int[] edges;

  /** {@code knownOrdered} says that the keys around these are written in order. */
  ChangePoints(SortedKeys keys, int[] requests, int key, boolean knownOrdered) {
    this.keys = keys;
    this.requests = requests;
    int count = requests.length;
    lower = new int[count + 1];
    for (int i = 0; i < count; i++) {
      lower[i + 1] = lower[i] + (keys.keyOf(requests[i]) < key ? 1 : 0);
    }
    int turn = isLower(0) ? lower[count] : count - lower[count];
    boolean ordered = lower[turn] == (isLower(0) ? turn : 0);
    edges =
        ordered && (knownOrdered || count >= CONVINCING) ? new int[] {0, turn, count} : search();
  }

  /** The share below the key by position, in at most so many steps. */
  StepFunction steps(int most) {
    int[] kept = SegmentMerger.merge(edges, this::contrast, 0, most);
    StepFunction.Builder steps = new StepFunction.Builder();
    for (int run = 0; run + 1 < kept.length; run++) {
      double below = 0;
      double all = 0;
      for (int i = kept[run]; i < kept[run + 1]; i++) {
        all += keys.weightOf(requests[i]);
        below += isLower(i) ? keys.weightOf(requests[i]) : 0;
      }
      steps.add(run == 0 ? 0 : (double) requests[kept[run]] / keys.requests(), below / all);
    }
    return steps.build();
  }

  private int[] search() {
    int block = Math.max(SMALLEST_BLOCK, requests.length / BLOCKS);
    int[] found = search(block, SegmentMerger.BEYOND_CHANCE);
    // Once changes are known to be there, less evidence will do for each of them.
    for (double least = SegmentMerger.BEYOND_CHANCE / 2;
        least > FAINTEST && hidesChanges(found);
        least /= 2) {
      found = search(least > CLEAR ? SMALLEST_BLOCK : 1, least);
    }
    return found;
  }

  /** Whether neighbours in time fall on one side more often than chance explains: a runs test. */
  private boolean hidesChanges(int[] segments) {
    double missing = 0;
    double variance = 0;
    for (int i = 1; i < segments.length; i++) {
      double count = segments[i] - segments[i - 1];
      double below = lower[segments[i]] - lower[segments[i - 1]];
      double expected = 2 * below * (count - below) / count;
      missing += expected;
      variance += expected > 1 ? expected * (expected - 1) / (count - 1) : 0;
      for (int at = segments[i - 1] + 1; at < segments[i]; at++) {
        // Requests for one row often come together, which moves no load.
        boolean sameRow = keys.keyOf(requests[at]) == keys.keyOf(requests[at - 1]);
        missing -= sameRow ? expected / count : isLower(at) == isLower(at - 1) ? 0 : 1;
      }
    }
    return missing > Math.sqrt(SegmentMerger.BEYOND_CHANCE * variance) + MARKED * requests.length;
  }

  private int[] search(int block, double least) {
    int count = requests.length;
    int[] blocks =
        IntStream.concat(IntStream.iterate(0, i -> i < count, i -> i + block), IntStream.of(count))
            .toArray();
    int[] found = SegmentMerger.merge(blocks, this::contrast, least, count);
    for (int i = 1; i + 1 < found.length; i++) {
      found[i] = sharpened(found[i - 1], found[i], found[i + 1], block);
    }
    return SegmentMerger.merge(found, this::contrast, least, count);
  }

  /** The request, within a block of the edge, at which the two segments differ most. */
  private int sharpened(int from, int edge, int to, int block) {
    int best = edge;
    double most = contrast(from, edge, to);
    for (int at = Math.max(from + 1, edge - block); at < Math.min(to, edge + block); at++) {
      double contrast = contrast(from, at, to);
      if (contrast > most) {
        most = contrast;
        best = at;
      }
    }
    return best;
  }

  private double contrast(int from, int edge, int to) {
    int before = lower[edge] - lower[from];
    int after = lower[to] - lower[edge];
    return SegmentMerger.contrast(before, edge - from, after, to - edge)
        + SegmentMerger.contrast(edge - from - before, edge - from, to - edge - after, to - edge);
  }

  private boolean isLower(int request) {
    return lower[request + 1] > lower[request];
  }
}
