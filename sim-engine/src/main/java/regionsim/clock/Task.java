package regionsim.clock;

import org.jspecify.annotations.Nullable;

/**
 * Work that runs once after the current event and before time moves on, however often it is asked
 * for. An event can then make many changes and pay for one recalculation.
 */
public final class Task {
  /** The one after it among those that wait. */
  @Nullable Task next;

  private final Clock clock;
  private final Runnable action;
  private boolean requested;

  Task(Clock clock, Runnable action) {
    this.clock = clock;
    this.action = action;
  }

  public void request() {
    if (!requested) {
      requested = true;
      clock.request(this);
    }
  }

  void run() {
    requested = false;
    action.run();
  }
}
