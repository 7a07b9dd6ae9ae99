package regionsim.run;

import java.util.NavigableSet;
import java.util.Objects;
import regionsim.admin.Admin;
import regionsim.client.Callers;
import regionsim.client.Clients;
import regionsim.clock.Chore;
import regionsim.keys.Arrivals;
import regionsim.master.Master;
import regionsim.scenario.Scenario;

/**
 * Says how long the servers may run apart, from the simulated past and the known rates alone. A
 * turn is at most a minute, unless replicas and the balancer have long been far from having any
 * effect. The answer is a forecast. Where it proves wrong, the run begins again and knows better.
 */
final class Lookahead {
  private static final double DAY = 86_400;
  private static final double MINUTE = HdfsReplicaTraffic.PERIOD;

  /** Long turns end on multiples of their length. A day keeps a server's regions in the cache. */
  private static final double[] LENGTHS = {DAY, DAY / 4, 2 * 3600, 1800, 600};

  /** Retries are over by then, and a close-up of a spike reaches no further. */
  private static final double IDLE_MARGIN = DAY / 4;

  private static final double BALANCER_RETRY = 2 * 3600;

  /** The samples of a turn wait in memory, so it has at most this many windows over all servers. */
  private static final double MOST_WINDOWS = 900_000;

  /** The shortest default window of a run that is long enough for that to matter. */
  private static final double USUAL_WINDOW = 10;

  /** What came close once may do so again with the next week's major compactions. */
  private static final double LONGEST_MEMORY = 8 * DAY;

  /** A long turn has no rate above this many times the highest that the cluster has met. */
  private static final double MOST_RISE = 1.15;

  private final Master master;
  private final Admin admin;
  private final Clients clients;
  private final HdfsReplicaTraffic replicas;
  private final NavigableSet<Double> mustEnd;
  private final boolean alwaysTied;
  private final double window;

  /** By workload: the most requests in one of the minutes before {@code seenUntil}. */
  private final double[] mostSeen;

  private double seenUntil;
  private double tiedAt;

  // The last forecast.
  private double forecastAt;
  private double forecastUntil;
  private double ratesHoldUntil;
  private double balancerIdleUntil;

  /**
   * @param mustEnd the times that long turns of earlier attempts should not have passed
   * @param lockstep whether servers are never to run apart
   */
  Lookahead(
      Scenario scenario,
      Master master,
      Admin admin,
      Clients clients,
      HdfsReplicaTraffic replicas,
      NavigableSet<Double> mustEnd,
      boolean lockstep) {
    this.master = master;
    this.admin = admin;
    this.clients = clients;
    this.replicas = replicas;
    this.mustEnd = mustEnd;
    alwaysTied = lockstep || clients.tieServers();
    window = Math.min(MINUTE, scenario.window().orElse(USUAL_WINDOW));
    mostSeen = new double[clients.all().size()];
  }

  /** The first minute counts as tied, so that a run which asks too much is stopped as a whole. */
  boolean isTied(double now) {
    boolean tied = alwaysTied || now < MINUTE || master.assignments.tiesServers();
    tiedAt = tied ? now : tiedAt;
    return tied;
  }

  /** The time until which the servers can do without news of each other's replicas. */
  double withoutReplicasUntil(double now) {
    double trouble =
        Math.max(replicas.closeAt(), Objects.requireNonNullElse(mustEnd.floor(now), 0.0));
    if (isTied(now) || now < trouble + Math.min(trouble, LONGEST_MEMORY)) {
      return now;
    }
    double calmSince = Math.max(trouble, Math.max(tiedAt, admin.lastAction()));
    if (now >= forecastUntil || calmSince > forecastAt) {
      forecast(now, calmSince);
    }
    return Math.min(
        ratesHoldUntil, Objects.requireNonNullElse(mustEnd.higher(now), ratesHoldUntil));
  }

  /** The time until which the balancer is likely to be idle, as of the last forecast. */
  double withoutBalancerUntil() {
    return balancerIdleUntil;
  }

  /** Whether no request is due from well before a stretch of time until well after it. */
  boolean isIdle(double from, double to) {
    for (Callers callers : clients.all()) {
      Arrivals curve = callers.curve();
      if (curve.dueBefore(to + IDLE_MARGIN) > curve.dueBefore(from - IDLE_MARGIN)) {
        return false;
      }
    }
    return true;
  }

  /** A forecast visits every region, so it stands for a while even if it allows nothing. */
  private void forecast(double now, double calmSince) {
    double longest = Math.min(now - calmSince, MOST_WINDOWS * window / master.servers.all().size());
    forecastAt = now;
    ratesHoldUntil = now;
    balancerIdleUntil = now;
    for (int i = 0; i < LENGTHS.length && balancerIdleUntil == now; i++) {
      double end = new Chore(0, LENGTHS[i]).tickAfter(now);
      if (LENGTHS[i] <= longest && (end <= ratesHoldUntil || !ratesRise(now, end))) {
        ratesHoldUntil = Math.max(ratesHoldUntil, end);
        balancerIdleUntil = master.balancer.isLikelyIdleFor(end - now) ? end : now;
      }
    }
    // While the balancer is near to acting, it is asked again sooner than the rates are.
    double again =
        new Chore(0, ratesHoldUntil > now ? BALANCER_RETRY : LENGTHS[LENGTHS.length - 1])
            .tickAfter(now);
    forecastUntil =
        balancerIdleUntil > now
            ? balancerIdleUntil
            : ratesHoldUntil > now ? Math.min(again, ratesHoldUntil) : again;
  }

  private boolean ratesRise(double now, double end) {
    double seen = MINUTE * Math.floor(now / MINUTE);
    boolean rises = false;
    for (int i = 0; i < mostSeen.length; i++) {
      Arrivals curve = clients.all().get(i).curve();
      mostSeen[i] = Math.max(mostSeen[i], mostInAMinute(curve, seenUntil, seen));
      rises |= mostInAMinute(curve, seen, end) > MOST_RISE * mostSeen[i];
    }
    seenUntil = seen;
    return rises;
  }

  private static double mostInAMinute(Arrivals curve, double from, double to) {
    double most = 0;
    double before = curve.dueBefore(from);
    double last = curve.dueBefore(to);
    for (double time = from + MINUTE; time <= to && before < last; time += MINUTE) {
      double due = curve.dueBefore(time);
      most = Math.max(most, due - before);
      before = due;
    }
    return most;
  }
}
