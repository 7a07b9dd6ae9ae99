package regionsim.store;

import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import regionsim.client.RequestSource;
import regionsim.env.CostVariation;
import regionsim.fs.FileWrite;
import regionsim.keys.RowKey;
import regionsim.policy.CompactionCandidate;
import regionsim.sizes.BlockFormat;
import regionsim.sizes.CellCount;
import regionsim.sizes.CellSize;
import regionsim.sizes.HFileFormat;

/**
 * An HFile, or a daughter's reference or link to one of its parent's. It models HStoreFile, but
 * holds counts of writes instead of cells.
 */
public final class StoreFile implements CompactionCandidate, FileWrite.Output {
  /** Like files differ by a few bytes of index, and the longest decides where a region splits. */
  private static final int LENGTH_SPREAD = 8;

  public final FileContents contents;
  public final double rows;
  public final double blocks;
  public final BlockFormat format;
  final double sequenceIdBytes;
  public final double indexAndBloom;
  public final double bloom;

  /** The file on disk: itself, or what it refers or links to. */
  private final StoreFile target;

  private final double cells;
  private final double data;
  private final double commitTime;
  private final long length;
  private final boolean reference;
  private final double ownShare;
  private final double jitterDraw;
  private final Store store;
  private double modified;
  private long modifiedMillis;
  private boolean compacting;

  /** Whether a compaction of all of its store's files wrote it. */
  private boolean majorResult;

  /** The length of the files that a compaction made it of; 0 if none did. */
  private double compactedFrom;

  /** How many stores hold it, directly or not. */
  private int holders = 1;

  /** Kept once found, since a region that may not split is checked after every flush. */
  private @Nullable MidKey midKey;

  /** Found only when a policy asks, as it takes a search. */
  private @Nullable TimeRange timeRange;

  /**
   * A new file, without what has expired or been overwritten. Merged writes are taken to be spread
   * evenly, which can undercount overwrites, so the inputs' data size is a bound.
   */
  StoreFile(Store store, FileContents written, double inputData, double sequenceIdBytes) {
    this.sequenceIdBytes = sequenceIdBytes;
    this.store = store;
    contents = written.withoutExpired(store);
    CellCount count = contents.count(store).atMost(inputData);
    cells = count.cells();
    data = count.data();
    rows = count.rows();
    format = store.family.formats.of(contents, store::keys, sequenceIdBytes);
    SplittableRandom random = store.randomForFile();
    HFileFormat.Layout layout =
        store.family.config().format().layout(count, sequenceIdBytes, format);
    length = layout.length() + random.nextInt(LENGTH_SPREAD);
    blocks = layout.blocks();
    indexAndBloom = layout.indexAndBloom();
    bloom = layout.bloom();
    reference = false;
    ownShare = 1;
    target = this;
    jitterDraw = random.nextDouble();
    commitTime =
        CostVariation.FILE_COMMIT.draw(store.context.env().hardware().fileCommit(), random);
  }

  /** Both a reference and a link report the length and the age of the parent's file. */
  StoreFile(
      StoreFile parent, Store daughter, FileContents part, boolean reference, double ownShare) {
    this.reference = reference;
    this.ownShare = ownShare;
    store = daughter;
    majorResult = parent.majorResult;
    target = parent.target;
    target.holders++;
    contents = part;
    cells = parent.cells;
    data = parent.data;
    rows = parent.rows;
    sequenceIdBytes = parent.sequenceIdBytes;
    length = parent.length;
    blocks = parent.blocks;
    format = parent.format;
    indexAndBloom = parent.indexAndBloom * ownShare;
    bloom = parent.bloom * ownShare;
    compactedFrom = parent.compactedFrom;
    modified = parent.modified;
    modifiedMillis = parent.modifiedMillis;
    jitterDraw = daughter.randomForFile().nextDouble();
    commitTime = 0;
  }

  private StoreFile(StoreFile original, Store store, double factor) {
    this.store = store;
    double share = factor * original.ownShare;
    contents =
        FileContents.of(
            original.contents.sources(),
            i -> {
              SourceWrites writes = original.contents.of(i);
              return new SourceWrites(
                  writes.count() * factor, writes.span(), writes.purged() * factor);
            });
    cells = original.cells * share;
    data = original.data * share;
    rows = original.rows * share;
    length = Math.round((double) original.length * share);
    blocks = Math.ceil(original.blocks * share);
    format = original.format;
    indexAndBloom = original.indexAndBloom * factor;
    bloom = original.bloom * factor;
    compactedFrom = original.compactedFrom * factor;
    sequenceIdBytes = original.sequenceIdBytes;
    majorResult = original.majorResult;
    timeRange = original.timeRange;
    jitterDraw = original.jitterDraw;
    // A date-tiered store can keep references for days, and is rewritten at each flush meanwhile.
    reference = original.reference;
    ownShare = 1;
    target = this;
    commitTime = 0;
  }

  /** A file like this for a store of the same keys, with so many times its cells. */
  public StoreFile copy(Store other, double factor) {
    return new StoreFile(this, other, factor);
  }

  /** The file of a flush, whose newest edit has the given sequence id. */
  public static StoreFile flushed(Store store, MemStore.Snapshot snapshot, double sequenceId) {
    return new StoreFile(
        store,
        snapshot.contents(),
        Double.POSITIVE_INFINITY,
        CellSize.sequenceIds(sequenceId - snapshot.contents().puts(), sequenceId));
  }

  /** A file of one source's writes that no flush wrote, so its cells have no sequence ids. */
  public static StoreFile prepared(Store store, RequestSource source, SourceWrites writes) {
    FileContents contents =
        FileContents.of(
            store.family.sizes.length,
            i -> store.source(i).equals(source) ? writes : SourceWrites.NONE);
    return new StoreFile(store, contents, Double.POSITIVE_INFINITY, 1);
  }

  /** Its store no longer needs it. The file on disk goes with its last holder. */
  void release() {
    if (--target.holders == 0) {
      store.context.fileSystem().archive(length, !target.equals(this));
    }
  }

  @Nullable RowKey midKey() {
    if (midKey == null) {
      midKey = MidKey.of(store, this);
    }
    return midKey.key();
  }

  void setCompacting(boolean value) {
    compacting = value;
  }

  void setMajorResult(boolean value) {
    majorResult = value;
  }

  void setCompactedFrom(double inputLength) {
    compactedFrom = inputLength;
  }

  public double compactedFrom() {
    return compactedFrom;
  }

  void commit(double now) {
    modified = now;
    modifiedMillis = store.family.wallClock.millis(now);
  }

  public double modified() {
    return modified;
  }

  /** Says that its cells' timestamps are within these bounds, whatever a search would find. */
  void confineTo(TimeRange bounds) {
    timeRange = isEmpty() ? TimeRange.EMPTY : TimeRange.of(store, contents, bounds);
  }

  private TimeRange timeRange() {
    if (target.timeRange == null) {
      target.confineTo(new TimeRange(0, target.modifiedMillis()));
    }
    return Objects.requireNonNull(target.timeRange);
  }

  /** The share of the file on disk that is its own: half for each of a split's two references. */
  public double ownShare() {
    return ownShare;
  }

  public double storedBytes() {
    return ownShare() * (double) length;
  }

  @Override
  public long length() {
    return length;
  }

  @Override
  public double dataSize() {
    return data;
  }

  @Override
  public double cells() {
    return cells;
  }

  @Override
  public double codecSeconds() {
    return format.writeSeconds(data);
  }

  @Override
  public double commitTime() {
    return commitTime;
  }

  @Override
  public boolean isReference() {
    return reference;
  }

  @Override
  public boolean isCompacting() {
    return compacting;
  }

  @Override
  public boolean isMajorResult() {
    return majorResult;
  }

  @Override
  public boolean isEmpty() {
    return cells == 0;
  }

  @Override
  public long minTimestamp() {
    return timeRange().min();
  }

  @Override
  public long maxTimestamp() {
    return timeRange().max();
  }

  @Override
  public long modifiedMillis() {
    return modifiedMillis;
  }

  @Override
  public double jitterDraw() {
    return jitterDraw;
  }
}
