package regionsim.cluster;

import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import regionsim.policy.CompactionCandidate;
import regionsim.sizes.CellCount;

/** An HFile, or a daughter's reference or link to one of its parent's. */
final class StoreFile implements CompactionCandidate {
  /** Like files differ by a few bytes of index, and the longest decides where a region splits. */
  private static final int LENGTH_SPREAD = 8;

  final Contents contents;
  final double cells;
  final double data;
  final double rows;
  final double sequenceIdBytes;
  final double commitTime;
  final double blocks;
  final double indexAndBloom;
  boolean compacting;

  /** Whether a compaction of all of its store's files wrote it. */
  boolean majorResult;

  /** The file on disk: itself, or what it refers or links to. */
  final StoreFile target;

  /** How many stores hold it, directly or not. */
  int holders = 1;

  /** Kept once found, since a region that may not split is checked after every flush. */
  @Nullable MidKey midKey;

  private final long length;
  private final boolean reference;
  private final double ownShare;
  private final double jitterDraw;
  private final Store store;
  private double modified;
  private long modifiedMillis;

  /** Found only when a policy asks, as it takes a search. */
  private @Nullable TimeRange timeRange;

  /**
   * A new file, without what has expired or been overwritten. Merged writes are taken to be spread
   * evenly, which can undercount overwrites, so the inputs' data size is a bound.
   */
  StoreFile(Store store, Contents written, double inputData, double sequenceIdBytes) {
    this.sequenceIdBytes = sequenceIdBytes;
    this.store = store;
    contents = written.withoutDead(store);
    CellCount count = contents.count(store).atMost(inputData);
    cells = count.cells();
    data = count.data();
    rows = count.rows();
    SplittableRandom random = store.randomForFile();
    length = store.family.format.length(count, sequenceIdBytes) + random.nextInt(LENGTH_SPREAD);
    blocks = store.family.format.blocks(count, sequenceIdBytes);
    indexAndBloom = store.family.format.indexAndBloom(count, blocks);
    reference = false;
    ownShare = 1;
    target = this;
    jitterDraw = random.nextDouble();
    commitTime = Variation.FILE_COMMIT.draw(store.region.context.hardware().fileCommit(), random);
  }

  /** Both a reference and a link report the length and the age of the parent's file. */
  StoreFile(StoreFile parent, Store daughter, Contents part, boolean reference, double ownShare) {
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
    indexAndBloom = parent.indexAndBloom * ownShare;
    modified = parent.modified;
    modifiedMillis = parent.modifiedMillis;
    jitterDraw = daughter.randomForFile().nextDouble();
    commitTime = 0;
  }

  void commit(double now) {
    modified = now;
    modifiedMillis = store.family.wallClock.millis(now);
  }

  double modified() {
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

  /** A split's two references share one file. */
  double ownShare() {
    return ownShare;
  }

  double storedBytes() {
    return ownShare() * (double) length;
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
