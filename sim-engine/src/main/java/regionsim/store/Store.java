package regionsim.store;

import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import regionsim.client.RequestSource;
import regionsim.env.Environment;
import regionsim.keys.KeyRange;
import regionsim.keys.RangeKeys;
import regionsim.keys.RowKey;
import regionsim.policy.CompactionSelection;
import regionsim.policy.StoreState;
import regionsim.settings.CompactionSettings;

/** One family of one region: a MemStore and store files, oldest first. It models HStore. */
public final class Store {
  /** The priority of a compaction that a user asked for. Lower runs first. */
  public static final int USER_PRIORITY = 1;

  /** The share of the TTL for which bounds on what has expired are kept. */
  private static final double BOUND_OF_TTL = 1.0 / 8;

  public final ColumnFamily family;
  public final KeyRange range;
  public final MemStore memStore;
  final StoreContext context;

  private final RegionWrites writes;
  private final StoreFiles files = new StoreFiles();
  private boolean forceMajor;
  private int queuedCompactions;

  /** References bar a split even after their compaction, until the discharger archives them. */
  private double referencesArchivedAt;

  private long fileSeed;

  private int compacting;

  /** By source: no later request has expired, until the time. */
  private final double[] expiryBounds;

  private double boundsHoldUntil = Double.NEGATIVE_INFINITY;

  public Store(
      StoreContext context,
      ColumnFamily family,
      KeyRange range,
      RegionWrites writes,
      long fileSeed) {
    this.context = context;
    this.family = family;
    this.range = range;
    this.writes = writes;
    this.fileSeed = fileSeed;
    expiryBounds = new double[writes.sources()];
    memStore = new MemStore(writes, family);
  }

  public List<StoreFile> files() {
    return files;
  }

  public int fileCount() {
    return files.size();
  }

  /** The size that split policies see, in which a reference counts as its parent's whole file. */
  public long length() {
    return files.length();
  }

  public double storedBytes() {
    return files.storedBytes();
  }

  public double indexAndBloomBytes() {
    return files.indexAndBloomBytes();
  }

  public boolean needsCompaction() {
    return family.config().policy().needsCompaction(state());
  }

  public boolean isMajorDue() {
    return isMajorDueAt(context.env().now());
  }

  /** The same at another time, if its files stay as they are. */
  public boolean isMajorDueAt(double time) {
    return family
        .config()
        .policy()
        .isMajorDue(files.state(compacting, forceMajor, family.wallClock.millis(time)));
  }

  /** Whether any of its files is claimed by a compaction, running or queued. */
  public boolean isCompacting() {
    return compacting > 0;
  }

  public boolean hasTooManyFiles() {
    return files.size() > family.config().blockingFiles();
  }

  public boolean hasReferences() {
    return files.hasReferences();
  }

  public boolean canSplit() {
    return !hasReferences() && context.env().now() >= referencesArchivedAt;
  }

  /** Closing a store archives its compacted files, so it opens without them. */
  public void open() {
    referencesArchivedAt = 0;
  }

  /** Its family may have another TTL now. */
  public void reconfigure() {
    boundsHoldUntil = Double.NEGATIVE_INFINITY;
  }

  /** The midkey of the longest file, or of the oldest of equals. The store must have files. */
  public @Nullable RowKey splitPoint() {
    return files.longest().midKey();
  }

  public int compactionPriority() {
    int priority = family.config().blockingFiles() - files.size();
    return priority == USER_PRIORITY ? priority + 1 : priority;
  }

  /** Makes its next compaction a major one. */
  public void triggerMajorCompaction() {
    forceMajor = true;
  }

  public boolean awaitsMajorCompaction() {
    return forceMajor;
  }

  public int queuedCompactions() {
    return queuedCompactions;
  }

  public void addQueuedCompactions(int count) {
    queuedCompactions += count;
  }

  /** Drops expired files, then chooses what to compact and claims it. */
  public CompactionSelection<StoreFile> requestCompaction(boolean byUser, boolean offPeak) {
    for (int i = 0; family.config().dropsExpiredFiles() && i < files.size() - 1; ) {
      StoreFile file = files.get(i);
      if (file.isCompacting() || file.isEmpty()) {
        i++;
      } else if (file.contents.allExpired(this)) {
        replace(List.of(file), List.of());
        context.journal().expired();
      } else {
        break;
      }
    }
    CompactionSelection<StoreFile> selection =
        family.config().policy().select(state(), byUser, offPeak);
    setCompacting(selection.files(), true);
    forceMajor &= !selection.major() || selection.files().isEmpty();
    return selection;
  }

  /** Gives back the files that a compaction had claimed. */
  public void finishCompaction(List<StoreFile> inputs) {
    setCompacting(inputs, false);
  }

  /** Adds a new file as the newest. */
  public void add(StoreFile file, double modified) {
    file.commit(modified);
    context.fileCounts().subtract(this);
    files.insert(files.size(), file);
    context.fileCounts().add(this);
    context.storeFilesChanged();
  }

  /** Adds a file that was written outside the cluster's flushes and compactions. */
  public void bulkLoad(StoreFile file, double modified) {
    context.fileSystem().create(file.length());
    add(file, modified);
  }

  /** Removes files, given oldest first, and puts the outputs in the place of the newest. */
  void replace(List<StoreFile> inputs, List<StoreFile> outputs) {
    context.fileCounts().subtract(this);
    int at = files.takeOut(inputs);
    for (int i = 0; i < inputs.size(); i++) {
      release(inputs.get(i));
    }
    for (int i = 0; i < outputs.size(); i++) {
      files.insert(at + i, outputs.get(i));
    }
    context.fileCounts().add(this);
    context.storeFilesChanged();
  }

  /** Takes a parent's file, before its region opens. */
  void inherit(StoreFile file) {
    files.insert(files.size(), file);
  }

  RequestSource source(int source) {
    return writes.source(source);
  }

  public RangeKeys keys(int source) {
    return writes.keys(source);
  }

  /** Whether cells may have expired that were sent at this ordinal. It spares most a search. */
  boolean mayHaveExpired(int source, double ordinal) {
    if (context.env().now() > boundsHoldUntil) {
      double ttl = family.spec().ttl();
      boundsHoldUntil = context.env().now() + ttl * BOUND_OF_TTL;
      for (int i = 0; i < expiryBounds.length; i++) {
        expiryBounds[i] =
            Double.isFinite(ttl) ? source(i).callers.curve().dueBefore(boundsHoldUntil - ttl) : -1;
      }
    }
    return ordinal <= expiryBounds[source] + 1;
  }

  /** The ordinal before which a source's cells have outlived the TTL. */
  double expiredBefore(int source) {
    return sentBy(source, context.env().now() - family.spec().ttl());
  }

  /** The ordinal that a source had reached at a time. */
  double sentBy(int source, double time) {
    return source(source).callers.issuedBy(time);
  }

  /**
   * The random stream for the next file's length, commit time and major-compaction jitter. One
   * stream kept for each store would cost a cache miss each time.
   */
  SplittableRandom randomForFile() {
    return new SplittableRandom(fileSeed++);
  }

  /** The file is no longer among its own. */
  private void release(StoreFile file) {
    file.release();
    if (file.isReference()) {
      Environment env = context.env();
      referencesArchivedAt =
          env.chore(env.get(CompactionSettings.DISCHARGER_PERIOD)).tickAfter(env.now());
    }
  }

  private void setCompacting(List<StoreFile> inputs, boolean value) {
    for (int i = 0; i < inputs.size(); i++) {
      inputs.get(i).setCompacting(value);
    }
    compacting += value ? inputs.size() : -inputs.size();
  }

  private StoreState<StoreFile> state() {
    return files.state(compacting, forceMajor, family.wallClock.millis(context.env().now()));
  }
}
