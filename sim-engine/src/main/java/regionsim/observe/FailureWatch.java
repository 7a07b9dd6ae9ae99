package regionsim.observe;

import java.util.OptionalDouble;
import regionsim.result.Reading;
import regionsim.scenario.Objective;

/** Counts failed requests, or their share of those that finished. */
public final class FailureWatch implements RequestWatch {
  private final Objective objective;
  private final BlameTotals failures = new BlameTotals();
  private double done;

  public FailureWatch(Objective objective) {
    this.objective = objective;
  }

  @Override
  public void served(double count, LatencyHump hump) {
    done += count;
  }

  @Override
  public void delayed(double count, double from, double to, Origin origin) {
    done += count;
  }

  @Override
  public void failed(double count, double after, Origin origin) {
    failures.add(count, origin);
  }

  @Override
  public void endWarmUp(double now) {
    failures.clear();
    done = 0;
  }

  @Override
  public Reading reading() {
    double finished = done + failures.total();
    return new Reading(
        finished > 0 ? valueAmong(finished) : Double.NaN, OptionalDouble.empty(), failures.worst());
  }

  @Override
  public boolean isLost(double mostRequests) {
    return !objective.isMetBy(valueAmong(mostRequests));
  }

  private double valueAmong(double requests) {
    double failed = Math.rint(failures.total());
    return objective.metric() == Objective.Figure.FAILED ? failed : Math.min(1, failed / requests);
  }
}
