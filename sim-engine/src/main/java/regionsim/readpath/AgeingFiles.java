package regionsim.readpath;

import java.util.Map;
import java.util.TreeMap;

/**
 * When the files that a query opens will be too old for its time range or their TTL. Its cost then
 * drops at once, although no file has come or gone.
 */
final class AgeingFiles {
  /** The seeks of a request that end at each time before the next regular survey. */
  private final Map<Double, Double> ending = new TreeMap<>();

  private double now;
  private double seeks;

  /** Begins a survey. */
  void begin(double time) {
    now = time;
    seeks = 0;
    ending.clear();
  }

  void add(double itsSeeks, double until) {
    seeks += itsSeeks;
    if (until > now && until < SurveySchedule.latestAfter(now)) {
      ending.merge(until, itsSeeks, Double::sum);
    }
  }

  /** When a share of the seeks will have ended; infinite if that is not soon. */
  double timeOfLosing(double share) {
    double lost = 0;
    for (Map.Entry<Double, Double> each : ending.entrySet()) {
      lost += each.getValue();
      if (lost > share * seeks) {
        return each.getKey();
      }
    }
    return Double.POSITIVE_INFINITY;
  }
}
