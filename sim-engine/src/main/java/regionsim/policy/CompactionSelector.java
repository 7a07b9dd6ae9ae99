package regionsim.policy;

import java.util.List;
import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;

/** The rules that surround a policy's choice: majors, references and the limits on files. */
public final class CompactionSelector {
  private final CompactionPolicy policy;
  private final int blockingFiles;
  private final int maxFiles;
  private final long maxSize;
  private final double majorPeriod;
  private final double majorJitter;

  public CompactionSelector(Settings settings) {
    policy = Policies.compaction(settings);
    blockingFiles = settings.get(CompactionSettings.BLOCKING_FILES);
    maxFiles = settings.get(CompactionSettings.MAX_FILES);
    maxSize = settings.get(CompactionSettings.MAX_SIZE);
    majorPeriod = settings.get(CompactionSettings.MAJOR_PERIOD);
    majorJitter = settings.get(CompactionSettings.MAJOR_JITTER);
  }

  public Selection select(StoreState store, boolean byUser) {
    List<? extends Candidate> files = store.files();
    boolean force = store.forceMajor() && store.compacting() == 0;
    int first = force ? 0 : skipLargeFiles(files, store.firstEligible());
    int candidates = files.size() - first;
    boolean tryMajor =
        (force && byUser) || (candidates < maxFiles && (force || isMajorDue(store, first)));
    if (!tryMajor && !hasReference(files, first)) {
      int afterCompactions = files.size() - store.compacting() + Math.min(1, store.compacting());
      return policy.choose(files, first, afterCompactions >= blockingFiles);
    }
    int count = tryMajor && byUser ? candidates : Math.min(candidates, maxFiles);
    return new Selection(first, first + count, tryMajor && count == files.size());
  }

  /** Whether the files from index {@code first} on have waited their period for a major. */
  public boolean isMajorDue(StoreState store, int first) {
    List<? extends Candidate> files = store.files();
    int count = files.size() - first;
    if (majorPeriod <= 0 || count == 0 || (count == 1 && !store.newestFileHoldsExpired())) {
      return false;
    }
    double oldest = Double.POSITIVE_INFINITY;
    for (int i = first; i < files.size(); i++) {
      oldest = Math.min(oldest, files.get(i).modified());
    }
    double period = majorPeriod * (1 + majorJitter * (1 - 2 * files.get(first).jitterDraw()));
    return oldest < store.now() - period;
  }

  private int skipLargeFiles(List<? extends Candidate> files, int from) {
    int first = from;
    while (first < files.size()
        && !files.get(first).isReference()
        && files.get(first).length() > maxSize) {
      first++;
    }
    return first;
  }

  private static boolean hasReference(List<? extends Candidate> files, int first) {
    for (int i = first; i < files.size(); i++) {
      if (files.get(i).isReference()) {
        return true;
      }
    }
    return false;
  }
}
