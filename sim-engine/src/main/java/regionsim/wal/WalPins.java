package regionsim.wal;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The pins of one WAL, oldest first. A released one leaves a gap, so that no other is touched. */
final class WalPins<P extends WalPin> implements Iterable<P> {
  private @Nullable WalPin[] slots = new WalPin[16];
  private int first;
  private int end;

  void add(P pin) {
    if (end == slots.length) {
      closeGaps();
    }
    pin.setSlot(end);
    slots[end++] = pin;
  }

  void remove(int slot) {
    slots[slot] = null;
    first = occupied(first);
  }

  @Override
  public Iterator<P> iterator() {
    return new Iterator<>() {
      private int next = first;

      @Override
      public boolean hasNext() {
        return next < end;
      }

      @Override
      public P next() {
        @SuppressWarnings("unchecked") // The slots hold only what was added.
        P pin = (P) Objects.requireNonNull(slots[next]);
        next = occupied(next + 1);
        return pin;
      }
    };
  }

  /** The first slot from this one on that holds a pin, or the end. */
  private int occupied(int from) {
    int slot = from;
    while (slot < end && slots[slot] == null) {
      slot++;
    }
    return slot;
  }

  private void closeGaps() {
    List<P> held = new ArrayList<>();
    forEach(held::add);
    slots = new WalPin[Math.max(16, 8 * held.size())];
    first = 0;
    end = 0;
    held.forEach(this::add);
  }
}
