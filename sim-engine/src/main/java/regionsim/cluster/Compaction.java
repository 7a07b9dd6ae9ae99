package regionsim.cluster;

import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.observe.Origin;
import regionsim.policy.Selection;
import regionsim.result.Cause;
import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;

/** The merging of selected files of one store into one. */
final class Compaction {
  final Store store;

  private final List<StoreFile> inputs;
  private final boolean major;
  private final boolean allFiles;
  private @Nullable FileWrite write;
  private boolean aborted;

  /** Claims the files. */
  Compaction(Store store, Selection selection) {
    this.store = store;
    inputs = List.copyOf(store.files.subList(selection.from(), selection.to()));
    major = selection.major();
    allFiles = selection.size() == store.files.size();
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

  boolean hasReferences() {
    return inputs.stream().anyMatch(StoreFile::isReference);
  }

  boolean isAborted() {
    return aborted;
  }

  /** Gives the files back. */
  void cancel() {
    store.setCompacting(inputs, false);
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
      data += file.count.data();
      sequenceIdBytes += file.sequenceIdBytes * file.storedBytes();
    }
    Contents merged = Contents.merge(inputs);
    StoreFile output =
        new StoreFile(
            store, allFiles ? merged.withoutMarkers(store) : merged, data, sequenceIdBytes / read);
    Origin origin =
        region.place.origin(major ? Cause.MAJOR_COMPACTION : Cause.MINOR_COMPACTION, start);
    region.compactions.add(this);
    write =
        new FileWrite(
            region.server,
            region.server.compactionThrottle,
            output,
            read,
            context.hardware().compaction(),
            origin,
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
          settings.get(CompactionSettings.CLOSE_CHECK_TIME),
          () -> aborted = true);
    }
  }

  private void end(StoreFile output, double start) {
    Region region = store.region;
    region.compactions.remove(this);
    cancel();
    if (!aborted) {
      output.commit(region.context.now());
      store.replace(inputs, output);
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
              (double) output.length());
    }
  }
}
