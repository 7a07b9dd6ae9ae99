package regionsim.policy;

import java.util.List;
import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;

/** Tries every run of neighbouring files and takes the one that merges most for least. */
final class ExploringCompactionPolicy implements CompactionPolicy {
  /** When stuck, a later run must remove this many times more files for each byte. */
  private static final double REPLACE_IF_BETTER_BY = 1.05;

  private final int minFiles;
  private final int maxFiles;
  private final long minSize;
  private final long maxSize;
  private final double ratio;

  ExploringCompactionPolicy(Settings settings) {
    minFiles = settings.get(CompactionSettings.MIN_FILES);
    maxFiles = settings.get(CompactionSettings.MAX_FILES);
    minSize = settings.get(CompactionSettings.MIN_SIZE);
    maxSize = settings.get(CompactionSettings.MAX_SIZE);
    ratio = settings.get(CompactionSettings.RATIO);
  }

  @Override
  public Selection choose(List<? extends Candidate> files, int first, boolean stuck) {
    Selection best = Selection.NONE;
    long bestTotal = 0;
    Selection smallest = Selection.NONE;
    long smallestTotal = Long.MAX_VALUE;
    for (int from = first; from + minFiles <= files.size(); from++) {
      long total = 0;
      long largest = 0;
      for (int count = 1; count <= maxFiles && from + count <= files.size(); count++) {
        long length = files.get(from + count - 1).length();
        total += length;
        largest = Math.max(largest, length);
        if (count < minFiles) {
          continue;
        }
        if (stuck && total < smallestTotal) {
          smallest = new Selection(from, from + count, false);
          smallestTotal = total;
        }
        if (qualifies(total, largest) && beats(count, total, best.size(), bestTotal, stuck)) {
          best = new Selection(from, from + count, false);
          bestTotal = total;
        }
      }
    }
    return best.size() > 0 ? best : smallest;
  }

  /** If the largest file is in ratio with the rest, every file is. */
  private boolean qualifies(long total, long largest) {
    return total <= maxSize && (total < minSize || largest <= (total - largest) * ratio);
  }

  private static boolean beats(
      int count, long total, int bestCount, long bestTotal, boolean stuck) {
    if (stuck && bestTotal > 0 && total > 0) {
      return (double) bestCount / bestTotal * REPLACE_IF_BETTER_BY < (double) count / total;
    }
    return count > bestCount || (count == bestCount && total < bestTotal);
  }
}
