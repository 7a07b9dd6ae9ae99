package regionsim.observe;

import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import regionsim.clock.Clock;
import regionsim.result.Cause;
import regionsim.result.Reading;
import regionsim.result.Summary;
import regionsim.scenario.Objective;

/** Reads the totals of the stalls, and finds which MemStore limit delayed most requests. */
public final class StallWatch implements RequestWatch {
  private static final Set<Cause> LIMITS =
      Set.of(Cause.STORE_FILES, Cause.REGION_MEMSTORE, Cause.GLOBAL_MEMSTORE);

  private final Objective objective;
  private final StallTotals totals;
  private final Clock clock;
  private final double duration;
  private final BlameTotals culprits = new BlameTotals();
  private double since;

  public StallWatch(Objective objective, StallTotals totals, Clock clock, double duration) {
    this.objective = objective;
    this.totals = totals;
    this.clock = clock;
    this.duration = duration;
  }

  @Override
  public void served(double count, LatencyHump hump) {}

  @Override
  public void delayed(double count, double from, double to, Origin origin) {
    culprits.add(LIMITS.contains(origin.cause()) ? count : 0, origin);
  }

  @Override
  public void failed(double count, double after, Origin origin) {
    delayed(count, after, after, origin);
  }

  @Override
  public void endWith(DoubleUnaryOperator waitingLongerThan, double now, Origin origin) {
    delayed(waitingLongerThan.applyAsDouble(0), 0, 0, origin);
  }

  @Override
  public void endWarmUp(double now) {
    culprits.clear();
    since = now;
  }

  @Override
  public Reading reading() {
    return new Reading(valueBy(clock.now()), OptionalDouble.empty(), culprits.worst());
  }

  @Override
  public boolean isLost(double mostRequests) {
    return !objective.isMetBy(valueBy(duration));
  }

  private double valueBy(double end) {
    Summary.Stalls stalls = totals.result();
    if (objective.metric() == Objective.Figure.STALLS) {
      return (double) stalls.count();
    }
    return stalls.seconds()
        / (objective.metric() == Objective.Figure.STALL_SHARE ? end - since : 1);
  }
}
