package regionsim.cluster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import regionsim.keys.RangeKeys;
import regionsim.policy.CompactionSelection;
import regionsim.policy.StoreState;

/** One family of one region: a MemStore and store files, oldest first. */
final class Store {
  /** The priority of a compaction that a user asked for. Lower runs first. */
  static final int USER_PRIORITY = 1;

  final Region region;
  final Family family;
  final MemStore memStore;

  final List<StoreFile> files = new ArrayList<>();
  boolean forceMajor;
  int queuedCompactions;

  /** References bar a split even after their compaction, until the discharger archives them. */
  double referencesArchivedAt;

  private long fileSeed;
  private int compacting;
  private int references;
  private @Nullable StoreFile longest;
  private long length;
  private double storedBytes;
  private double indexAndBloomBytes;

  Store(Region region, Family family) {
    this.region = region;
    this.family = family;
    memStore = new MemStore(this, region.inflows);
    fileSeed = region.random("files of " + family.spec.name()).nextLong();
  }

  Source source(int source) {
    return region.inflows[source].source;
  }

  RangeKeys keys(int source) {
    return region.inflows[source].keys;
  }

  /** The ordinal before which a source's cells have outlived the TTL. */
  double expiredBefore(int source) {
    return sentBy(source, region.context.now() - family.spec.ttl());
  }

  /** The ordinal that a source had reached at a time. */
  double sentBy(int source, double time) {
    return source(source).callers.issuedBy(time);
  }

  /** The luck of its next file. A stream kept for each store would cost a cache miss each time. */
  SplittableRandom randomForFile() {
    return new SplittableRandom(fileSeed++);
  }

  /** The size that split policies see. */
  long length() {
    return length;
  }

  double storedBytes() {
    return storedBytes;
  }

  double indexAndBloomBytes() {
    return indexAndBloomBytes;
  }

  boolean needsCompaction() {
    return family.policy.needsCompaction(state());
  }

  /** Whether any of its files is claimed by a compaction, running or queued. */
  boolean isCompacting() {
    return compacting > 0;
  }

  boolean hasTooManyFiles() {
    return files.size() > family.blockingFiles;
  }

  boolean hasReferences() {
    return references > 0;
  }

  /** The oldest of equals. The store must have files. */
  StoreFile longest() {
    if (longest == null) {
      longest = Collections.max(files, Comparator.comparingLong(StoreFile::length));
    }
    return longest;
  }

  int compactionPriority() {
    int priority = family.blockingFiles - files.size();
    return priority == USER_PRIORITY ? priority + 1 : priority;
  }

  boolean isMajorDue() {
    return family.policy.isMajorDue(state());
  }

  /** Drops expired files, then chooses what to compact. */
  CompactionSelection<StoreFile> select(boolean byUser, boolean offPeak) {
    for (int i = 0; family.dropsExpiredFiles && i < files.size() - 1; ) {
      StoreFile file = files.get(i);
      if (file.compacting || file.isEmpty()) {
        i++;
      } else if (file.contents.allExpired(this)) {
        replace(List.of(file), List.of());
        region.context.journal().expired();
      } else {
        break;
      }
    }
    return family.policy.select(state(), byUser, offPeak);
  }

  void setCompacting(List<StoreFile> inputs, boolean value) {
    for (StoreFile file : inputs) {
      file.compacting = value;
    }
    compacting += value ? inputs.size() : -inputs.size();
  }

  void add(StoreFile file) {
    region.server.files.remove(this);
    insert(files.size(), file);
    region.server.files.add(this);
    region.load.largestWithFewFiles.changed(region);
  }

  /** Removes files, given oldest first, and puts the outputs in the place of the newest. */
  void replace(List<StoreFile> inputs, List<StoreFile> outputs) {
    region.server.files.remove(this);
    longest = null;
    int at = 0;
    for (StoreFile input : inputs) {
      at = files.indexOf(input);
      files.remove(at);
      region.context.space().release(input);
      length -= input.length();
      storedBytes -= input.storedBytes();
      indexAndBloomBytes -= input.indexAndBloom;
      if (input.isReference()) {
        references--;
        referencesArchivedAt = region.server.discharger.tickAfter(region.context.now());
      }
    }
    for (StoreFile output : outputs) {
      insert(at++, output);
    }
    region.server.files.add(this);
    region.load.largestWithFewFiles.changed(region);
  }

  /**
   * Gives two daughters that are not open yet their files. A file with rows on both sides becomes a
   * reference in each; any other becomes a link in one.
   */
  void divide(Store lower, Store upper) {
    for (StoreFile file : files) {
      Contents low = file.contents.part(this, lower);
      Contents high = file.contents.part(this, upper);
      if (Math.min(low.puts(), high.puts()) >= 0.5) {
        lower.insert(lower.files.size(), new StoreFile(file, lower, low, true, 0.5));
        upper.insert(upper.files.size(), new StoreFile(file, upper, high, true, 0.5));
      } else if (file.contents.puts() > 0) {
        Store heir = low.puts() > high.puts() ? lower : upper;
        heir.insert(
            heir.files.size(),
            new StoreFile(file, heir, low.puts() > high.puts() ? low : high, false, 1));
      }
      region.context.space().release(file);
    }
  }

  /** Gives a merged region that is not open yet a reference to each file of its parents' stores. */
  void join(List<Store> parents) {
    for (StoreFile file :
        parents.stream()
            .flatMap(parent -> parent.files.stream())
            .sorted(Comparator.comparingDouble(each -> each.contents.newestOrdinal()))
            .toList()) {
      insert(files.size(), new StoreFile(file, this, file.contents, true, 1));
      region.context.space().release(file);
    }
  }

  private void insert(int at, StoreFile file) {
    files.add(at, file);
    references += file.isReference() ? 1 : 0;
    if (longest != null && file.length() > longest.length()) {
      longest = null;
    }
    length += file.length();
    storedBytes += file.storedBytes();
    indexAndBloomBytes += file.indexAndBloom;
  }

  private StoreState<StoreFile> state() {
    return new StoreState<>(
        files, compacting, forceMajor, family.wallClock.millis(region.context.now()));
  }
}
