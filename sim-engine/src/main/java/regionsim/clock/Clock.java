package regionsim.clock;

import java.util.ArrayDeque;
import java.util.Deque;

/** Simulated time in seconds, which jumps from one timer to the next. */
public final class Clock {
  private final EventQueue queue = new EventQueue(() -> {});
  private final Deque<Task> tasks = new ArrayDeque<>();
  private double now;
  private long stepsToCheck = Long.MAX_VALUE;
  private long stepsPerCheck;
  private Runnable check = () -> {};

  public Clock() {}

  /** A clock that starts at another time than zero. */
  public Clock(double start) {
    now = start;
  }

  public double now() {
    return now;
  }

  public Timer timer(Runnable action) {
    return new Timer(queue, action);
  }

  public Task task(Runnable action) {
    return new Task(tasks, action);
  }

  public void after(double delay, Runnable action) {
    timer(action).set(now + delay);
  }

  /** The time after a delay, but never the present: rounding must not stop time from passing. */
  public double later(double delay) {
    return Math.max(now + delay, Math.nextUp(now));
  }

  /** Runs a check after so many steps, again and again. Each timer and task is a step. */
  public void everySteps(long steps, Runnable action) {
    stepsPerCheck = steps;
    stepsToCheck = steps;
    check = action;
  }

  /** Counts work that is done in a loop, without timers. */
  public void spend(long steps) {
    stepsToCheck -= steps;
  }

  /** Fires every timer that is set to a time before the end, then moves to the end. */
  public void runUntil(double end) {
    step();
    runTasks();
    while (queue.nextMark() < end) {
      now = Math.max(now, queue.nextMark());
      queue.fireNext();
      step();
      runTasks();
    }
    now = end;
  }

  /** Fires the timers that are set to the present, which {@link #runUntil} leaves. */
  public void runDue() {
    runUntil(now);
    while (queue.nextMark() <= now) {
      queue.fireNext();
      step();
      runTasks();
    }
  }

  private void runTasks() {
    for (Task task = tasks.pollFirst(); task != null; task = tasks.pollFirst()) {
      task.run();
      step();
    }
  }

  private void step() {
    if (--stepsToCheck <= 0) {
      stepsToCheck = stepsPerCheck;
      check.run();
    }
  }
}
