package regionsim.store;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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

  public final ColumnFamily family;
  public final KeyRange range;
  public final MemStore memStore;
  final StoreContext context;

  private final RegionWrites writes;
  private final List<StoreFile> files = new ArrayList<>();
  private boolean forceMajor;
  private int queuedCompactions;

  /** References bar a split even after their compaction, until the discharger archives them. */
  private double referencesArchivedAt;

  private long fileSeed;

  // Sums over the files, kept so that a flush need not visit them.
  private int compacting;
  private int references;
  private @Nullable StoreFile longest;
  private long length;
  private double storedBytes;
  private double indexAndBloomBytes;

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
    memStore = new MemStore(writes, family);
  }

  public List<StoreFile> files() {
    return Collections.unmodifiableList(files);
  }

  public int fileCount() {
    return files.size();
  }

  /** The size that split policies see, in which a reference counts as its parent's whole file. */
  public long length() {
    return length;
  }

  public double storedBytes() {
    return storedBytes;
  }

  public double indexAndBloomBytes() {
    return indexAndBloomBytes;
  }

  public boolean needsCompaction() {
    return family.config().policy().needsCompaction(state());
  }

  public boolean isMajorDue() {
    return family.config().policy().isMajorDue(state());
  }

  /** Whether any of its files is claimed by a compaction, running or queued. */
  public boolean isCompacting() {
    return compacting > 0;
  }

  public boolean hasTooManyFiles() {
    return files.size() > family.config().blockingFiles();
  }

  public boolean hasReferences() {
    return references > 0;
  }

  public boolean canSplit() {
    return !hasReferences() && context.env().now() >= referencesArchivedAt;
  }

  /** Closing a store archives its compacted files, so it opens without them. */
  public void open() {
    referencesArchivedAt = 0;
  }

  /** The midkey of the longest file, or of the oldest of equals. The store must have files. */
  public @Nullable RowKey splitPoint() {
    if (longest == null) {
      longest = Collections.max(files, Comparator.comparingLong(StoreFile::length));
    }
    return longest.midKey();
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
    context.fileCounts().update(this, () -> insert(files.size(), file));
    context.storeFilesChanged();
  }

  /** Adds a file that was written outside the cluster's flushes and compactions. */
  public void bulkLoad(StoreFile file, double modified) {
    context.fileSystem().create(file.length());
    add(file, modified);
  }

  /** Removes files, given oldest first, and puts the outputs in the place of the newest. */
  void replace(List<StoreFile> inputs, List<StoreFile> outputs) {
    context
        .fileCounts()
        .update(
            this,
            () -> {
              int at = 0;
              for (StoreFile input : inputs) {
                at = remove(input);
              }
              for (StoreFile output : outputs) {
                insert(at++, output);
              }
            });
    context.storeFilesChanged();
  }

  void insert(int at, StoreFile file) {
    files.add(at, file);
    references += file.isReference() ? 1 : 0;
    if (longest != null && file.length() > longest.length()) {
      longest = null;
    }
    length += file.length();
    storedBytes += file.storedBytes();
    indexAndBloomBytes += file.indexAndBloom;
  }

  RequestSource source(int source) {
    return writes.source(source);
  }

  public RangeKeys keys(int source) {
    return writes.keys(source);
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

  /** Returns the index that the file had. */
  private int remove(StoreFile file) {
    int at = files.indexOf(file);
    files.remove(at);
    file.release();
    longest = null;
    length -= file.length();
    storedBytes -= file.storedBytes();
    indexAndBloomBytes -= file.indexAndBloom;
    if (file.isReference()) {
      references--;
      Environment env = context.env();
      referencesArchivedAt =
          env.chore(env.get(CompactionSettings.DISCHARGER_PERIOD)).tickAfter(env.now());
    }
    return at;
  }

  private void setCompacting(List<StoreFile> inputs, boolean value) {
    for (StoreFile file : inputs) {
      file.setCompacting(value);
    }
    compacting += value ? inputs.size() : -inputs.size();
  }

  private StoreState<StoreFile> state() {
    return new StoreState<>(
        files, compacting, forceMajor, family.wallClock.millis(context.env().now()));
  }
}
