package regionsim.clock;

import java.util.Deque;

/**
 * Work that runs once after the current event and before time moves on, however often it is asked
 * for. An event can then make many changes and pay for one recalculation.
 */
public final class Task {
  private final Deque<Task> waiting;
  private final Runnable action;
  private boolean requested;

  Task(Deque<Task> waiting, Runnable action) {
    this.waiting = waiting;
    this.action = action;
  }

  public void request() {
    if (!requested) {
      requested = true;
      waiting.addLast(this);
    }
  }

  void run() {
    requested = false;
    action.run();
  }
}
