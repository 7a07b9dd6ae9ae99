package regionsim.cluster;

import regionsim.observe.Journal;
import regionsim.observe.RecordedChain;
import regionsim.result.Link;

/** A flush that waits for a store with too many files, with why the store has them. */
final class FlushDelay {
  final RecordedChain trail;
  final double since;

  private final Journal.Episode episode;
  private final RecordedChain.Step step;
  private final Flusher flusher;

  FlushDelay(Region region, double longestWait) {
    since = region.context.now();
    flusher = region.server.flusher;
    flusher.delayed++;
    Compactor compactor = region.server.compactor;
    Store store = region.stores.stream().filter(Store::hasTooManyFiles).findFirst().orElseThrow();
    trail = new RecordedChain(region.context.clock());
    trail.note(Link.Kind.COMPACTION_QUEUE, compactor.queueLength(), compactor.threads());
    region.compactions.stream()
        .filter(compaction -> compaction.store.equals(store))
        .findFirst()
        .ifPresent(
            running ->
                trail.note(Link.Kind.REGION_COMPACTING, running.inputLength(), running.files()));
    trail.note(Link.Kind.STORE_FILES, store.files.size(), store.family.blockingFiles);
    step = trail.begin(Link.Kind.FLUSH_DELAYED, Double.NaN, longestWait);
    episode = region.context.journal().flushDelayed(region.place);
  }

  void end() {
    flusher.delayed--;
    episode.end();
    step.end();
  }
}
