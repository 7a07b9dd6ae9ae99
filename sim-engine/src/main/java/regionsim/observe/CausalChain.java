package regionsim.observe;

import java.util.List;
import regionsim.result.Link;

/** How a delay came about. It is asked only of the few that made the worst spikes, at the end. */
@FunctionalInterface
public interface CausalChain {
  CausalChain NONE = List::of;

  /** Returns the steps, causes first. */
  List<Link> links();
}
