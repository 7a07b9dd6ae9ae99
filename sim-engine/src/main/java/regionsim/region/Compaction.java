package regionsim.region;

import org.jspecify.annotations.Nullable;
import regionsim.fs.FileWrite;
import regionsim.fs.PageCache;
import regionsim.policy.CompactionSelection;
import regionsim.result.Cause;
import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;
import regionsim.store.Compactor;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/**
 * One compaction of a store, from the selection of its files to its end. It models
 * CompactionContext and HRegion.compact.
 */
public final class Compaction {
  public final Region region;
  public final Store store;

  private final Compactor compactor;
  private final boolean major;
  private final Runnable onRelease;
  private @Nullable FileWrite write;

  /** {@code onRelease} runs when it gives its files back, whether or not it has merged them. */
  public Compaction(
      Region region, Store store, CompactionSelection<StoreFile> selection, Runnable onRelease) {
    this.region = region;
    this.store = store;
    this.onRelease = onRelease;
    compactor = new Compactor(store, selection);
    major = selection.major();
  }

  public double inputLength() {
    return compactor.inputLength();
  }

  public boolean hasReferences() {
    return compactor.inputs.stream().anyMatch(StoreFile::isReference);
  }

  public boolean isAborted() {
    return write != null && write.isAborted();
  }

  public void releaseFiles() {
    store.finishCompaction(compactor.inputs);
    onRelease.run();
  }

  public void run(Runnable onEnd) {
    double start = region.env().now();
    StoreFile output = compactor.merge();
    region.compactionBegan(this);
    Cause cause = major ? Cause.MAJOR_COMPACTION : Cause.MINOR_COMPACTION;
    Runnable whenWritten =
        () -> {
          end(output, start);
          onEnd.run();
          region.workEnded();
        };
    write =
        region
            .server()
            .compactionWriter()
            .write(output, input(), region.location(), cause, whenWritten);
  }

  /** Files that are young enough are still in the page cache. */
  private FileWrite.Input input() {
    RegionServerServices server = region.server();
    PageCache cache = server.compactionWriter().disk().pageCache;
    double stored = server.regions().fileCounts.bytes() * server.fileSystem().copies();
    return compactor.input(region.env().now() - cache.retention(stored));
  }

  int files() {
    return compactor.inputs.size();
  }

  /** The region has begun to close. */
  void abortAtNextCheck() {
    Settings settings = store.family.spec().settings();
    if (write != null) {
      write.abortAtNextCheck(
          settings.get(CompactionSettings.CLOSE_CHECK_SIZE),
          settings.get(CompactionSettings.CLOSE_CHECK_TIME));
    }
  }

  private void end(StoreFile output, double start) {
    region.compactionEnded(this);
    releaseFiles();
    if (!isAborted()) {
      double written = compactor.commit(output);
      region
          .journal()
          .compacted(
              start, region.location(), store.family.name, major, files(), inputLength(), written);
    }
  }
}
