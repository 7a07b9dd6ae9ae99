package regionsim.observe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import regionsim.result.Event;
import regionsim.result.Result;

/** Keeps a run's events up to a limit, beyond which they are handed over in batches or dropped. */
public final class EventList {
  private static final int LEAST_TO_FORECAST = 20_000;
  private static final double FAR_MORE = 2;

  private final @Nullable Consumer<List<Event>> overflow;
  private final int limit;
  private List<Event> kept = new ArrayList<>();
  private long count;
  private boolean expectsTooMany;
  private boolean forecastFailed;
  private int batches;
  private int batchesHandedOver;

  private EventList(int limit, @Nullable Consumer<List<Event>> overflow) {
    this.limit = limit;
    this.overflow = overflow;
  }

  /** {@code overflow} takes the events in batches once there are too many to keep. */
  public static EventList keeping(@Nullable Consumer<List<Event>> overflow) {
    return new EventList(Result.EVENT_LIMIT, overflow);
  }

  public static EventList onlyCounting() {
    return new EventList(0, null);
  }

  /** Whether more events are wanted: millions of unwanted ones are never made. */
  boolean wantsMore() {
    return (limit > 0 && count <= limit && !expectsTooMany) || overflow != null;
  }

  /** Stops making events once the run is on course for far more than would be kept. */
  public void forecast(double shareDone) {
    if (overflow == null && !forecastFailed && count > LEAST_TO_FORECAST) {
      expectsTooMany |= limit > 0 && (double) count > FAR_MORE * limit * shareDone;
      kept = expectsTooMany ? new ArrayList<>() : kept;
    }
  }

  /** Whether the run has ended with few enough events to keep after all, and must be repeated. */
  public boolean lacksEvents() {
    forecastFailed |= expectsTooMany && count <= limit;
    return expectsTooMany && count <= limit;
  }

  /** Counts so many events, which are given unless none was wanted. */
  void add(List<Event> events, long more) {
    kept.addAll(events);
    count += more;
  }

  void handOverIfFull() {
    if (kept.size() > Result.EVENT_LIMIT) {
      if (overflow != null && ++batches > batchesHandedOver) {
        overflow.accept(sorted());
        batchesHandedOver = batches;
      }
      kept = new ArrayList<>();
    }
  }

  /** The run begins again, and repeats the batches that have been handed over. */
  public void restart() {
    kept = new ArrayList<>();
    count = 0;
    batches = 0;
    expectsTooMany = false;
  }

  public int size() {
    return kept.size();
  }

  public long count() {
    return count;
  }

  /** The order does not depend on when each server's events were taken in. */
  public List<Event> sorted() {
    kept.sort(Comparator.comparingDouble(Event::time).thenComparing(Event::server));
    return Collections.unmodifiableList(kept);
  }
}
