package regionsim.client;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Clock;
import regionsim.clock.Meter;
import regionsim.clock.Timer;
import regionsim.keys.Arrivals;
import regionsim.numeric.Bisection;
import regionsim.observe.CausalChain;
import regionsim.observe.Location;
import regionsim.observe.Origin;
import regionsim.result.Cause;
import regionsim.scenario.Rate;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.workload.AgedRate;
import regionsim.workload.PastRequests;
import regionsim.workload.RateCurve;

/**
 * Sends one workload's requests. Independent requests go out when they are due. Blocking callers
 * send them in order as fast as they are allowed to, and may fall behind.
 */
public final class Callers {
  /** Fewer requests than this are the rounding of a flow. */
  private static final double NO_REQUEST = 1e-3;

  /** A time long after any run. */
  private static final double NEVER = 1e12;

  /** Those whose requests it follows; null if it has a rate of its own. */
  public final @Nullable Callers leader;

  /** Its place among the callers that were made with it. */
  final int index;

  private final Clock clock;
  private final Workload workload;
  private final RateCurve steps;
  private final Arrivals curve;
  private final List<Object> curveInputs;
  private final boolean flatOut;
  private final Backoff backoff;
  private final Meter issued;

  private final Timer caughtUp;
  private final Runnable beforeChange;

  /** Null for independent requests, which are never behind. */
  private final @Nullable BacklogHistory history;

  private long step = -1;
  private double nextStep;
  private double limit = Double.POSITIVE_INFINITY;
  private boolean behind;
  private boolean wasBehind;
  private double finishedAt;
  private Origin origin = Location.server("").origin(Cause.THREADS, 0, CausalChain.NONE);
  private Origin latest = origin;
  private double unsentBeforeLatest;

  /** {@code beforeChange} is run just before the rate of sending changes. */
  private Callers(
      int index,
      Clock clock,
      Workload workload,
      Scenario scenario,
      PastRequests past,
      @Nullable Callers leader,
      Runnable beforeChange) {
    this.index = index;
    this.leader = leader;
    this.clock = clock;
    this.workload = workload;
    this.beforeChange = beforeChange;
    flatOut = workload.pace() instanceof Workload.Pace.FlatOut;
    if (leader != null && workload.rate() instanceof Rate.Following following) {
      steps = leader.steps.following(leader.curve, following.after());
      curve = leader.curve.later(following.after());
    } else {
      steps = stepsOf(workload, scenario);
      curve = past.before(steps);
    }
    curveInputs =
        List.of(
            workload,
            leader == null ? List.of() : leader.curveInputs,
            scenario.start(),
            scenario.duration(),
            AgedRate.ageOf(workload, scenario),
            past.seconds(),
            past.requests());
    backoff =
        new Backoff(
            scenario.settings(), Backoff.Caller.of(workload), scenario.cluster().hardware().put());
    issued = new Meter(clock);
    history = isBlocking() ? new BacklogHistory() : null;
    caughtUp = clock.timer(this::catchUp);

    takeStep();
  }

  private Callers(Callers original, Clock clock) {
    this.clock = clock;
    index = original.index;
    leader = original.leader;
    workload = original.workload;
    steps = original.steps;
    curve = original.curve;
    curveInputs = original.curveInputs;
    flatOut = original.flatOut;
    backoff = original.backoff;
    beforeChange = original.beforeChange;
    history = null;
    issued = new Meter(clock);
    caughtUp = clock.timer(this::catchUp);
    step = original.step - 1;
    takeStep();
  }

  /** The same independent requests, followed on another clock from now on. */
  Callers on(Clock other) {
    return new Callers(this, other);
  }

  /** The callers of each of a scenario's workloads, in its order. */
  public static List<Callers> ofAll(
      Clock clock,
      Scenario scenario,
      Function<Workload, PastRequests> pasts,
      Runnable beforeChange) {
    List<Callers> all = new ArrayList<>();
    for (Workload workload : scenario.workloads()) {
      Callers leader =
          workload.rate() instanceof Rate.Following following
              ? all.get(scenario.workloads().indexOf(scenario.workload(following.leader())))
              : null;
      all.add(
          new Callers(
              all.size(), clock, workload, scenario, pasts.apply(workload), leader, beforeChange));
    }
    return all;
  }

  /** Callers that go flat out are callers that never catch up with a rate beyond their reach. */
  public static RateCurve stepsOf(Workload workload, Scenario scenario) {
    RateCurve curve = RateCurve.of(workload, scenario);
    if (workload.pace() instanceof Workload.Pace.FlatOut load
        && AgedRate.ageOf(workload, scenario) == 0) {
      // The guess is for writes that wait for the WAL; others go up to twice as fast.
      boolean syncs =
          workload.reads().isEmpty()
              && workload.writes().stream()
                  .allMatch(write -> write.durability().compareTo(Write.Durability.SYNC_WAL) >= 0);
      double beyondReach = curve.rateOf(0) * (syncs ? 1 : 2);
      Rate rate =
          new Rate.Steps(
              List.of(
                  new Rate.Point(0, beyondReach),
                  new Rate.Point(load.requests() / beyondReach, 0)));
      return RateCurve.of(rate, 0, scenario.duration());
    }
    return curve;
  }

  Clock clock() {
    return clock;
  }

  public Workload workload() {
    return workload;
  }

  public boolean isBlocking() {
    return workload.threads() > 0;
  }

  public Arrivals curve() {
    return curve;
  }

  /** All that its {@link #curve} follows from. */
  List<Object> curveInputs() {
    return curveInputs;
  }

  /** When the requests were due whose times are in its rowkeys: its own, or its first leader's. */
  public Arrivals keyCurve() {
    return leader == null ? curve : leader.keyCurve();
  }

  public Backoff backoff() {
    return backoff;
  }

  /** Counts the requests sent; its value is the ordinal of the next. */
  public Meter issued() {
    return issued;
  }

  public double dueRate() {
    return steps.rateOf(step);
  }

  public boolean isBehind() {
    return behind;
  }

  /** Whether its requests are sent after they were due, and so count that wait. */
  public boolean isLate() {
    return behind && !flatOut;
  }

  /** Requests that have fallen due since time zero. */
  public double offered() {
    return steps.dueBefore(clock.now()) - (flatOut ? unsent() : 0);
  }

  /** How many have been due for longer than this and are not sent yet. */
  public double late(double age) {
    return isLate() ? Math.max(0, curve.dueBefore(clock.now() - age) - issued.value()) : 0;
  }

  /** When the callers last had nothing left to send, and no answer to wait for. */
  public double finishedAt() {
    return finishedAt;
  }

  /** Notes that so many requests which had to wait are answered by a time. */
  public void answered(double count, double time) {
    finishedAt = count > NO_REQUEST ? Math.max(finishedAt, time) : finishedAt;
  }

  public double limit() {
    return limit;
  }

  /** What has put the callers furthest behind. */
  public Origin origin() {
    if (unsent() >= 2 * unsentBeforeLatest) {
      origin = latest;
      unsentBeforeLatest = 0;
    }
    return origin;
  }

  /** Says what holds the callers back now. It takes the blame once it has doubled their backlog. */
  public void blame(Origin cause) {
    if (origin().cause() == cause.cause() || !behind) {
      unsentBeforeLatest = 0;
    } else if (latest.cause() != cause.cause()) {
      unsentBeforeLatest = unsent();
    }
    latest = cause;
  }

  /** Requests sent each second at present. */
  public double rate() {
    return issued.rate();
  }

  /** The ordinal of the next request. */
  public double ordinal() {
    return issued.value();
  }

  /** Sets the most requests a second that the callers can send. */
  public void setLimit(double newLimit) {
    if (behind || newLimit < dueRate()) {
      beforeChange.run();
    }
    limit = newLimit;
    send();
  }

  private double unsent() {
    return behind ? Math.max(0, curve.dueBefore(clock.now()) - issued.value()) : 0;
  }

  /** How long the request that is {@code back} places before the next had been due at the time. */
  public double ageAt(double time, double back) {
    if (flatOut) {
      return back > 0 ? Math.max(0, time - latest.since()) : 0;
    }
    return Math.max(0, time - curve.timeOf(issued.valueAt(time) - back));
  }

  /** How many requests had been sent by an earlier time. */
  public double issuedBy(double time) {
    double due = curve.dueBefore(time);
    return history == null || time <= 0 ? due : due - history.at(time, unsent());
  }

  public double issuedSince(double time) {
    return Math.max(0, issuedBy(clock.now()) - issuedBy(time));
  }

  /**
   * When a request was sent, or is due if it has not been. If it never is, when the last one was.
   */
  public double timeOfIssue(double ordinal) {
    double due = curve.timeOf(ordinal);
    if (due == Double.POSITIVE_INFINITY) {
      return isBlocking() ? clock.now() : lastDue();
    }
    if (!wasBehind || due <= 0 || ordinal > issued.value()) {
      return due;
    }
    return Bisection.largest(
        2 * clock.now(), 1e-9, 1e-14, time -> time <= clock.now() && issuedBy(time) < ordinal);
  }

  private double lastDue() {
    double last = curve.timeOf(curve.dueBefore(NEVER) * (1 - 1e-12) - NO_REQUEST);
    return last < NEVER ? last : 0;
  }

  /** Notes the present backlog for every point of the history that has been passed. */
  public void record() {
    if (history != null) {
      history.record(clock.now(), unsent());
    }
  }

  /** When its rate next changes. */
  double nextStep() {
    return nextStep;
  }

  void takeStep() {
    if (!behind) {
      // Rounding would otherwise add up over thousands of steps.
      issued.set(curve.dueBefore(clock.now()));
    }
    step++;
    nextStep = steps.startOf(step + 1);
    send();
  }

  private void catchUp() {
    beforeChange.run();
    behind = false;
    finishedAt = Math.max(finishedAt, clock.now());
    send();
  }

  private void send() {
    double due = dueRate();
    behind |= limit < due;
    wasBehind |= behind;
    issued.setRate(behind ? limit : due);
    caughtUp.set(
        behind && limit > due ? clock.later(unsent() / (limit - due)) : Double.POSITIVE_INFINITY);
  }
}
