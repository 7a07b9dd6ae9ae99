package regionsim.cluster;

import org.jspecify.annotations.Nullable;
import regionsim.policy.Candidate;
import regionsim.sizes.CellCount;

/** An HFile, or a daughter's reference or link to one of its parent's. */
final class StoreFile implements Candidate {
  final Contents contents;
  final CellCount count;
  final double sequenceIdBytes;
  boolean compacting;

  /** Kept once found, since a region that may not split is checked after every flush. */
  @Nullable MidKey midKey;

  private final long length;
  private final boolean reference;
  private final double jitterDraw;
  private double modified;

  /**
   * A new file, without what has expired or been overwritten. Merged writes are taken to be spread
   * evenly, which can undercount overwrites, so the inputs' data size is a bound.
   */
  StoreFile(Store store, Contents written, double inputData, double sequenceIdBytes) {
    this.sequenceIdBytes = sequenceIdBytes;
    contents = written.withoutExpired(store);
    count = contents.count(store).atMost(inputData);
    length = store.family.format.length(count, sequenceIdBytes);
    reference = false;
    jitterDraw = store.drawForFile();
  }

  /** Both a reference and a link report the length and the age of the parent's file. */
  StoreFile(StoreFile parent, Store daughter, Contents part, boolean reference) {
    this.reference = reference;
    contents = part;
    count = parent.count;
    sequenceIdBytes = parent.sequenceIdBytes;
    length = parent.length;
    modified = parent.modified;
    jitterDraw = daughter.drawForFile();
  }

  void commit(double now) {
    modified = now;
  }

  /** Two references share one file. */
  double storedBytes() {
    return reference ? length / 2.0 : (double) length;
  }

  @Override
  public long length() {
    return length;
  }

  @Override
  public boolean isReference() {
    return reference;
  }

  @Override
  public double modified() {
    return modified;
  }

  @Override
  public double jitterDraw() {
    return jitterDraw;
  }
}
