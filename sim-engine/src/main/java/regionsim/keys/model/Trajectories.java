package regionsim.keys.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import regionsim.keys.space.MonotoneSegment;
import regionsim.keys.space.MovingLevel;
import regionsim.keys.template.Part;

/** Follows a part that depends on rising variables alone through the run. */
final class Trajectories {
  /** The most segments of a part that the heap is asked to hold: four years of minutes. */
  static final int MAX_STEPS = 1 << 21;

  /** Fewer that sweep through values, since each may cross every region boundary. */
  private static final int MAX_SWEEPS = 1 << 18;

  /** Fewer still of a hash code, as their lengths are uneven and each end takes a long search. */
  static final int MAX_HASH_SWEEPS = 1 << 15;

  private Trajectories() {}

  /** One trajectory for each lag; none if the part starts over more often than can be held. */
  static List<MovingLevel.Trajectory> of(Part part, RequestValues requests) {
    return of(
        part,
        requests,
        requests.lags(List.of(part)).stream()
            .map(lags -> new HotValue(Map.of(), lags.middle(), lags.share()))
            .toList());
  }

  /** One trajectory for each of the values, or else none. */
  static List<MovingLevel.Trajectory> of(Part part, RequestValues requests, List<HotValue> values) {
    boolean sweeps = part.sweeps();
    int most = sweeps ? MAX_SWEEPS : MAX_STEPS;
    double limit = (part.hashRises() ? MAX_HASH_SWEEPS : most) / (double) values.size();
    Stratum run = new Stratum(requests.followedFrom, requests.schedule.requests() - 1, 1);
    List<MovingLevel.Trajectory> trajectories = new ArrayList<>();
    for (HotValue value : values) {
      LongFunction<String> bytes = n -> part.render(value.at(n, requests));
      List<MonotoneSegment> segments = new ArrayList<>();
      for (Stratum segment :
          SegmentFinder.split(run, n -> part.segment(value.at(n, requests)), limit)) {
        String first = bytes.apply(segment.low());
        String last = sweeps ? bytes.apply(segment.high()) : first;
        segments.add(new MonotoneSegment(segment.low(), segment.high() + 1, first, last));
      }
      if (segments.isEmpty()) {
        return List.of();
      }
      if (run.low() > 0) {
        String unknown = segments.get(0).first();
        segments.add(0, new MonotoneSegment(0, run.low(), unknown, unknown));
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
