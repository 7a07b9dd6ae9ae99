package regionsim.observe;

import java.util.function.DoubleUnaryOperator;
import regionsim.result.Reading;

/** Measures an objective from the outcomes of the requests that it covers. */
public interface RequestWatch {
  void served(double count, LatencyHump hump);

  default void slowed(double count, double by, Origin origin) {}

  void delayed(double count, double from, double to, Origin origin);

  void failed(double count, double after, Origin origin);

  /** Called at the end of each of the run's windows but the last. */
  default void closeWindow(double now) {}

  /** Called at the end of the run, with the number of requests still waiting by their age. */
  default void endWith(DoubleUnaryOperator waitingLongerThan, double now, Origin origin) {}

  void endWarmUp(double now);

  Reading reading();

  /** Whether the objective is missed whatever follows, in a run of at most so many requests. */
  boolean isLost(double mostRequests);
}
