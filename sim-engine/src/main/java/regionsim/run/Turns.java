package regionsim.run;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import regionsim.clock.Clock;
import regionsim.clock.Outbox;
import regionsim.clock.Samples;
import regionsim.clock.Timer;
import regionsim.clock.Turn;
import regionsim.master.Master;
import regionsim.master.ServerSampler;
import regionsim.regionserver.RegionServer;

/**
 * Moves the cluster on in turns. In one, each server runs on its own clock up to a common end, and
 * then what they wrote and sent is read in order of time. While something ties the servers together
 * they go in lockstep instead.
 */
final class Turns {
  /** Parting and joining would cost more than a shorter turn gains. */
  private static final double SHORTEST_APART = 1;

  /** Waking another thread takes about as long as this many steps. */
  private static final double STEPS_WORTH_A_THREAD = 1000;

  private final Clocks clocks;
  private final Master master;
  private final HdfsReplicaTraffic replicas;
  private final Lookahead lookahead;
  private final List<ServerSampler> samplers;
  private final List<Samples> samples = new ArrayList<>();

  /** By server: delivers its next message at the time when that was sent. */
  private final List<Timer> deliveries = new ArrayList<>();

  private final int threads = Turn.threads();
  private double lockstepUntil;
  private double stepsPerSecond;

  /** The time before which messages are being delivered. */
  private double delivering;

  /**
   * The run's clocks, apart from those of its servers.
   *
   * @param trunk has no timers of its own
   * @param observer has those that act on no server, and follows a turn once it is over
   * @param master has those that may act on any server, and so end a turn
   */
  record Clocks(Clock trunk, Clock observer, Clock master) {
    static Clocks of(Clock trunk) {
      return new Clocks(trunk, trunk.branch(), trunk.branch());
    }
  }

  /** A time at which these samplers read the servers. */
  private record Moment(double time, List<ServerSampler> samplers) {}

  Turns(
      Clocks clocks,
      Master master,
      ServerSampler windows,
      HdfsReplicaTraffic replicas,
      Lookahead lookahead) {
    this.clocks = clocks;
    this.master = master;
    this.replicas = replicas;
    this.lookahead = lookahead;
    samplers = List.of(windows, replicas, master.balancer);
  }

  /** Takes one turn, or in lockstep goes on to the next sample. Neither passes the limit. */
  void advance(double limit) {
    Clock trunk = clocks.trunk;
    trunk.runDue();
    double now = trunk.now();
    if (now >= lockstepUntil) {
      double usual = Math.min(clocks.master.nextTime(), replicas.nextAfter(now));
      if (takeLongTurn(now, limit)) {
        return;
      }
      if (usual - now >= SHORTEST_APART && !lookahead.isTied(now)) {
        runApart(Math.min(usual, limit), false);
        return;
      }
      lockstepUntil = usual;
    }
    Moment next = momentAfter(now, now);
    double end = Math.min(next.time, Math.min(lockstepUntil, limit));
    trunk.runUntil(end);
    if (end == next.time) {
      next.samplers.forEach(this::sampleNow);
    }
  }

  /** Returns whether the servers could run past their next exchange of replicas. */
  private boolean takeLongTurn(double now, double limit) {
    double end = lookahead.withoutReplicasUntil(now);
    if (end <= replicas.nextAfter(now)) {
      return false;
    }
    double step = replicas.ignoreSteps();
    if (lookahead.withoutBalancerUntil() > now) {
      master.balancer.beginLongTurn();
      end = Math.min(end, lookahead.withoutBalancerUntil());
    }
    end = Math.min(end, clocks.master.nextTime());
    boolean taken = end - now >= SHORTEST_APART;
    if (taken) {
      replicas.assumeMeans();
      clocks.trunk.runDue();
      runApart(Math.min(end, limit), lookahead.isIdle(now, end));
    }
    master.balancer.endLongTurn(taken);
    replicas.awaitStep(step);
    return taken;
  }

  /** Reads the servers, which are in lockstep. */
  void sampleNow(ServerSampler sampler) {
    double now = clocks.trunk.now();
    for (RegionServer server : servers()) {
      sampler.sample(server, now, samples.get(server.index()));
    }
    sampler.combine(now, samples, true);
  }

  private List<RegionServer> servers() {
    List<RegionServer> all = master.servers.all();
    while (samples.size() < all.size()) {
      int index = samples.size();
      Outbox outbox = all.get(index).env().clock().outbox();
      samples.add(new Samples());
      deliveries.add(clocks.observer.timer(() -> deliverNext(index, outbox)));
    }
    return all;
  }

  private Moment momentAfter(double time, double idleUntil) {
    double first = Double.POSITIVE_INFINITY;
    List<ServerSampler> due = new ArrayList<>(samplers.size());
    for (ServerSampler sampler : samplers) {
      double next = idleUntil > time ? sampler.nextAfter(time, idleUntil) : sampler.nextAfter(time);
      if (next < first) {
        first = next;
        due.clear();
      }
      if (next == first) {
        due.add(sampler);
      }
    }
    return new Moment(first, due);
  }

  /** A turn in which no request is sent is sampled only at its end and at those of rows. */
  private void runApart(double end, boolean idle) {
    Clock trunk = clocks.trunk;
    double start = trunk.now();
    List<Moment> moments = new ArrayList<>();
    for (double time = start; time < end; time = moments.get(moments.size() - 1).time) {
      Moment next = momentAfter(time, idle ? Math.nextDown(end) : time);
      moments.add(next.time <= end ? next : new Moment(end, List.of()));
    }

    List<RegionServer> all = servers();
    Clock[] own = all.stream().map(server -> server.env().clock()).toArray(Clock[]::new);
    Stream.of(own).forEach(Clock::part);
    clocks.observer.part();
    int workers = stepsPerSecond * (end - start) > STEPS_WORTH_A_THREAD ? threads : 1;
    trunk.whileStopped(
        () ->
            clocks.observer.whileStopped(
                () -> Turn.run(own.length, workers, index -> run(all.get(index), moments))));

    Outbox[] outboxes = Stream.of(own).map(Clock::outbox).toArray(Outbox[]::new);
    for (Moment moment : moments) {
      deliver(outboxes, moment.time);
      for (ServerSampler sampler : moment.samplers) {
        sampler.combine(moment.time, samples, moment.time == end);
      }
    }
    trunk.runUntil(end);
    long before = trunk.steps();
    clocks.observer.join();
    Stream.of(own).forEach(Clock::join);
    stepsPerSecond = (double) (trunk.steps() - before) / (end - start);
  }

  private void run(RegionServer server, List<Moment> moments) {
    Clock clock = server.env().clock();
    Samples out = samples.get(server.index());
    for (Moment moment : moments) {
      clock.runUntil(moment.time);
      for (int i = 0; i < moment.samplers.size(); i++) {
        moment.samplers.get(i).sample(server, moment.time, out);
      }
      clock.outbox().divide();
    }
  }

  /** Most messages are sent with a sample, and those need no timer to put them in order. */
  private void deliver(Outbox[] outboxes, double time) {
    for (int i = 0; i < outboxes.length; i++) {
      if (outboxes[i].nextTime() < time) {
        deliveries.get(i).set(outboxes[i].nextTime());
      }
    }
    delivering = time;
    clocks.observer.runUntil(time);
    for (Outbox outbox : outboxes) {
      outbox.deliverToDivider();
    }
  }

  private void deliverNext(int server, Outbox outbox) {
    outbox.deliverNext();
    if (outbox.nextTime() < delivering) {
      deliveries.get(server).set(outbox.nextTime());
    }
  }
}
