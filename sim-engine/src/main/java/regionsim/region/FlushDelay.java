package regionsim.region;

import java.util.List;
import regionsim.observe.Journal;
import regionsim.observe.RecordedChain;
import regionsim.result.Link;
import regionsim.store.Store;

/**
 * The time in which a region's flush waits for a store with too many files, with why the store has
 * them. HBase logs it as "has too many store files; delaying flush".
 */
final class FlushDelay {
  final RecordedChain chain;
  final double since;

  private final Journal.Episode episode;
  private final RecordedChain.Step step;
  private final Runnable onEnd;

  FlushDelay(Region region, List<Compaction> running, double longestWait, Runnable onEnd) {
    this.onEnd = onEnd;
    since = region.env().now();
    CompactionRequester compactions = region.server().compactionRequester();
    Store store = region.stores.stream().filter(Store::hasTooManyFiles).findFirst().orElseThrow();
    chain = new RecordedChain(region.env().clock());
    chain.note(Link.Kind.COMPACTION_QUEUE, compactions.queueLength(), compactions.threads());
    running.stream()
        .filter(compaction -> compaction.store.equals(store))
        .findFirst()
        .ifPresent(own -> chain.note(Link.Kind.REGION_COMPACTING, own.inputLength(), own.files()));
    chain.note(Link.Kind.STORE_FILES, store.fileCount(), store.family.config().blockingFiles());
    step = chain.begin(Link.Kind.FLUSH_DELAYED, Double.NaN, longestWait);
    episode = region.journal().flushDelayed(region.location());
  }

  void end() {
    onEnd.run();
    episode.end();
    step.end();
  }
}
