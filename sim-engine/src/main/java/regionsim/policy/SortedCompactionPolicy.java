package regionsim.policy;

import java.util.List;
import regionsim.policy.FilePicker.Run;
import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;

/**
 * Models HBase's {@code SortedCompactionPolicy}: the rules for majors, references and file limits
 * around a policy's choice. No file is ever marked as excluded from minor compactions.
 */
abstract class SortedCompactionPolicy implements CompactionPolicy {
  final int minFiles;

  /** Milliseconds; the largest long if cells never expire. */
  final long ttl;

  private final int blockingFiles;
  private final SizeLimits limits;
  private final long majorPeriod;
  private final long majorJitter;

  /** Files to merge, and the timestamps at which to cut the output. */
  record Merge(Run files, List<Long> boundaries) {
    static final Merge NONE = new Merge(Run.NONE, List.of());
  }

  SortedCompactionPolicy(Settings settings, double ttl) {
    this.ttl = millis(ttl);
    minFiles = settings.get(CompactionSettings.MIN_FILES);
    blockingFiles = settings.get(CompactionSettings.BLOCKING_FILES);
    limits = new SizeLimits(settings);
    majorPeriod = millis(settings.get(CompactionSettings.MAJOR_PERIOD));
    majorJitter = Math.round((double) majorPeriod * settings.get(CompactionSettings.MAJOR_JITTER));
  }

  static long millis(double seconds) {
    return Math.round(seconds * 1000);
  }

  /** {@code stuck} says that the store is at its blocking count, or will be. */
  abstract Merge minor(StoreState<?> candidates, boolean offPeak, boolean stuck);

  abstract List<Long> majorBoundaries(List<? extends CompactionCandidate> files, long now);

  /** Whether a major compaction would gain anything from files that have waited their period. */
  abstract boolean isWorthAMajor(List<? extends CompactionCandidate> files, long now);

  @Override
  public <F extends CompactionCandidate> CompactionSelection<F> select(
      StoreState<F> store, boolean byUser, boolean offPeak) {
    int count = store.files().size();
    boolean force = store.forceMajor() && store.compacting() == 0;
    StoreState<F> candidates = force ? store : store.from(firstCandidate(store, offPeak));
    List<F> files = candidates.files();
    boolean tryMajor =
        (force && byUser) || (files.size() < limits.maxFiles && (force || isMajorDue(candidates)));
    int afterCompactions = count - store.compacting() + Math.min(1, store.compacting());
    Merge merge =
        tryMajor || candidates.hasReferences()
            ? new Merge(new Run(0, files.size()), majorBoundaries(files, store.now()))
            : minor(candidates, offPeak, afterCompactions >= blockingFiles);
    int from = merge.files().from();
    int chosen = merge.files().size();
    chosen = tryMajor && byUser ? chosen : Math.min(chosen, limits.maxFiles);
    boolean all = chosen == count;
    return new CompactionSelection<>(
        files.subList(from, from + chosen),
        tryMajor && all,
        all,
        offPeak && !all && chosen > 0,
        merge.boundaries());
  }

  @Override
  public final boolean isMajorDue(StoreState<?> store) {
    long overdue = store.now() - store.oldestMillis() - majorPeriod;
    if (majorPeriod == 0 || overdue <= -majorJitter || store.files().isEmpty()) {
      return false;
    }
    long early = Math.round(2.0 * (double) majorJitter * store.files().get(0).jitterDraw());
    return overdue > majorJitter - early && isWorthAMajor(store.files(), store.now());
  }

  /** The first file after the newest that is being compacted, and after any large ones there. */
  private int firstCandidate(StoreState<?> store, boolean offPeak) {
    List<? extends CompactionCandidate> files = store.files();
    int first = store.compacting() == 0 ? 0 : files.size();
    while (first > 0 && !files.get(first - 1).isCompacting()) {
      first--;
    }
    while (first < files.size()
        && store.lengths()[first] > limits.maxSize(offPeak)
        && !files.get(first).isReference()) {
      first++;
    }
    return first;
  }
}
