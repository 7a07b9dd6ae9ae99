package regionsim.cluster;

import java.util.Optional;
import regionsim.observe.Journal;
import regionsim.observe.Location;
import regionsim.observe.Origin;
import regionsim.observe.RecordedChain;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.settings.FlushSettings;

/** Writes turned away or held for a MemStore limit, with what led there. */
final class Stall {
  final Origin origin;

  private final Journal.Episode episode;
  private final RecordedChain.Step step;

  private Stall(
      Context context, Location place, Cause cause, RecordedChain trail, Link.Kind effect) {
    episode = context.journal().stalled(place);
    step = trail.begin(effect, Double.NaN, Double.NaN);
    origin = place.origin(cause, context.now(), trail);
  }

  /** A region has reached its blocking size. */
  static Stall of(Region region) {
    RegionServer server = region.server;
    Context context = region.context;
    Optional<Flush> running =
        server.flushes.stream().filter(flush -> flush.region.equals(region)).findFirst();
    FlushDelay delay =
        region.flushDelay != null
            ? region.flushDelay
            : running.map(Flush::longerDelay).orElse(null);
    RecordedChain trail = delay != null ? delay.trail.branch() : new RecordedChain(context.clock());
    if (delay == null) {
      trail.note(
          Link.Kind.WRITE_RATE, region.memory.heapPerLoad() * region.load.meter.rate(), Double.NaN);
    }
    if (running.isPresent()) {
      running.get().noteIn(trail);
    } else if (delay == null) {
      trail.note(
          Link.Kind.FLUSH_QUEUED, server.flushes.size(), context.get(FlushSettings.FLUSHERS));
    }
    trail.note(Link.Kind.REGION_MEMSTORE, region.memory.heap(), region.table.blockingSize);
    Cause cause = delay != null ? Cause.STORE_FILES : Cause.REGION_MEMSTORE;
    return new Stall(context, region.place, cause, trail, Link.Kind.REFUSED);
  }

  /** A server has reached its global limit, filling at so many bytes a second. */
  static Stall of(RegionServer server, double heapRate) {
    RecordedChain trail = new RecordedChain(server.context.clock());

    trail.note(Link.Kind.WRITE_RATE, heapRate, Double.NaN);
    trail.note(Link.Kind.REGIONS, server.regions.size(), Victims.largestHeap(server));
    server.flushes.stream().findFirst().ifPresent(flush -> flush.noteIn(trail));
    trail.note(Link.Kind.GLOBAL_MEMSTORE, server.memory.heap(), server.memory.high);
    return new Stall(server.context, server.place, Cause.GLOBAL_MEMSTORE, trail, Link.Kind.HELD);
  }

  void end() {
    episode.end();
    step.end();
  }
}
