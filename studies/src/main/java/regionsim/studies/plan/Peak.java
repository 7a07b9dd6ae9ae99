package regionsim.studies.plan;

import java.util.Arrays;
import java.util.stream.IntStream;
import regionsim.client.Callers;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.workload.RateCurve;

/** When a scenario's workloads together ask most, and how many requests a second that is. */
public record Peak(double time, double rate) {
  private static final int SLICES = 4000;

  /**
   * Of equal peaks this takes the first after a quarter of the measured time, when WALs and stores
   * have filled. The time is at most nine tenths in, so that what follows a crash there still
   * counts.
   */
  public static Peak of(Scenario scenario) {
    double from = scenario.warmUp();
    double slice = (scenario.duration() - from) / SLICES;
    double[] rates = new double[SLICES];
    for (Workload workload : scenario.workloads()) {
      if (workload.pace() instanceof Workload.Pace.Due) {
        RateCurve curve = Callers.stepsOf(workload, scenario);
        for (int i = 0; i < SLICES; i++) {
          rates[i] +=
              workload.sentShare()
                  * (curve.dueBefore(from + (i + 1) * slice) - curve.dueBefore(from + i * slice))
                  / slice;
        }
      }
    }
    double most = Arrays.stream(rates).max().orElseThrow();
    int first =
        IntStream.range(SLICES / 4, SLICES + SLICES / 4)
            .map(i -> i % SLICES)
            .filter(i -> rates[i] >= 0.99 * most)
            .findFirst()
            .orElseThrow();
    return new Peak(Math.floor(from + Math.min(first, 0.9 * SLICES) * slice), most);
  }
}
