package regionsim.observe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import regionsim.result.TimeUse;

/** What becomes of some requests that meet no backlog, as shares of them. */
public final class LatencyMix {
  private static final int TIME_USES = TimeUse.values().length;

  private final List<Part> humps = new ArrayList<>(2);
  private final List<Delay> delays = new ArrayList<>(0);
  private final List<Stall> stalls = new ArrayList<>(0);
  private final double[] time = new double[TIME_USES];

  private record Part(double share, LatencyHump hump) {
    Part plus(Part other) {
      double sum = share + other.share;
      return new Part(sum, hump.mixedWith(other.hump, other.share / sum));
    }
  }

  private record Delay(double share, double seconds, Origin origin) {}

  private record Stall(double share, double from, double to, Origin origin) {}

  /** The mix of several, each with its share. Humps that fall in the same bins become one. */
  static LatencyMix of(List<LatencyMix> mixes, double[] shares) {
    LatencyMix all = new LatencyMix();
    Map<Long, Part> byBins = new LinkedHashMap<>();
    for (int i = 0; i < shares.length; i++) {
      LatencyMix mix = mixes.get(i);
      double share = shares[i];
      for (Part part : mix.humps) {
        if (share * part.share > 0) {
          byBins.merge(part.hump.bins(), new Part(share * part.share, part.hump), Part::plus);
        }
      }
      mix.delays.forEach(delay -> all.slow(share * delay.share, delay.seconds, delay.origin));
      mix.stalls.forEach(
          stall -> all.stall(share * stall.share, stall.from, stall.to, stall.origin));
      Arrays.setAll(all.time, use -> all.time[use] + share * mix.time[use]);
    }
    all.humps.addAll(byBins.values());
    return all;
  }

  public void serve(double share, LatencyHump hump) {
    if (share > 0) {
      humps.add(new Part(share, hump));
    }
  }

  /** Says why some of those that are served take longer than on an idle server. */
  public void slow(double share, double seconds, Origin origin) {
    delays.add(new Delay(share, seconds, origin));
  }

  /** Some are held up, to latencies that are spread evenly between two values. */
  public void stall(double share, double from, double to, Origin origin) {
    stalls.add(new Stall(share, from, to, origin));
  }

  /** Adds to the mean time that a request spends on something. */
  public void spend(TimeUse use, double seconds) {
    time[use.ordinal()] += seconds;
  }

  public double spent(TimeUse use) {
    return time[use.ordinal()];
  }

  public void report(double count, RequestOutcomes requests) {
    if (count <= 0) {
      return;
    }
    for (int i = 0; i < humps.size(); i++) {
      requests.served(count * humps.get(i).share, humps.get(i).hump);
    }
    for (int i = 0; i < delays.size(); i++) {
      Delay delay = delays.get(i);
      requests.slowed(count * delay.share, delay.seconds, delay.origin);
    }
    for (int i = 0; i < stalls.size(); i++) {
      Stall stall = stalls.get(i);
      requests.delayed(count * stall.share, stall.from, stall.to, stall.origin);
    }
    requests.spent(count, time);
  }

  /** Says where so many seconds went that were spent in handlers, by the same parts. */
  public void reportInService(double seconds, RequestOutcomes requests) {
    double[] parts = time.clone();
    parts[TimeUse.QUEUE.ordinal()] = 0;
    double all = 0;
    for (double part : parts) {
      all += part;
    }
    requests.spent(seconds / all, parts);
  }
}
