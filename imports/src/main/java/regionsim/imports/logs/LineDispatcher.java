package regionsim.imports.logs;

import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import regionsim.imports.logs.EventCollector.Details;
import regionsim.imports.logs.EventCollector.Gauge;
import regionsim.result.Event;
import regionsim.result.FlushCause;

/** Parses each event line, and hands its parts to the tracker of that kind of event. */
final class LineDispatcher {

  private static final String VERSION_ONE =
      "HBase 1 logs only a MemStore's heap size, which stands as a flush's bytes_in. Before 1.7 it tells only at DEBUG that a region refused writes; at INFO, stalls of regions are missing";

  final RegionIndex regions = new RegionIndex();
  final SharedLogAttribution sharedLogs = new SharedLogAttribution();
  final StallTracker stalls;
  final TransitionTracker transitions;
  final CountTracker counts;
  final LatencyLines latencies;
  Optional<ZoneOffset> zone = Optional.empty();
  boolean showsRefusals = true;
  private final EventCollector collector;
  private final LogNotes notes;
  private final FlushAttribution causes = new FlushAttribution();
  private final FlushTracker flushes;
  private final CompactionTracker compactions;
  private final Map<String, Long> lastSeen = new HashMap<>();

  LineDispatcher(EventCollector collector, LogNotes notes) {
    this.collector = collector;
    this.notes = notes;
    stalls = new StallTracker(collector);
    transitions = new TransitionTracker(collector);
    counts = new CountTracker(collector.asked);
    latencies = new LatencyLines(collector.asked);
    flushes = new FlushTracker(collector, causes);
    compactions = new CompactionTracker(collector);
  }

  void read(EventLine found) {
    EventLine line = sharedLogs.attributed(found);
    try {
      dispatch(line, line.kind().parts(line.entry().message()));
    } catch (IllegalArgumentException e) {
      notes.unreadable(line.place(), String.valueOf(e.getMessage()));
    }
    lastSeen.put(line.server(), line.time());
  }

  private void dispatch(EventLine line, List<String> parts) {
    long time = line.time();
    String server = line.server();
    String first = parts.isEmpty() ? "" : parts.get(0);
    switch (line.kind()) {
      case FLUSH_STARTED_1 -> notes.add(VERSION_ONE);
      case FILE_FLUSHED_1 -> flushes.written(parts.get(1), HadoopUnits.bytes(first));
      case FLUSH_FINISHED_1 ->
          flushFinished(line, List.of(first, first, parts.get(1), parts.get(2)));
      case REFUSED_1 -> stalls.refused(line, at(line, first), HadoopUnits.bytes(parts.get(1)));
      case SPLIT_STARTED_1 -> at(line, first).splitAsked = time;
      case SPLIT_FINISHED_1 -> replaced(line, Event.Kind.SPLIT, parts, 1);
      case MERGE_FINISHED_1 -> replaced(line, Event.Kind.MERGE, parts, 2);
      case FLUSH_STARTED -> flushStarted(line, first);
      case FILE_FLUSHED -> flushes.written(parts.get(1), HadoopUnits.bytes(first));
      case FILE_ADDED ->
          fileAdded(line, first, Long.parseLong(parts.get(1)), HadoopUnits.bytes(parts.get(2)));
      case FLUSH_FINISHED -> flushFinished(line, parts);
      case GLOBAL_PRESSURE -> causes.forced(at(line, first), FlushCause.GLOBAL, time);
      case MANUAL_FLUSH -> causes.forced(at(line, first), FlushCause.MANUAL, time);
      case TOO_MANY_WALS -> tooManyWals(line, first);
      case PERIODIC_FLUSH ->
          causes.queued(
              at(line, first),
              FlushCause.PERIODIC,
              time + Long.parseLong(parts.get(1).replaceAll("\\D", "")));
      case FLUSH_DELAYED -> flushDelayed(line, at(line, first), parts.get(1));
      case WAITED_ENOUGH ->
          stalls.delayed(at(line, parts.get(1)), server, time - Long.parseLong(first));
      case REFUSED -> stalls.refused(line, at(line, parts.get(1)), HadoopUnits.bytes(first));
      case BLOCKING -> stalls.blocking(server, time);
      case STILL_BLOCKING -> stalls.stillBlocking(server, time - Long.parseLong(first));
      case UNBLOCKING -> stalls.unblocking(server, time);
      case COMPACTION_STARTED, COMPACTION_STARTED_1 ->
          compactions.started(line, at(line, parts.get(1)).store(first));
      case COMPACTION_INPUT -> compactionInput(line, at(line, first), parts.get(1));
      case THROUGHPUT -> throughput(line, parts);
      case COMPACTION_FINISHED -> compactionFinished(line, parts);
      case FILES_EXPIRED -> filesExpired(line, parts);
      case BULK_LOADED -> bulkLoaded(line, add(line, first, -1));
      case DAUGHTER -> regions.named(first).daughter = true;
      case CLOSE_ASKED -> transitions.closeAsked(at(line, first), time, !parts.get(1).isEmpty());
      case CLOSING, CLOSED -> closing(line, regions.named(first));
      case OPEN_ASKED -> regions.named(first);
      case OPENED -> opened(line, regions.named(first));
      case SLOW_SYNC, JVM_PAUSE -> latencies.read(line, Long.parseLong(first));
      case WAL_ROLLED -> zone = zone.or(() -> LogZone.of(time, first));
      case ASSIGNED ->
          sharedLogs.assigned(
              line, regions.named(first).encodedName, LogFile.serverAt(parts.get(1), parts.get(2)));
      case SERVING -> stalls.stopped(server, lastSeen.getOrDefault(server, time));
    }
  }

  private LoggedRegion at(EventLine line, String name) {
    return at(line, regions.named(name));
  }

  private static LoggedRegion at(EventLine line, LoggedRegion region) {
    if (region.server.isEmpty()) {
      region.server = line.server();
    }
    return region;
  }

  private LoggedStore add(EventLine line, String path, double bytes) {
    LoggedStore store = regions.owning(path);
    at(line, store.region);
    store.add(bytes);
    counts.changed(store, line.time());
    return store;
  }

  private void fileAdded(EventLine line, String path, long cells, double bytes) {
    flushes.added(add(line, path, bytes), path, cells, bytes);
  }

  /** The parts are three regions, of which so many are parents, and the time that it took. */
  private void replaced(EventLine line, Event.Kind kind, List<String> parts, int parents) {
    List<LoggedRegion> all = parts.subList(0, 3).stream().map(name -> at(line, name)).toList();
    long took = HadoopUnits.millis(parts.get(3));
    all.subList(0, parents).forEach(parent -> stalls.offline(parent, line.time()));
    transitions.replaced(line, kind, all.subList(0, parents), all.subList(parents, 3), took);
  }

  private void flushStarted(EventLine line, String name) {
    if (name.isEmpty()) {
      showsRefusals = false;
      notes.add(LoggedVersion.EARLY_TWO);
    } else {
      stalls.flushStarted(at(line, name), line.time());
    }
  }

  private void flushFinished(EventLine line, List<String> parts) {
    LoggedRegion region = at(line, parts.get(2));
    long start = line.time() - Long.parseLong(parts.get(3));
    flushes.finished(
        line,
        region,
        start,
        (double) Long.parseLong(parts.get(0)),
        (double) Long.parseLong(parts.get(1)));
    stalls.flushStarted(region, start);
    stalls.flushFinished(region, line.time());
    transitions.flushed(region, start, line.time());
  }

  private void tooManyWals(EventLine line, String list) {
    LogMessage.ENCODED_NAME
        .matcher(list)
        .results()
        .map(name -> at(line, name.group()))
        // A delayed flush is in the queue already, for a cause of its own.
        .filter(region -> !stalls.isDelayed(region))
        .forEach(region -> causes.queued(region, FlushCause.WAL, line.time()));
  }

  private void flushDelayed(EventLine line, LoggedRegion region, String files) {
    stalls.delayed(region, line.server(), line.time());
    if (!files.isEmpty()) {
      collector.measure(Gauge.DELAYED_FILES, region, line.time(), Integer.parseInt(files));
    }
  }

  private void compactionInput(EventLine line, LoggedRegion region, String size) {
    compactions.input(line, region, HadoopUnits.bytes(size));
    // Only a split refers to the lower half of a file.
    region.daughter |= line.entry().message().contains("-bottom");
  }

  private void throughput(EventLine line, List<String> parts) {
    if (Long.parseLong(parts.get(3)) == 0) {
      return;
    }
    LoggedRegion region = at(line, parts.get(0));
    if (parts.get(2).isEmpty()) {
      compactions.slept(line, region.store(parts.get(1)));
    } else {
      flushes.throttled(region);
    }
  }

  private void compactionFinished(EventLine line, List<String> parts) {
    CompactionTracker.End end =
        new CompactionTracker.End(
            !parts.get(0).isEmpty(),
            Integer.parseInt(parts.get(1)),
            !parts.get(2).isEmpty(),
            parts.get(5),
            HadoopUnits.millis(parts.get(7)),
            HadoopUnits.millis(parts.get(8)));
    LoggedStore store = at(line, parts.get(4)).store(parts.get(3));
    compactions.finished(line, store, end);
    store.bytes = HadoopUnits.bytes(parts.get(6));
    counts.changed(store, line.time());
  }

  private void filesExpired(EventLine line, List<String> parts) {
    // From 2.3 a store's name begins with its region's, and so the line has no other.
    LoggedStore store = at(line, parts.get(1) + parts.get(4)).store(parts.get(2) + parts.get(3));
    int files = Integer.parseInt(parts.get(0));
    store.had(files, store.gained);
    store.gained -= files;
    store.bytes = HadoopUnits.bytes(parts.get(5));
    counts.changed(store, line.time());
  }

  private void bulkLoaded(EventLine line, LoggedStore store) {
    Details details = new Details(store.family, "", -1, -1, -1);
    collector.add(
        line.time(), line.time(), Event.Kind.BULK_LOAD, line.server(), store.region, details);
  }

  private void closing(EventLine line, LoggedRegion region) {
    // The Master closes the regions of a new table once it has made their folders.
    if (line.entry().thread().startsWith("RegionOpenAndInit")) {
      return;
    }
    stalls.offline(region, line.time());
    if (line.kind() == LogMessage.CLOSING) {
      transitions.offline(region, line.time());
    } else {
      causes.forget(region);
      transitions.closed(region, line);
    }
  }

  private void opened(EventLine line, LoggedRegion region) {
    stalls.offline(region, lastSeen.getOrDefault(region.server, line.time()));
    causes.forget(region);
    transitions.opened(region, line);
  }
}
