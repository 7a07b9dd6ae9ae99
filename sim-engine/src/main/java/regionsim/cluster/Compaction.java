package regionsim.cluster;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.policy.CompactionSelection;
import regionsim.result.Cause;
import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;

/** The merging of selected files of one store. */
final class Compaction {
  final Store store;

  private final List<StoreFile> inputs;
  private final boolean major;
  private final boolean allFiles;
  private final boolean offPeak;
  private final List<Long> boundaries;
  private final Compactor compactor;
  private @Nullable FileWrite write;

  /** Claims the files. */
  Compaction(Store store, CompactionSelection<StoreFile> selection) {
    this.store = store;
    inputs = List.copyOf(selection.files());
    major = selection.major();
    allFiles = selection.allFiles();
    offPeak = selection.offPeak();
    boundaries = selection.boundaries();
    compactor = store.region.server.compactor;
    compactor.offPeakTaken |= offPeak;
    store.setCompacting(inputs, true);
    store.forceMajor &= !major;
  }

  /** As HBase counts it: a reference is its parent's whole file. */
  double inputLength() {
    double length = 0;
    for (StoreFile file : inputs) {
      length += (double) file.length();
    }
    return length;
  }

  int files() {
    return inputs.size();
  }

  boolean hasReferences() {
    return inputs.stream().anyMatch(StoreFile::isReference);
  }

  boolean isAborted() {
    return write != null && write.isAborted();
  }

  /** Gives the files back. */
  void cancel() {
    store.setCompacting(inputs, false);
    compactor.offPeakTaken &= !offPeak;
  }

  void run(Runnable onEnd) {
    Region region = store.region;
    Context context = region.context;
    double start = context.now();
    double read = 0;
    double data = 0;
    double sequenceIdBytes = 0;
    for (StoreFile file : inputs) {
      read += file.storedBytes();
      data += file.data;
      sequenceIdBytes += file.sequenceIdBytes * file.storedBytes();
    }
    Contents merged = Contents.merge(inputs);
    StoreFile output =
        new StoreFile(
            store, allFiles ? merged.withoutMarkers(store) : merged, data, sequenceIdBytes / read);

    region.compactions.add(this);
    write =
        new FileWrite(
            region,
            region.server.compactionThrottle,
            output,
            read,
            context.hardware().compaction(),
            major ? Cause.MAJOR_COMPACTION : Cause.MINOR_COMPACTION,
            () -> {
              end(output, start);
              onEnd.run();
              region.workEnded();
            });
    write.start();
  }

  /** The region has begun to close. */
  void abortAtNextCheck() {
    Settings settings = store.family.spec.settings();
    if (write != null) {
      write.abortAtNextCheck(
          settings.get(CompactionSettings.CLOSE_CHECK_SIZE),
          settings.get(CompactionSettings.CLOSE_CHECK_TIME));
    }
  }

  private void end(StoreFile output, double start) {
    Region region = store.region;
    region.compactions.remove(this);
    cancel();
    if (!isAborted()) {
      List<StoreFile> outputs = store.family.isDateTiered ? byWindow(output) : List.of(output);
      double written = 0;
      for (StoreFile file : outputs) {
        file.majorResult = allFiles;
        file.commit(region.context.now());
        written += (double) file.length();
      }
      store.replace(inputs, outputs);
      region
          .context
          .journal()
          .compacted(
              start,
              region.place,
              store.family.spec.name(),
              major,
              inputs.size(),
              inputLength(),
              written);
    }
  }

  /** A file for each window that has cells. HBase writes them side by side, as one stream. */
  private List<StoreFile> byWindow(StoreFile whole) {
    DiskSpace space = store.region.context.space();
    List<StoreFile> outputs = new ArrayList<>();
    Contents rest = whole.contents;
    double restData = whole.data;
    long from = inputs.stream().mapToLong(StoreFile::minTimestamp).min().orElseThrow();
    long newest = inputs.stream().mapToLong(StoreFile::maxTimestamp).max().orElseThrow();
    long last = Math.min(newest, store.family.wallClock.millis(store.region.context.now()));
    for (int i = 0; i <= boundaries.size() && restData > 0; i++) {
      long to = i < boundaries.size() ? Math.min(last + 1, boundaries.get(i)) : last + 1;
      if (to > from) {
        double cut = store.family.wallClock.time(to);
        Contents part = to > last ? rest : rest.before(store, cut);
        rest = rest.since(store, cut);
        // A window keeps only the cells that no later one overwrites.
        double laterData = to > last ? 0 : Math.min(restData, rest.count(store).data());
        StoreFile file = new StoreFile(store, part, restData - laterData, whole.sequenceIdBytes);
        if (!file.isEmpty()) {
          file.confineTo(new TimeRange(from, to - 1));
          outputs.add(file);
        }
        restData = laterData;
        from = to;
      }
    }
    // The store's highest sequence id needs a file, if only an empty one.
    if (outputs.isEmpty() && inputs.contains(store.files.get(store.files.size() - 1))) {
      return List.of(whole);
    }
    space.discard(whole);
    outputs.forEach(space::add);
    return outputs;
  }
}
