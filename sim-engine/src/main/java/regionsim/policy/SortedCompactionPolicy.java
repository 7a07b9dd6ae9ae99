package regionsim.policy;

import java.util.List;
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
  record Merge<F>(List<F> files, List<Long> boundaries) {}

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
  abstract <F extends CompactionCandidate> Merge<F> minor(
      List<F> candidates, boolean offPeak, boolean stuck, long now);

  abstract List<Long> majorBoundaries(List<? extends CompactionCandidate> files, long now);

  /** Whether a major compaction would gain anything from files that have waited their period. */
  abstract boolean isWorthAMajor(List<? extends CompactionCandidate> files, long now);

  @Override
  public <F extends CompactionCandidate> CompactionSelection<F> select(
      StoreState<F> store, boolean byUser, boolean offPeak) {
    List<F> files = store.files();
    boolean force = store.forceMajor() && store.compacting() == 0;
    List<F> candidates = force ? files : candidates(store, offPeak);
    boolean tryMajor =
        (force && byUser)
            || (candidates.size() < limits.maxFiles
                && (force || isMajorDue(candidates, store.now())));
    int afterCompactions = files.size() - store.compacting() + Math.min(1, store.compacting());
    Merge<F> merge =
        tryMajor || hasReference(candidates)
            ? new Merge<>(candidates, majorBoundaries(candidates, store.now()))
            : minor(candidates, offPeak, afterCompactions >= blockingFiles, store.now());
    List<F> chosen = merge.files();
    if (chosen.size() > limits.maxFiles && !(tryMajor && byUser)) {
      chosen = chosen.subList(0, limits.maxFiles);
    }
    boolean all = chosen.size() == files.size();
    return new CompactionSelection<>(
        chosen, tryMajor && all, all, offPeak && !all && !chosen.isEmpty(), merge.boundaries());
  }

  @Override
  public final boolean isMajorDue(StoreState<?> store) {
    return isMajorDue(store.files(), store.now());
  }

  private boolean isMajorDue(List<? extends CompactionCandidate> files, long now) {
    if (majorPeriod == 0 || files.isEmpty()) {
      return false;
    }
    long oldest = Long.MAX_VALUE;
    for (int i = 0; i < files.size(); i++) {
      oldest = Math.min(oldest, files.get(i).modifiedMillis());
    }
    long early = Math.round(2.0 * (double) majorJitter * files.get(0).jitterDraw());
    return now - oldest - majorPeriod > majorJitter - early && isWorthAMajor(files, now);
  }

  /** The files after the newest that is being compacted, less any large ones at their head. */
  private <F extends CompactionCandidate> List<F> candidates(StoreState<F> store, boolean offPeak) {
    List<F> files = store.files();
    int first = store.compacting() == 0 ? 0 : files.size();
    while (first > 0 && !files.get(first - 1).isCompacting()) {
      first--;
    }
    while (first < files.size()
        && !files.get(first).isReference()
        && files.get(first).length() > limits.maxSize(offPeak)) {
      first++;
    }
    return first == 0 ? files : files.subList(first, files.size());
  }

  static boolean hasReference(List<? extends CompactionCandidate> files) {
    for (int i = 0; i < files.size(); i++) {
      if (files.get(i).isReference()) {
        return true;
      }
    }
    return false;
  }
}
