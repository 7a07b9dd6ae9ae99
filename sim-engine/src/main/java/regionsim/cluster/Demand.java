package regionsim.cluster;

import java.util.ArrayList;
import java.util.List;
import regionsim.client.Callers;
import regionsim.clock.Task;
import regionsim.clock.Timer;
import regionsim.observe.LatencyHistogram;
import regionsim.observe.Origin;
import regionsim.observe.Place;
import regionsim.result.Cause;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;

/**
 * The workloads' callers. It tells the servers when rates change, and limits blocking callers to
 * what their free threads can send and their servers can take.
 */
final class Demand {
  /** A limit is left alone until it is off by this much, since a change touches every server. */
  private static final double TOLERANCE = 0.02;

  /** Less than this share of one thread counts as none. */
  private static final double NO_THREAD = 0.01;

  final List<Source> sources = new ArrayList<>();

  private final Context context;
  private final List<RegionServer> servers;
  private final List<Threads> blocking = new ArrayList<>();
  private final Task review;
  private final Timer nextReview;
  private int threadCount;

  /** The callers of one workload with {@code threads}. */
  private static final class Threads {
    final Callers callers;
    final List<Source> sources;
    Waiting held = new Waiting();

    /** Requests a second that the free threads could send to idle servers. */
    double speed;

    double limit;

    Threads(Callers callers, List<Source> sources) {
      this.callers = callers;
      this.sources = sources;
    }
  }

  Demand(Context context, List<RegionServer> servers) {
    this.context = context;
    this.servers = servers;
    review = context.clock().task(this::review);
    nextReview = context.clock().timer(review::request);
    for (Workload workload : context.scenario().workloads()) {
      Callers callers =
          new Callers(
              context.clock(),
              workload,
              context.scenario(),
              () -> servers.forEach(server -> server.intake.change()));
      int first = sources.size();
      for (Write put : workload.writes()) {
        TableSpec table =
            context.scenario().tables().stream()
                .filter(spec -> spec.name().equals(put.table()))
                .findFirst()
                .orElseThrow();
        sources.add(new Source(context, sources.size(), callers, put, table));
      }
      if (callers.isBlocking()) {
        blocking.add(new Threads(callers, List.copyOf(sources.subList(first, sources.size()))));
        threadCount += workload.threads();
      }
    }
  }

  void requestReview() {
    if (!blocking.isEmpty()) {
      review.request();
    }
  }

  /** Puts that have fallen due so far. */
  double offered() {
    return sources.stream()
        .mapToDouble(
            source -> source.put.weight() * source.callers.curve().dueBefore(context.now()))
        .sum();
  }

  /** Puts that are due and have neither succeeded nor failed. */
  double waiting() {
    return waitingFor(sources).count
        + sources.stream()
            .mapToDouble(source -> source.put.weight() * source.callers.unsent())
            .sum();
  }

  double waitingLongerThan(double age) {
    double count =
        servers.stream().mapToDouble(server -> server.intake.waitingLongerThan(age)).sum();
    for (Source source : sources) {
      double dueEarlier = source.callers.curve().dueBefore(context.now() - age);
      count += source.put.weight() * Math.max(0, dueEarlier - source.ordinal());
    }
    return count;
  }

  private Waiting waitingFor(List<Source> some) {
    Waiting waiting = new Waiting();
    for (RegionServer server : servers) {
      for (Source source : some) {
        server.intake.addWaiting(source, waiting);
      }
    }
    return waiting;
  }

  private void review() {
    for (Threads threads : blocking) {
      threads.callers.record();
      threads.held = waitingFor(threads.sources);
      double free = threads.callers.workload().threads() - threads.held.count;
      threads.speed = free < NO_THREAD ? 0 : Math.max(1, free) / meanLatency(threads);
      threads.limit = threads.speed;
      if (threads.speed < threads.callers.dueRate()) {
        Origin holder = threads.held.origin;
        threads.callers.blame(
            holder != null && threads.held.count > NO_THREAD
                ? holder
                : Place.server("").origin(Cause.THREADS, context.now()));
      }
    }
    servers.forEach(this::share);
    double next = Double.POSITIVE_INFINITY;
    for (Threads threads : blocking) {
      double old = threads.callers.limit();
      double due = threads.callers.dueRate();
      if (Math.abs(threads.limit - old) > TOLERANCE * threads.limit
          || (threads.limit < due) != (old < due)) {
        threads.callers.setLimit(threads.limit);
      }
      next = Math.min(next, heldChangesAt(threads));
    }
    nextReview.set(next);
  }

  private double meanLatency(Threads threads) {
    double latency = 0;
    for (Source source : threads.sources) {
      latency += source.put.weight() * source.service * LatencyHistogram.MEAN_OVER_MEDIAN;
      for (RegionServer server : servers) {
        latency +=
            source.put.weight() * server.intake.lane(source).share() * server.intake.meanWait();
      }
    }
    return latency;
  }

  /** Slows all the callers of a server by one factor, until the server can take them. */
  private void share(RegionServer server) {
    double room = server.intake.roomFor(threadCount);
    if (useOf(server, 1) <= room) {
      return;
    }
    double factor = 0;
    for (double step = 0.5; step > 1e-3 * factor && step > 1e-12; step /= 2) {
      factor += useOf(server, factor + step) <= room ? step : 0;
    }
    for (Threads threads : blocking) {
      boolean sendsHere =
          threads.sources.stream().anyMatch(source -> server.intake.lane(source).share() > 0);
      if (sendsHere && factor * threads.speed < threads.limit) {
        threads.limit = factor * threads.speed;
        if (threads.limit < threads.callers.dueRate() && threads.held.count <= NO_THREAD) {
          threads.callers.blame(server.intake.bottleneck());
        }
      }
    }
  }

  private double useOf(RegionServer server, double factor) {
    Usage usage = new Usage();
    for (Threads threads : blocking) {
      double rate =
          Math.min(
              factor * threads.speed,
              threads.callers.isBehind() ? Double.POSITIVE_INFINITY : threads.callers.dueRate());
      for (Source source : threads.sources) {
        usage.add(source, rate * source.put.weight() * server.intake.lane(source).share());
      }
    }
    return usage.of(server.intake.capacity());
  }

  /** When the last thread will be caught or freed, or a quarter of them will. */
  private double heldChangesAt(Threads threads) {
    int count = threads.callers.workload().threads();
    Waiting held = threads.held;
    double distance =
        Math.min(Math.max(1, count / 4.0), held.rate > 0 ? count - held.count : held.count);
    return held.rate == 0 || distance < NO_THREAD
        ? Double.POSITIVE_INFINITY
        : context.clock().later(distance / Math.abs(held.rate));
  }
}
