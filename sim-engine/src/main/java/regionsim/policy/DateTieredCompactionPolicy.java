package regionsim.policy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import regionsim.policy.CompactionWindows.Window;
import regionsim.policy.FilePicker.Run;
import regionsim.settings.DateTieredSettings;
import regionsim.settings.Settings;

/**
 * Models HBase's {@code DateTieredCompactionPolicy}, which merges only files whose newest cells
 * share a window of time. Unlike HBase, it never starts a major for poor locality.
 */
final class DateTieredCompactionPolicy extends SortedCompactionPolicy {
  private final FilePicker picker;
  private final CompactionWindows windows;
  private final long maxAge;
  private final int incomingMinFiles;
  private final boolean singleOutput;

  DateTieredCompactionPolicy(Settings settings, double ttl, FilePicker picker) {
    super(settings, ttl);
    this.picker = picker;
    windows = new CompactionWindows(settings);
    maxAge = millis(settings.get(DateTieredSettings.MAX_AGE));
    incomingMinFiles = settings.get(DateTieredSettings.INCOMING_MIN_FILES);
    singleOutput = settings.get(DateTieredSettings.SINGLE_OUTPUT);
  }

  /** HBase counts the files that are being compacted too, and ignores their sizes. */
  @Override
  public boolean needsCompaction(StoreState<?> store) {
    return minor(store, false, true).files().size() > 0;
  }

  /** Takes files from the newest window that has enough. */
  @Override
  Merge minor(StoreState<?> candidates, boolean offPeak, boolean stuck) {
    long now = candidates.now();
    long[] newest = newestSoFar(candidates.files());
    Window window = windows.incoming(now);
    int least = incomingMinFiles;
    for (int to = newest.length; to > 0 && window.end() > now - maxAge; ) {
      int from = to;
      while (from > 0 && newest[from - 1] >= window.start()) {
        from--;
      }
      if (to - from >= least) {
        Run files = new Run(from, to);
        Run picked =
            stuck ? files : picker.pick(candidates.lengths(), files, least, offPeak, false);
        if (picked.size() > 0) {
          // HBase cuts only a whole window, but cannot tell when RatioBased has left files out.
          boolean cuts =
              !singleOutput && (picked.size() == files.size() || picker instanceof RatioPicker);
          return new Merge(picked, cuts ? List.of(window.start()) : List.of());
        }
      }
      to = from;
      window = windows.before(window, now);
      least = minFiles;
    }
    return Merge.NONE;
  }

  /** A file counts as no older than those before it, so that a window's files are neighbours. */
  private static long[] newestSoFar(List<? extends CompactionCandidate> files) {
    long[] newest = new long[files.size()];
    for (int i = 0; i < newest.length; i++) {
      newest[i] = Math.max(files.get(i).maxTimestamp(), i == 0 ? Long.MIN_VALUE : newest[i - 1]);
    }
    return newest;
  }

  /** HBase goes back to 1970 for an empty file, but writes nothing for the windows on the way. */
  @Override
  List<Long> majorBoundaries(List<? extends CompactionCandidate> files, long now) {
    long oldest =
        files.stream()
            .filter(file -> !file.isEmpty())
            .mapToLong(CompactionCandidate::minTimestamp)
            .min()
            .orElse(now);
    List<Long> boundaries = new ArrayList<>();
    for (Window window = windows.incoming(now);
        window.start() > oldest;
        window = windows.before(window, now)) {
      boundaries.add(window.start());
    }
    Collections.reverse(boundaries);
    return boundaries;
  }

  /** A major is needless if the last one left one file to each window, and that still holds. */
  @Override
  boolean isWorthAMajor(List<? extends CompactionCandidate> files, long now) {
    List<Long> boundaries = majorBoundaries(files, now);
    boolean[] taken = new boolean[boundaries.size() + 1];
    for (CompactionCandidate file : files) {
      int window = windowOf(file.maxTimestamp(), boundaries);
      if (!file.isMajorResult()
          || file.isEmpty()
          || now - file.minTimestamp() >= ttl
          || window != windowOf(file.minTimestamp(), boundaries)
          || taken[window]) {
        return true;
      }
      taken[window] = true;
    }
    return false;
  }

  private static int windowOf(long timestamp, List<Long> boundaries) {
    return Math.abs(Collections.binarySearch(boundaries, timestamp) + 1);
  }
}
