package regionsim.numeric;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the highest of many lines at a position that only moves forward. It is a kinetic tournament
 * (Basch, Guibas and Hershberger): a match is replayed only when one of its lines has changed, or
 * the loser has overtaken the winner.
 */
public final class KineticTournament<T extends KineticTournament.Line> {
  private static final int NOBODY = -1;
  private static final double STALE = Double.NEGATIVE_INFINITY;

  private final List<@Nullable T> lines = new ArrayList<>();
  private final Deque<Integer> freeSlots = new ArrayDeque<>();
  private final Predicate<T> eligible;
  private int leaves;

  /** Until it is first asked, every match is stale, and a change need not touch the arrays. */
  private boolean played;

  // Each line as it was last read, by slot.
  private double[] intercept = new double[0];
  private double[] slope = new double[0];

  // Each match's result, by node. The root is node 1.
  private int[] winner = new int[0];
  private double[] validUntil = new double[0];

  /** A value that grows in step with the position. */
  public interface Line {
    double intercept();

    double slope();
  }

  public KineticTournament(Predicate<T> eligible) {
    this.eligible = eligible;
    resize(2);
  }

  /** Returns the line's slot. Tournaments that are given the same lines give the same slots. */
  public int add(T line) {
    if (freeSlots.isEmpty()) {
      freeSlots.push(lines.size());
      lines.add(null);
    }
    int slot = freeSlots.pop();
    lines.set(slot, line);
    if (slot == leaves) {
      resize(2 * leaves);
    }
    changed(slot);
    return slot;
  }

  public void remove(int slot) {
    lines.set(slot, null);
    freeSlots.push(slot);
    changed(slot);
  }

  /** Notes that a line has changed, or whether it is eligible. */
  public void changed(int slot) {
    for (int node = leaves + slot; played && node > 0 && validUntil[node] != STALE; node /= 2) {
      validUntil[node] = STALE;
    }
  }

  /** The value of the highest eligible line; minus infinity if there is none. */
  public double highestAt(double position) {
    played = true;
    replay(1, position);
    return winner[1] == NOBODY
        ? Double.NEGATIVE_INFINITY
        : intercept[winner[1]] + slope[winner[1]] * position;
  }

  /** The line whose value {@link #highestAt} last gave. */
  public @Nullable T winner() {
    return winner[1] == NOBODY ? null : lines.get(winner[1]);
  }

  private void resize(int size) {
    leaves = size;
    intercept = new double[size];
    slope = new double[size];
    winner = new int[2 * size];
    validUntil = new double[2 * size];
    Arrays.fill(validUntil, STALE);
  }

  private void replay(int node, double position) {
    if (validUntil[node] > position) {
      return;
    }
    if (node >= leaves) {
      read(node - leaves);
      return;
    }
    replay(2 * node, position);
    replay(2 * node + 1, position);
    int a = winner[2 * node];
    int b = winner[2 * node + 1];
    double until = Math.min(validUntil[2 * node], validUntil[2 * node + 1]);
    if (a == NOBODY || b == NOBODY) {
      winner[node] = Math.max(a, b);
    } else {
      int first = intercept[a] + slope[a] * position >= intercept[b] + slope[b] * position ? a : b;
      int second = a + b - first;
      winner[node] = first;
      if (slope[second] > slope[first]) {
        until =
            Math.min(
                until, (intercept[first] - intercept[second]) / (slope[second] - slope[first]));
      }
    }
    validUntil[node] = Math.max(until, position);
  }

  private void read(int slot) {
    T line = slot < lines.size() ? lines.get(slot) : null;
    validUntil[leaves + slot] = Double.POSITIVE_INFINITY;
    winner[leaves + slot] = NOBODY;
    if (line != null && eligible.test(line)) {
      winner[leaves + slot] = slot;
      intercept[slot] = line.intercept();
      slope[slot] = line.slope();
    }
  }
}
