package regionsim.clock;

/** An action that can be set, moved and cancelled any number of times without allocating. */
public final class Timer {
  static final int UNSET = -1;

  final Runnable action;
  final int rank;
  int slot = UNSET;
  long order;
  private final EventQueue queue;
  private double mark = Double.POSITIVE_INFINITY;

  Timer(EventQueue queue, Runnable action) {
    this(queue, action, UNSET);
  }

  /** Timers with a rank fire at one mark in its order, and not in that in which they were set. */
  Timer(EventQueue queue, Runnable action, int rank) {
    this.rank = rank;
    this.queue = queue;
    this.action = action;
  }

  /** Fires once at the mark, or as soon as it can if that has passed; never if it is infinite. */
  public void set(double mark) {
    if (mark == Double.POSITIVE_INFINITY) {
      cancel();
    } else if (slot == UNSET || mark != this.mark) {
      if (Double.isNaN(mark)) {
        throw new IllegalArgumentException("a timer was set to NaN");
      }
      this.mark = mark;
      queue.place(this, mark);
    }
  }

  /** Brings the timer forward if need be. For actions that check for themselves what is due. */
  public void setNoLaterThan(double mark) {
    if (slot == UNSET || mark < this.mark) {
      set(mark);
    }
  }

  public void cancel() {
    if (slot != UNSET) {
      queue.remove(this);
    }
  }

  public boolean isSet() {
    return slot != UNSET;
  }

  /** The last finite mark that it was set to. */
  public double mark() {
    return mark;
  }
}
