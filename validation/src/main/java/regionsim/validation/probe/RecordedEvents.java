package regionsim.validation.probe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import regionsim.keys.RowKey;
import regionsim.result.Event;
import regionsim.studies.text.Words;

/** The events and counts of a run. What happens before or after it is dropped. */
public final class RecordedEvents {
  private final RunClock clock;
  private final double duration;
  private final List<Event> events = new ArrayList<>();
  private final Map<String, Long> counters = new TreeMap<>();

  /** What is counted beside the events. */
  public enum Count {
    EXPIRED_FILES,
    PUTS_REFUSED,
    WAL_ROLLS,
    ERRORS_LOGGED
  }

  RecordedEvents(RunClock clock, double duration) {
    this.clock = clock;
    this.duration = duration;
  }

  boolean running() {
    double now = clock.now();
    return now >= 0 && now <= duration;
  }

  double now() {
    return Math.min(clock.now(), duration);
  }

  synchronized void add(Event event) {
    events.add(event);
  }

  /** Something that befell a whole server from {@code start} until now. */
  void add(Event.Kind kind, double start, String server, String cause) {
    add(new Event(start, kind, server, "", RowKey.EMPTY, "", cause, now() - start, -1, -1, -1));
  }

  synchronized void count(Count what, long amount) {
    if (running()) {
      counters.merge(Words.of(what), amount, Long::sum);
    }
  }

  public synchronized long counted(Count what) {
    return counters.getOrDefault(Words.of(what), 0L);
  }

  public synchronized Map<String, Long> counters() {
    return new TreeMap<>(counters);
  }

  /** The events in order of their start. */
  public synchronized List<Event> events() {
    return events.stream().sorted(Comparator.comparingDouble(Event::time)).toList();
  }
}
