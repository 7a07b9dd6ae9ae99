package regionsim.clock;

import java.util.Arrays;

/** A binary heap of timers, ordered by mark and then by when they were set. */
final class EventQueue {
  private final Runnable onNewHead;
  private Timer[] timers = new Timer[8];
  private double[] marks = new double[8];
  private int size;
  private long counter;

  EventQueue(Runnable onNewHead) {
    this.onNewHead = onNewHead;
  }

  double nextMark() {
    return size == 0 ? Double.POSITIVE_INFINITY : marks[0];
  }

  void fireNext() {
    Timer head = timers[0];
    remove(head);
    head.action.run();
  }

  void place(Timer timer, double mark) {
    int from = timer.slot;
    if (from == Timer.UNSET) {
      if (size == timers.length) {
        timers = Arrays.copyOf(timers, 2 * size);
        marks = Arrays.copyOf(marks, 2 * size);
      }
      from = size++;
    }
    timer.order = timer.rank == Timer.UNSET ? counter++ : timer.rank;
    settle(timer, mark, from);
    if (from == 0 || timer.slot == 0) {
      onNewHead.run();
    }
  }

  void remove(Timer timer) {
    int slot = timer.slot;
    timer.slot = Timer.UNSET;
    if (slot != --size) {
      settle(timers[size], marks[size], slot);
    }
    if (slot == 0) {
      onNewHead.run();
    }
  }

  private void settle(Timer timer, double mark, int start) {
    int slot = start;
    while (slot > 0 && !precedes((slot - 1) / 2, timer, mark)) {
      slot = move((slot - 1) / 2, slot);
    }
    if (slot == start) {
      for (int child = 2 * slot + 1; child < size; child = 2 * slot + 1) {
        child = child + 1 < size ? earlierOfPair(child) : child;
        if (!precedes(child, timer, mark)) {
          break;
        }
        slot = move(child, slot);
      }
    }
    put(timer, mark, slot);
  }

  /** Either child is as likely to be the earlier, so a branch here would often be mispredicted. */
  private int earlierOfPair(int left) {
    double lead = marks[left + 1] - marks[left];
    if (lead == 0) {
      return timers[left + 1].order < timers[left].order ? left + 1 : left;
    }
    return left + (int) (Double.doubleToRawLongBits(lead) >>> 63);
  }

  private boolean precedes(int slot, Timer timer, double mark) {
    return marks[slot] < mark || (marks[slot] == mark && timers[slot].order < timer.order);
  }

  /** Returns the slot that is now free. */
  private int move(int from, int to) {
    put(timers[from], marks[from], to);
    return from;
  }

  private void put(Timer timer, double mark, int slot) {
    timers[slot] = timer;
    marks[slot] = mark;
    timer.slot = slot;
  }
}
