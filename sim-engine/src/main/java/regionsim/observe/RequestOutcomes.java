package regionsim.observe;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Clock;
import regionsim.result.Cause;
import regionsim.result.Spikes;
import regionsim.result.Summary;
import regionsim.result.TimeUse;
import regionsim.result.Timeline;

/** Takes the outcome of every request, window by window. */
public final class RequestOutcomes {
  /** A request that takes longer than this is slow. */
  public static final double SLOW = 1;

  private final LatencyHistogram window = new LatencyHistogram();
  private LatencyHistogram run = new LatencyHistogram();
  private final DelaysByCause delays = new DelaysByCause();
  private final CloseUpRecorder closeUps = new CloseUpRecorder();
  private final SpikeFinder spikes = new SpikeFinder(closeUps);
  private final Clock clock;
  private final @Nullable RequestOutcomes whole;
  private final LatencyRows rows = new LatencyRows();
  private RequestWatch[] watches = {};
  private double done;
  private double doneBeforeWindow;
  private double failed;
  private double doneInWarmUp;
  private double failedInWarmUp;
  private double max = Double.NaN;

  /** The time of the requests that are done, and its parts by {@link TimeUse} but for the queue. */
  private double seconds;

  private final double[] parts = new double[TimeUse.values().length];

  /** {@code whole} is told everything too, if these requests are a part of others. */
  public RequestOutcomes(Clock clock, @Nullable RequestOutcomes whole) {
    this.clock = clock;
    this.whole = whole;
  }

  /** A view that passes outcomes to these requests and to the watches. It has no figures. */
  public RequestOutcomes watchedBy(List<RequestWatch> some) {
    if (some.isEmpty()) {
      return this;
    }
    RequestOutcomes view = new RequestOutcomes(clock, this);
    view.watches = some.toArray(RequestWatch[]::new);
    return view;
  }

  /** Requests that were served at once, without a backlog. */
  public void served(double count, LatencyHump hump) {
    window.add(count, hump);
    seconds += count * hump.mean();
    done += count;
    for (RequestWatch watch : watches) {
      watch.served(count, hump);
    }
    if (whole != null) {
      whole.served(count, hump);
    }
  }

  /** Says where the time of so many requests went, in seconds for each {@link TimeUse}. */
  public void spent(double count, double[] each) {
    for (int use = 0; use < parts.length; use++) {
      parts[use] += count * each[use];
    }
    if (whole != null) {
      whole.spent(count, each);
    }
  }

  /** The mean seconds of a request that is done. What no other part accounts for is its queue. */
  public Map<TimeUse, Double> time() {
    double count = done - doneInWarmUp;
    double queued = Math.max(0, seconds - Arrays.stream(parts).sum());
    Map<TimeUse, Double> time = new EnumMap<>(TimeUse.class);
    for (TimeUse use : TimeUse.values()) {
      double spent = parts[use.ordinal()] + (use == TimeUse.QUEUE ? queued : 0);
      time.put(use, count > 0 ? spent / count : Double.NaN);
    }
    return Collections.unmodifiableMap(time);
  }

  /** Says why requests that were served took longer than on an idle server. */
  public void slowed(double count, double by, Origin origin) {
    delays.add(count, by, origin, clock.now());
    for (RequestWatch watch : watches) {
      watch.slowed(count, by, origin);
    }
    if (whole != null) {
      whole.slowed(count, by, origin);
    }
  }

  /** Requests that were served late, with latencies spread evenly between two values. */
  public void delayed(double count, double from, double to, Origin origin) {
    if (count > 0) {
      window.addRange(count, from, to);
      seconds += count * (from + to) / 2;
      delays.add(count, (from + to) / 2, origin, clock.now());
      done += count;
      for (RequestWatch watch : watches) {
        watch.delayed(count, from, to, origin);
      }
      if (whole != null) {
        whole.delayed(count, from, to, origin);
      }
    }
  }

  /** Requests whose clients gave up. */
  public void failed(double count, double after, Origin origin) {
    if (count > 0) {
      window.addRange(count, after, after);
      delays.add(count, after, origin, clock.now());
      delays.addFailed(count, origin);
      failed += count;
      for (RequestWatch watch : watches) {
        watch.failed(count, after, origin);
      }
      if (whole != null) {
        whole.failed(count, after, origin);
      }
    }
  }

  /** Leaves what has finished so far out of the run's figures, though not out of the timeline. */
  public void endWarmUp() {
    doneInWarmUp = done;
    failedInWarmUp = failed;
    run = new LatencyHistogram();
    seconds = 0;
    Arrays.fill(parts, 0);
    // A warm-up may end within a window.
    window.clear();
    delays.clear();
    spikes.restart();
    max = Double.NaN;
  }

  /** The run's counts, given how many have fallen due since time zero and those still waiting. */
  public Summary.Counts counts(double offered, double waiting, double waitingLong) {
    return new Summary.Counts(
        offered - doneInWarmUp - failedInWarmUp,
        done - doneInWarmUp,
        failed - failedInWarmUp,
        waiting,
        run.countOver(SLOW) + waitingLong);
  }

  /** At the end of the run: a delay that is not over is a spike too, of the length so far. */
  public void stillWaiting(double count, double longest, Origin origin) {
    delays.add(count, longest, origin, clock.now());
    spikes.addUnfinished(clock.now(), longest, delays);
    delays.clear();
  }

  double doneCount() {
    return done;
  }

  double failedCount() {
    return failed;
  }

  /** Closes a window, and returns how many requests were done in it. */
  double closeWindow(double from, ServerHistory servers) {
    double p50 = window.quantile(0.5);
    double p99 = window.quantile(0.99);
    double slowest = window.max();
    Cause cause = Double.isNaN(p50) ? null : spikes.judge(from, p99, slowest, delays);
    max = LatencyRows.worse(max, slowest);
    window.drainInto(run);
    delays.clear();
    Timeline.Latency latency = new Timeline.Latency(p50, p99, slowest, cause);
    double doneInWindow = done - doneBeforeWindow;
    doneBeforeWindow = done;
    rows.add(latency);
    closeUps.add(from, clock.now(), latency, doneInWindow, servers);
    return doneInWindow;
  }

  Timeline.Latency closeRow() {
    return rows.close();
  }

  /** The latency in each row of the timeline. */
  public List<Timeline.Latency> rows() {
    return rows.closed();
  }

  public Summary.Latency latency() {
    return new Summary.Latency(
        run.quantile(0.5),
        run.quantile(0.99),
        run.quantile(0.999),
        LatencyRows.worse(max, run.quantile(0.999)));
  }

  public Spikes spikes() {
    return spikes.finish();
  }
}
