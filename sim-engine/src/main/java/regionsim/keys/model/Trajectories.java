package regionsim.keys.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongFunction;
import regionsim.keys.space.MonotoneSegment;
import regionsim.keys.space.MovingLevel;
import regionsim.keys.template.Filter;
import regionsim.keys.template.Part;

/** Follows a part that depends on rising variables alone through the run. */
final class Trajectories {
  /** The most segments of a part: a year of five-minute buckets, or a day and a half of seconds. */
  private static final int MAX_STEPS = 1 << 17;

  /** The most segments that sweep through values, since each may cross every region boundary. */
  private static final int MAX_SWEEPS = 1 << 10;

  /** A part that starts over more often than this, in requests or in seconds, acts as random. */
  private static final int LEAST_REQUESTS = 100;

  private static final double LEAST_SECONDS = 1;

  /** Signs and powers of ten cut any rising number into up to this many segments. */
  private static final int FEW = 64;

  private Trajectories() {}

  /** One trajectory for each lag; none if the part starts over so often that it acts as random. */
  static List<MovingLevel.Trajectory> of(Part part, RequestValues requests) {
    RequestSchedule schedule = requests.schedule;
    List<Stratum> lags = requests.lags(List.of(part));
    double slow =
        Math.min(
            schedule.requests() / (double) LEAST_REQUESTS, schedule.duration() / LEAST_SECONDS);
    boolean startsOver = !part.chain().orderKeeping().equals(part.chain());
    double least = startsOver && part.chain().has(Filter::scrambles) ? 2 : FEW;
    double limit = Math.max(least, Math.min(slow + 1, MAX_STEPS / (double) lags.size()));
    Stratum run = new Stratum(0, schedule.requests() - 1, 1);
    List<MovingLevel.Trajectory> trajectories = new ArrayList<>();
    for (Stratum distances : lags) {
      long lag = distances.middle();
      LongFunction<String> bytes = n -> part.render(requests.at(n, lag));
      List<MonotoneSegment> segments = new ArrayList<>();
      int sweeps = 0;
      for (Stratum segment :
          SegmentFinder.split(run, n -> part.segment(requests.at(n, lag)), limit)) {
        segments.add(
            new MonotoneSegment(
                segment.low(),
                segment.high() + 1,
                bytes.apply(segment.low()),
                bytes.apply(segment.high())));
        sweeps += segments.get(segments.size() - 1).isConstant() ? 0 : 1;
        if (sweeps > Math.max(MAX_SWEEPS / lags.size(), startsOver ? 2 : FEW)) {
          return List.of();
        }
      }
      if (segments.isEmpty()) {
        return List.of();
      }
      trajectories.add(new MovingLevel.Trajectory(bytes, segments));
    }
    return trajectories;
  }

  /** The segments whose values no other covers: all of them unless the part's values recur. */
  static List<MonotoneSegment> fresh(List<MonotoneSegment> segments) {
    List<MonotoneSegment> sorted = new ArrayList<>(segments);
    sorted.sort(
        Comparator.<MonotoneSegment>comparingInt(segment -> segment.first().length())
            .thenComparing(MonotoneSegment::least)
            .thenComparing(MonotoneSegment::greatest, Comparator.reverseOrder()));
    List<MonotoneSegment> fresh = new ArrayList<>();
    String reached = "";
    for (MonotoneSegment segment : sorted) {
      if (segment.first().length() != reached.length()
          || segment.greatest().compareTo(reached) > 0) {
        fresh.add(segment);
        reached = segment.greatest();
      }
    }
    return fresh;
  }
}
