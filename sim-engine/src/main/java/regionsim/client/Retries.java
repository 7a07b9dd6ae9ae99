package regionsim.client;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import regionsim.clock.Clock;
import regionsim.clock.Ramp;
import regionsim.observe.Origin;

/**
 * The requests that one region has refused. Each retry is a delay line that feeds the next, so the
 * requests come back in the waves that HBase's backoff gives them.
 */
public final class Retries {
  /** Slower flows are let in rather than followed through every further retry. */
  private static final double TRICKLE = 1e-9;

  private final Clock clock;
  private final Backoff backoff;
  private final DelayLine[] lines;
  private final double[] accepted;
  private final Ramp waiting;
  private double acceptedRate;
  private double failureRate;

  private record Served(double count, double latency, Origin origin) {}

  public Retries(Clock clock, Backoff backoff) {
    this.clock = clock;
    this.backoff = backoff;
    lines = new DelayLine[backoff.retries()];
    Arrays.setAll(lines, retry -> new DelayLine(backoff.gap(retry), backoff.gap(0)));
    accepted = new double[lines.length];
    waiting = new Ramp(clock);
  }

  /** The same requests, for a region that has come to the server of another clock. */
  public Retries on(Clock other) {
    Retries moved = new Retries(other, backoff);
    System.arraycopy(lines, 0, moved.lines, 0, lines.length);
    System.arraycopy(accepted, 0, moved.accepted, 0, lines.length);
    moved.waiting.set(waiting.value());
    moved.waiting.setRate(waiting.rate());
    moved.acceptedRate = acceptedRate;
    moved.failureRate = failureRate;
    return moved;
  }

  /** Takes over a share of the requests that a parent region refused. */
  public void add(Retries parent, double share) {
    for (int retry = 0; retry < lines.length; retry++) {
      lines[retry].add(parent.lines[retry], share);
    }
    waiting.add(parent.waiting.value() * share);
  }

  /** Takes over requests that have waited elsewhere for anything up to {@code age}. */
  public void absorb(double count, double age) {
    int last = backoff.nextRetry(age);
    double left = count;
    for (int retry = 0; retry <= last; retry++) {
      double part = retry == last ? left : count * backoff.gap(retry) / age;
      lines[retry].advance(clock.now());
      lines[retry].spread(clock.now(), part);
      left -= part;
    }
    waiting.add(count);
  }

  /**
   * Holds every retry's rate steady until the next tick of a clock that all regions share. On a
   * full server each change in one of them changes all the others, which would never settle.
   */
  public void smooth() {
    if (lines.length > 0) {
      double until = backoff.tickAfter(clock.now());
      for (DelayLine line : lines) {
        line.smooth(clock.now(), until);
      }
    }
  }

  /** The retries that arrive each second from now on. */
  public double arrivalRate() {
    double rate = 0;
    for (DelayLine line : lines) {
      line.advance(clock.now());
      rate += line.output();
    }
    return rate;
  }

  /**
   * Sets what happens to the retries from now on.
   *
   * @param refused first attempts that are refused each second
   * @param admitted the share of retries that gets in
   */
  public void route(double refused, double admitted) {
    double rate = refused;
    acceptedRate = 0;
    for (int retry = 0; retry < lines.length; retry++) {
      lines[retry].advance(clock.now());
      lines[retry].setInput(clock.now(), rate);
      double arriving = lines[retry].output();
      accepted[retry] = admitted > 0 && arriving < TRICKLE ? arriving : arriving * admitted;
      acceptedRate += accepted[retry];
      rate = arriving - accepted[retry];
    }
    failureRate = rate;
    waiting.setRate(refused - acceptedRate - failureRate);
  }

  /** Reports the last {@code seconds}. A blocking caller's request is as late as its backlog. */
  public void account(
      double seconds, double service, RequestSource source, DoubleFunction<Origin> originOfWait) {
    if (acceptedRate + failureRate == 0) {
      return;
    }
    Callers callers = source.callers;
    double late = callers.isLate() ? callers.ageAt(clock.now(), 0) : 0;
    if (callers.isBlocking()) {
      callers.answered(acceptedRate * seconds, clock.now() + service);
      callers.answered(failureRate * seconds, clock.now());
    }
    List<Served> served = new ArrayList<>();
    for (int retry = 0; retry < lines.length; retry++) {
      double waited = backoff.elapsed(retry);
      if (accepted[retry] > 0) {
        served.add(
            new Served(
                accepted[retry] * seconds,
                Math.max(late, waited) + service,
                late > 2 * waited ? callers.origin() : originOfWait.apply(waited)));
      }
    }
    double failed = failureRate * seconds;
    Origin ofFailures = originOfWait.apply(backoff.limit());
    clock.send(
        finished -> {
          double each = source.fanOut.release(finished);
          for (Served some : served) {
            source.outcomes.delayed(some.count * each, some.latency, some.latency, some.origin);
          }
          source.outcomes.failed(failed * each, Math.max(late, backoff.limit()), ofFailures);
        },
        (acceptedRate + failureRate) * seconds);
  }

  public double acceptedRate() {
    return acceptedRate;
  }

  public Ramp waiting() {
    return waiting;
  }

  public double waitingLongerThan(double age) {
    double count = 0;
    for (int retry = 0; retry < lines.length; retry++) {
      count += lines[retry].countUntil(clock.now(), clock.now() + backoff.elapsed(retry) - age);
    }
    return count;
  }

  public double nextEdge() {
    double next = Double.POSITIVE_INFINITY;
    for (DelayLine line : lines) {
      next = Math.min(next, line.nextEdge());
    }
    return next;
  }

  public boolean isEmpty() {
    for (DelayLine line : lines) {
      if (!line.isEmpty()) {
        return false;
      }
    }
    return failureRate == 0;
  }
}
