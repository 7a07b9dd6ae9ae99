package regionsim.ipc;

import java.util.Arrays;
import regionsim.client.Backoff;
import regionsim.numeric.Bisection;
import regionsim.observe.Origin;
import regionsim.observe.RequestOutcomes;

/**
 * What becomes of requests at a server that could take their mean rate, but not the peaks of their
 * duty cycle. The cycle is played slot by slot until it has settled: the excess fills the call
 * queues, and what overflows those backs off and comes again in later slots. Amounts are seconds of
 * the server's work.
 */
final class Bursts {
  private static final int MOST_LAPS = 40;

  /** A lap that accounts for all but this share of its requests has settled. */
  private static final double SETTLED = 1e-3;

  /** A share of the requests below this is what the first laps left behind. */
  private static final double NONE = 1e-9;

  private final Backoff backoff;
  private final double slot;
  private final double queueLimit;

  /** For each retry, how many slots after the attempt before it comes. */
  private final int[] gaps;

  /** By attempt and slot. */
  private final double[][] refused;

  private final double[] arriving;

  // By attempt: what got in, and the sum of its waits in the call queues.
  private final double[] served;
  private final double[] waits;

  private double calm;
  private double failed;
  private double queued;
  private double longestWait;

  /** {@code use} is the share of the server that new requests ask for in each slot. */
  Bursts(double[] use, double slot, double queueLimit, Backoff backoff) {
    this.backoff = backoff;
    this.slot = slot;
    this.queueLimit = queueLimit;
    int attempts = backoff.retries() + 1;
    gaps = new int[attempts - 1];
    long before = 0;
    for (int retry = 0; retry < gaps.length; retry++) {
      long slots = Math.round(backoff.elapsed(retry) / slot);
      gaps[retry] = slots == before ? 0 : 1 + Math.floorMod(slots - before - 1, use.length);
      before = slots;
    }
    refused = new double[attempts][use.length];
    arriving = new double[attempts];
    served = new double[attempts];
    waits = new double[attempts];
    double offered = Arrays.stream(use).sum() * slot;
    for (int lap = 0; lap < MOST_LAPS; lap++) {
      play(use);
      if (lap > 0 && Math.abs(finished() + failed - offered) < SETTLED * offered) {
        break;
      }
    }
  }

  private void play(double[] use) {
    Arrays.fill(served, 0);
    Arrays.fill(waits, 0);
    calm = 0;
    failed = 0;
    longestWait = 0;
    for (int i = 0; i < use.length; i++) {
      int at = i;
      double fresh = use[i] * slot;
      double room = slot + queueLimit - queued;
      double admitted =
          arrive(at, fresh, 1) <= room
              ? 1
              : Bisection.largest(1, 1e-12, 1e-4, share -> arrive(at, fresh, share) <= room);
      double taken = arrive(at, fresh, admitted);
      double after = Math.max(0, queued + taken - slot);
      double wait = (queued + after) / 2;
      longestWait = Math.max(longestWait, after);
      queued = after;
      for (int attempt = 0; attempt < served.length; attempt++) {
        double in = arriving[attempt] * admitted;
        refused[attempt][i] = arriving[attempt] - in;
        if (attempt == 0 && wait == 0) {
          calm += in;
        } else {
          served[attempt] += in;
          waits[attempt] += in * wait;
        }
      }
      failed += refused[gaps.length][i];
    }
  }

  /**
   * Finds the attempts that come in a slot if a share of them gets in, and returns those that do.
   */
  private double arrive(int at, double fresh, double admitted) {
    arriving[0] = fresh;
    double all = fresh;
    for (int retry = 0; retry < gaps.length; retry++) {
      double[] earlier = refused[retry];
      arriving[retry + 1] =
          gaps[retry] == 0
              ? arriving[retry] * (1 - admitted)
              : earlier[Math.floorMod(at - gaps[retry], earlier.length)];
      all += arriving[retry + 1];
    }
    return all * admitted;
  }

  private double finished() {
    double sum = calm;
    for (double each : served) {
      sum += each;
    }
    return sum;
  }

  /** The share of the requests that runs out of retries. */
  double failing() {
    double share = failed / (failed + finished());
    return share > NONE ? share : 0;
  }

  /** Reports those of some finished requests that were delayed, and returns how many were not. */
  double delay(double count, double service, Origin origin, RequestOutcomes outcomes) {
    double all = finished();
    double left = count;
    for (int attempt = 0; attempt < served.length; attempt++) {
      if (served[attempt] > NONE * all) {
        double part = count * served[attempt] / all;
        double wait = waits[attempt] / served[attempt];
        double spread = Math.max(0, Math.min(wait, longestWait - wait));
        double latency = service + wait + (attempt == 0 ? 0 : backoff.elapsed(attempt - 1));
        outcomes.delayed(part, latency - spread, latency + spread, origin);
        left -= part;
      }
    }
    return Math.max(0, left);
  }
}
