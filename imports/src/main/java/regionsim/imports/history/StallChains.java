package regionsim.imports.history;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import regionsim.result.Blame;
import regionsim.result.Cause;
import regionsim.result.Event;
import regionsim.result.Link;

/** Finds the logged events that led to a stall. */
final class StallChains {
  /** The lines of one moment come from several threads, some milliseconds apart. */
  private static final double MOMENT = 0.05;

  private static final double UNKNOWN = Double.NaN;

  private final EventIndex delays;
  private final EventIndex compactions;
  private final EventIndex flushes;
  private final EventIndex serverFlushes;
  private final Map<Double, Double> delayedFiles;
  private final Map<Double, Double> flushedHeaps;
  private final Set<Double> throttledAt;
  private final double blockLimit;

  /** Events of one kind, by their place and then by start time. */
  private record EventIndex(
      Function<Event, Object> place, Map<Object, NavigableMap<Double, Event>> events) {
    static EventIndex of(List<Event> all, Function<Event, Object> place) {
      Map<Object, NavigableMap<Double, Event>> events = new HashMap<>();
      all.forEach(
          event ->
              events
                  .computeIfAbsent(place.apply(event), unused -> new TreeMap<>())
                  .put(event.time(), event));
      return new EventIndex(place, events);
    }

    /** The last to begin in the stall's place by the given time. */
    Optional<Event> latest(Event stall, double time) {
      return Optional.ofNullable(events.get(place.apply(stall)))
          .map(own -> own.floorEntry(time))
          .map(Map.Entry::getValue);
    }
  }

  StallChains(History history) {
    Function<Event, Object> region = event -> List.of(event.table(), event.region());
    delays = EventIndex.of(history.all(Event.Kind.FLUSH_DELAY), region);
    compactions =
        EventIndex.of(
            history.all(Event.Kind.MINOR_COMPACTION, Event.Kind.MAJOR_COMPACTION), region);
    flushes = EventIndex.of(history.all(Event.Kind.FLUSH), region);
    serverFlushes = EventIndex.of(history.all(Event.Kind.FLUSH), Event::server);
    delayedFiles = byTime(history.gauges().delayedFiles());
    flushedHeaps = byTime(history.gauges().memStores());
    throttledAt = byTime(history.gauges().throttled()).keySet();
    blockLimit = history.gauges().blockLimit();
  }

  LoggedStall explain(Event stall) {
    List<Link> chain = new ArrayList<>();
    Cause cause = stall.cause().equals("global") ? ofServer(stall, chain) : ofRegion(stall, chain);
    return new LoggedStall(
        stall, new Blame(cause, stall.server(), stall.table(), stall.region()), List.copyOf(chain));
  }

  private Cause ofServer(Event stall, List<Link> chain) {
    serverFlushes
        .latest(stall, stall.time() + MOMENT)
        .filter(flush -> end(flush) >= stall.time())
        .ifPresent(flush -> addFlush(flush, chain));
    chain.add(Link.at(Link.Kind.GLOBAL_MEMSTORE, stall.time(), UNKNOWN, UNKNOWN));
    chain.add(lasting(Link.Kind.HELD, stall, UNKNOWN));
    return Cause.GLOBAL_MEMSTORE;
  }

  private Cause ofRegion(Event stall, List<Link> chain) {
    Optional<Event> running =
        flushes.latest(stall, stall.time()).filter(flush -> end(flush) >= stall.time());
    // As in a run, a delay that has ended is to blame only if it outlasted the flush that followed.
    Optional<Event> delay =
        delays
            .latest(stall, stall.time() + MOMENT)
            .filter(
                one ->
                    end(one) >= stall.time()
                        || running
                            .filter(
                                flush ->
                                    Math.abs(flush.time() - end(one)) < MOMENT
                                        && one.duration() > flush.duration())
                            .isPresent());
    delay.ifPresent(one -> addDelay(one, chain));
    running.ifPresent(flush -> addFlush(flush, chain));
    // The flush that ends the stall takes what the region held.
    double heap =
        flushes
            .latest(stall, end(stall))
            .filter(flush -> flush.time() >= stall.time())
            .map(flush -> flushedHeaps.get(flush.time()))
            .orElse(blockLimit);
    chain.add(Link.at(Link.Kind.REGION_MEMSTORE, stall.time(), heap, UNKNOWN));
    chain.add(lasting(Link.Kind.REFUSED, stall, UNKNOWN));
    return delay.isPresent() ? Cause.STORE_FILES : Cause.REGION_MEMSTORE;
  }

  private void addDelay(Event delay, List<Link> chain) {
    Optional<Event> compaction =
        compactions.latest(delay, delay.time() + MOMENT).filter(one -> end(one) >= delay.time());
    if (compaction.isPresent()) {
      Event own = compaction.get();
      if (throttledAt.contains(own.time()) && own.duration() > 0) {
        chain.add(lasting(Link.Kind.THROTTLED, own, own.bytesOut() / own.duration()));
      }
      chain.add(
          Link.at(
              Link.Kind.REGION_COMPACTING,
              delay.time(),
              Math.max(own.bytesIn(), own.bytesOut()),
              own.filesIn()));
    }
    chain.add(
        Link.at(
            Link.Kind.STORE_FILES,
            delay.time(),
            delayedFiles.getOrDefault(delay.time(), UNKNOWN),
            UNKNOWN));
    chain.add(lasting(Link.Kind.FLUSH_DELAYED, delay, UNKNOWN));
  }

  private void addFlush(Event flush, List<Link> chain) {
    chain.add(
        lasting(
            Link.Kind.FLUSH_RUNNING,
            flush,
            flushedHeaps.getOrDefault(flush.time(), flush.bytesIn())));
  }

  private static Link lasting(Link.Kind kind, Event event, double value) {
    return new Link(kind, event.time(), event.duration(), value, UNKNOWN);
  }

  private static double end(Event event) {
    return event.time() + event.duration();
  }

  /** A reading has the very time of the event that it belongs to. */
  private static Map<Double, Double> byTime(List<History.Reading> readings) {
    return readings.stream()
        .collect(Collectors.toMap(History.Reading::time, History.Reading::value, Math::max));
  }
}
