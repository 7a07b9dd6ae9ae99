package regionsim.imports.history;

import java.util.List;
import regionsim.result.Blame;
import regionsim.result.Event;
import regionsim.result.Link;

/**
 * A stall in a cluster's logs, with the links by which a run explains one.
 *
 * @param chain causes first; a figure that the logs do not give is NaN
 */
public record LoggedStall(Event event, Blame blame, List<Link> chain) {
  /** All of a history's stalls, by start time. */
  public static List<LoggedStall> in(History history) {
    List<Event> stalls = history.all(Event.Kind.STALL);
    return stalls.isEmpty()
        ? List.of()
        : stalls.stream().map(new StallChains(history)::explain).toList();
  }
}
