package regionsim.keys.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongFunction;
import regionsim.keys.space.MonotoneSegment;
import regionsim.keys.space.MovingLevel;
import regionsim.keys.template.Filter;
import regionsim.keys.template.Part;

/** Follows a part that depends on clocks alone through the run. */
final class Trajectories {
  /** A year of five-minute buckets, or a day and a half of seconds. */
  private static final int MAX_STEPS = 1 << 17;

  /** Each lap that sweeps through many values passes every boundary. */
  private static final int MAX_SWEEPS = 1 << 10;

  /** A part that starts over more often than this, in requests or in seconds, acts as random. */
  private static final int LEAST_REQUESTS = 100;

  private static final double LEAST_SECONDS = 1;

  /** Signs and powers of ten make up to this many laps of any number. */
  private static final int FEW = 64;

  private Trajectories() {}

  /** One for each lag, or none if the part starts over so often that it acts as random. */
  static List<MovingLevel.Track> of(Part part, RequestValues requests) {
    RequestSchedule timeline = requests.timeline;
    List<Stratum> lags = requests.lags(List.of(part));
    double slow =
        Math.min(
            timeline.requests() / (double) LEAST_REQUESTS, timeline.duration() / LEAST_SECONDS);
    boolean startsOver = !part.chain().grain().equals(part.chain());
    double least = startsOver && part.chain().has(Filter::scrambles) ? 2 : FEW;
    double limit = Math.max(least, Math.min(slow + 1, MAX_STEPS / (double) lags.size()));
    Stratum run = new Stratum(0, timeline.requests() - 1, 1);
    List<MovingLevel.Track> tracks = new ArrayList<>();
    for (Stratum distances : lags) {
      long lag = distances.middle();
      LongFunction<String> bytes = n -> part.render(requests.at(n, lag));
      List<MonotoneSegment> laps = new ArrayList<>();
      int sweeps = 0;
      for (Stratum lap : SegmentFinder.split(run, n -> part.lap(requests.at(n, lag)), limit)) {
        laps.add(
            new MonotoneSegment(
                lap.low(), lap.high() + 1, bytes.apply(lap.low()), bytes.apply(lap.high())));
        sweeps += laps.get(laps.size() - 1).isConstant() ? 0 : 1;
        if (sweeps > Math.max(MAX_SWEEPS / lags.size(), startsOver ? 2 : FEW)) {
          return List.of();
        }
      }
      if (laps.isEmpty()) {
        return List.of();
      }
      tracks.add(new MovingLevel.Track(bytes, laps));
    }
    return tracks;
  }

  /** The laps whose values no other lap covers: all of them unless the part comes round again. */
  static List<MonotoneSegment> fresh(List<MonotoneSegment> laps) {
    List<MonotoneSegment> sorted = new ArrayList<>(laps);
    sorted.sort(
        Comparator.<MonotoneSegment>comparingInt(lap -> lap.first().length())
            .thenComparing(MonotoneSegment::least)
            .thenComparing(MonotoneSegment::greatest, Comparator.reverseOrder()));
    List<MonotoneSegment> fresh = new ArrayList<>();
    String reached = "";
    for (MonotoneSegment lap : sorted) {
      if (lap.first().length() != reached.length() || lap.greatest().compareTo(reached) > 0) {
        fresh.add(lap);
        reached = lap.greatest();
      }
    }
    return fresh;
  }
}
