package regionsim.clock;

import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Simulated time in seconds, which jumps from one timer to the next. A clock's branches go in
 * lockstep with it, as if all timers were in one queue, until they are set apart to run alone.
 */
public final class Clock {
  private final EventQueue queue;
  private final Outbox outbox = new Outbox();

  /** Stands for its first timer in its trunk's queue; null if it is no branch. */
  private final @Nullable Timer inTrunk;

  private final Clock trunk;

  /** The clock whose time and tasks it has: its trunk, or itself. */
  private Clock leader;

  private double now;
  private @Nullable Task firstTask;
  private @Nullable Task lastTask;
  private int branches;
  private long steps;
  private long stepsAtParting;
  private long checkAtStep = Long.MAX_VALUE;
  private long stepsPerCheck;
  private Runnable check = () -> {};

  public Clock() {
    this(0);
  }

  /** A clock that starts at another time than zero. */
  public Clock(double start) {
    queue = new EventQueue(this::headChanged);
    inTrunk = null;
    trunk = this;
    leader = this;
    now = start;
  }

  private Clock(Clock trunk) {
    this.trunk = trunk;
    queue = new EventQueue(this::headChanged);
    inTrunk = new Timer(trunk.queue, queue::fireNext, trunk.branches++);
    leader = trunk;
  }

  /** Another branch of its trunk. At one moment, the timers of earlier branches fire first. */
  public Clock branch() {
    return new Clock(trunk);
  }

  public double now() {
    double time = leader.now;
    assert !Double.isNaN(time)
        : "a clock was read by a part of the cluster that runs apart from it";
    return time;
  }

  public Timer timer(Runnable action) {
    return new Timer(queue, action);
  }

  public Task task(Runnable action) {
    return new Task(this, action);
  }

  public void after(double delay, Runnable action) {
    timer(action).set(now() + delay);
  }

  /** The time after a delay, but never the present: rounding must not stop time from passing. */
  public double later(double delay) {
    double time = now() + delay;
    return time <= now() ? Math.nextUp(now()) : time;
  }

  /** When its first timer is due; infinite if none is set. */
  public double nextTime() {
    return queue.nextMark();
  }

  /** Does something to what the branches share: at once in lockstep, else through the outbox. */
  public void send(Runnable message) {
    if (isApart()) {
      outbox.add(now, unused -> message.run(), 0);
    } else {
      message.run();
    }
  }

  /** The same for a message that is sent again and again, with another amount each time. */
  public void send(DoubleConsumer message, double amount) {
    if (isApart()) {
      outbox.add(now, message, amount);
    } else {
      message.accept(amount);
    }
  }

  public Outbox outbox() {
    return outbox;
  }

  /** Lets a branch run alone. No task may be waiting. */
  public void part() {
    now = now();
    leader = this;
    stepsAtParting = steps;
    Objects.requireNonNull(inTrunk).cancel();
  }

  /** Brings a branch back into lockstep, once it and its trunk have come to the same time. */
  public void join() {
    leader = trunk;
    trunk.steps += steps - stepsAtParting;
    headChanged();
    for (Task task = takeTask(); task != null; task = takeTask()) {
      trunk.enqueue(task);
    }
  }

  /** Has no time while branches run, so that one which reads this clock fails an assertion. */
  public void whileStopped(Runnable work) {
    double time = now;
    now = Double.NaN;
    work.run();
    now = time;
  }

  /** Runs a check after so many steps, again and again. Each timer and task is a step. */
  public void everySteps(long count, Runnable action) {
    stepsPerCheck = count;
    checkAtStep = steps + count;
    check = action;
  }

  /** Its steps so far: of a trunk with those of its branches, of a branch those it took alone. */
  public long steps() {
    return steps;
  }

  /** Counts work that is done in a loop, without timers. */
  public void spend(long count) {
    leader.steps += count;
  }

  /** Fires every timer that is set to a time before the end, then moves to the end. */
  public void runUntil(double end) {
    runTasks();
    for (double next = queue.nextMark(); next < end; next = queue.nextMark()) {
      now = next > now ? next : now;
      queue.fireNext();
      runTasks();
    }
    now = end;
  }

  /** Fires the timers that are set to the present, which {@link #runUntil} leaves. */
  public void runDue() {
    runTasks();
    while (queue.nextMark() <= now) {
      queue.fireNext();
      runTasks();
    }
  }

  void request(Task task) {
    leader.enqueue(task);
  }

  private boolean isApart() {
    return inTrunk != null && leader.inTrunk != null;
  }

  private void headChanged() {
    if (inTrunk != null && !isApart()) {
      inTrunk.set(queue.nextMark());
    }
  }

  private void enqueue(Task task) {
    if (lastTask == null) {
      firstTask = task;
    } else {
      lastTask.next = task;
    }
    lastTask = task;
  }

  private @Nullable Task takeTask() {
    Task task = firstTask;
    if (task != null) {
      firstTask = task.next;
      lastTask = firstTask == null ? null : lastTask;
      task.next = null;
    }
    return task;
  }

  private void runTasks() {
    steps++;
    for (Task task = takeTask(); task != null; task = takeTask()) {
      task.run();
      steps++;
      checkIfDue();
    }
    checkIfDue();
  }

  private void checkIfDue() {
    if (steps >= checkAtStep) {
      checkAtStep = steps + stepsPerCheck;
      check.run();
    }
  }
}
