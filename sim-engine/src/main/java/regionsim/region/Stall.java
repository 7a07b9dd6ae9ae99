package regionsim.region;

import regionsim.env.Environment;
import regionsim.observe.Journal;
import regionsim.observe.Origin;
import regionsim.observe.RecordedChain;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.settings.FlushSettings;
import regionsim.store.RegionWrites;

/** The time in which writes are refused or held for a MemStore limit, with what led there. */
public final class Stall {
  public final Origin origin;

  private final Journal.Episode episode;
  private final RecordedChain.Step step;

  /** Begins now. {@code effect} is the last link of the chain. */
  public Stall(Journal journal, Origin origin, RecordedChain chain, Link.Kind effect) {
    this.origin = origin;
    episode = journal.stalled(origin.place());
    step = chain.begin(effect, Double.NaN, Double.NaN);
  }

  /** A region has reached its blocking size. */
  static Stall of(Region region) {
    Environment env = region.env();
    RegionWrites writes = region.writes;
    Flush running = region.runningFlush();
    FlushDelay delay =
        region.isFlushDelayed() || running == null ? region.flushDelay() : running.longerDelay();
    RecordedChain chain = delay != null ? delay.chain.branch() : new RecordedChain(env.clock());
    if (delay == null) {
      chain.note(Link.Kind.WRITE_RATE, writes.heapPerLoad() * writes.meter().rate(), Double.NaN);
    }
    if (running != null) {
      running.noteIn(chain);
    } else if (delay == null) {
      chain.note(
          Link.Kind.FLUSH_QUEUED,
          region.server().regions().flushes().size(),
          env.get(FlushSettings.FLUSHERS));
    }
    chain.note(Link.Kind.REGION_MEMSTORE, writes.heap(), region.table.flush().blockingSize());
    Cause cause = delay != null ? Cause.STORE_FILES : Cause.REGION_MEMSTORE;
    return new Stall(
        region.journal(),
        region.location().origin(cause, env.now(), chain),
        chain,
        Link.Kind.REFUSED);
  }

  public void end() {
    episode.end();
    step.end();
  }
}
