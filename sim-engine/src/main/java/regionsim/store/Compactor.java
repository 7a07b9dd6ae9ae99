package regionsim.store;

import java.util.ArrayList;
import java.util.List;
import regionsim.env.WallClock;
import regionsim.fs.FileSystem;
import regionsim.fs.FileWrite;
import regionsim.policy.CompactionSelection;

/**
 * Merges the selected files of a store. It models DefaultCompactor and DateTieredCompactor, but
 * works out the whole output when it starts.
 */
public final class Compactor {
  public final List<StoreFile> inputs;

  private final Store store;
  private final boolean allFiles;
  private final List<Long> boundaries;
  private final double inputLength;

  /** The bytes that it really reads, which of a reference is half. */
  private final double readBytes;

  public Compactor(Store store, CompactionSelection<StoreFile> selection) {
    this.store = store;
    inputs = selection.files();
    allFiles = selection.allFiles();
    boundaries = selection.boundaries();
    long length = 0;
    double read = 0;
    for (int i = 0; i < inputs.size(); i++) {
      length += inputs.get(i).length();
      read += inputs.get(i).storedBytes();
    }
    inputLength = (double) length;
    readBytes = read;
  }

  /** As HBase counts it: a reference is its parent's whole file. */
  public double inputLength() {
    return inputLength;
  }

  /** What it reads, if the page cache holds the files that were written since a time. */
  public FileWrite.Input input(double cachedSince) {
    double fromDrives = 0;
    double cells = 0;
    double data = 0;
    for (int i = 0; i < inputs.size(); i++) {
      StoreFile file = inputs.get(i);
      fromDrives += file.modified() < cachedSince ? file.storedBytes() : 0;
      cells += file.ownShare() * file.cells();
      data += file.ownShare() * file.dataSize();
    }
    return new FileWrite.Input(
        readBytes, fromDrives, cells, store.family.blocks().readSeconds(data));
  }

  /** All the cells that survive, as one file. */
  public StoreFile merge() {
    double data = 0;
    double sequenceIdBytes = 0;
    for (int i = 0; i < inputs.size(); i++) {
      StoreFile file = inputs.get(i);
      data += file.dataSize();
      sequenceIdBytes += file.sequenceIdBytes * file.storedBytes();
    }
    FileContents all = FileContents.merge(inputs, store);
    FileContents merged = inputs.get(0).equals(store.files().get(0)) ? all.withoutDead(store) : all;
    return new StoreFile(
        store, allFiles ? merged.withoutMarkers(store) : merged, data, sequenceIdBytes / readBytes);
  }

  /** Puts the merged file in the place of the inputs, and returns the length written. */
  public double commit(StoreFile merged) {
    List<StoreFile> outputs =
        store.family.config().isDateTiered() ? byWindow(merged) : List.of(merged);
    double written = 0;

    for (int i = 0; i < outputs.size(); i++) {
      StoreFile file = outputs.get(i);
      file.setMajorResult(allFiles);
      file.setCompactedFrom(inputLength);
      file.commit(store.context.env().now());
      written += (double) file.length();
    }
    store.replace(inputs, outputs);
    return written;
  }

  /** A file for each window that has cells. HBase writes them side by side, as one stream. */
  private List<StoreFile> byWindow(StoreFile whole) {
    WallClock wallClock = store.family.wallClock;
    List<StoreFile> outputs = new ArrayList<>();
    FileContents rest = whole.contents;
    double restData = whole.dataSize();
    long from = inputs.stream().mapToLong(StoreFile::minTimestamp).min().orElseThrow();
    long newest = inputs.stream().mapToLong(StoreFile::maxTimestamp).max().orElseThrow();
    long last = Math.min(newest, wallClock.millis(store.context.env().now()));
    for (int i = 0; i <= boundaries.size() && restData > 0; i++) {
      long to = i < boundaries.size() ? Math.min(last + 1, boundaries.get(i)) : last + 1;
      if (to > from) {
        double cut = wallClock.time(to);
        FileContents part = to > last ? rest : rest.before(store, cut);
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
    if (outputs.isEmpty() && inputs.contains(store.files().get(store.fileCount() - 1))) {
      return List.of(whole);
    }
    FileSystem fileSystem = store.context.fileSystem();
    fileSystem.delete(whole.length());
    outputs.forEach(file -> fileSystem.create(file.length()));
    return outputs;
  }
}
