package regionsim.keys.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import regionsim.numeric.Bisection;

/** One operation's visits to one row of a trace, in the file's order. */
final class RowVisits {
  private final List<TraceVisit> visits = new ArrayList<>(2);

  /** The requests before each visit, once the row has been asked about. */
  private long @Nullable [] before;

  void add(TraceVisit visit) {
    visits.add(visit);
  }

  TraceVisit.WatchedRow row() {
    return visits.get(0).row();
  }

  double requests() {
    return requestsWhile(visit -> true);
  }

  /** The requests of the first visits, for as long as they pass a test. */
  double requestsWhile(Predicate<TraceVisit> passes) {
    if (before == null) {
      before = new long[visits.size() + 1];
      for (int i = 0; i < visits.size(); i++) {
        before[i + 1] = before[i] + visits.get(i).requests();
      }
    }
    return (double)
        before[(int) Bisection.first(0, visits.size(), i -> !passes.test(visits.get((int) i)))];
  }
}
