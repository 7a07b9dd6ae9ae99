package regionsim.policy;

/**
 * Models {@code ExploringCompactionPolicy.applyCompactionPolicy}: of all runs of neighbouring files
 * that are in ratio, it takes the one with most files, and of those the smallest.
 */
record ExploringPicker(SizeLimits limits) implements FilePicker {
  /** When stuck, a later run must remove this many times more files for each byte. */
  private static final double REPLACE_IF_BETTER_BY = 1.05;

  @Override
  public Run pick(long[] lengths, Run among, int minFiles, boolean offPeak, boolean stuck) {
    int bestFrom = 0;
    int bestCount = 0;
    long bestTotal = 0;
    int smallestFrom = 0;
    int smallestCount = 0;
    long smallestTotal = Long.MAX_VALUE;
    for (int from = among.from(); from + minFiles <= among.to(); from++) {
      long total = 0;
      long largest = 0;
      int most = Math.min(limits.maxFiles, among.to() - from);
      for (int count = 1; count <= most; count++) {
        long length = lengths[from + count - 1];
        total += length;
        largest = Math.max(largest, length);
        if (count < minFiles) {
          continue;
        }
        if (stuck && total < smallestTotal) {
          smallestFrom = from;
          smallestCount = count;
          smallestTotal = total;
        }
        if (qualifies(count, total, largest, offPeak)
            && beats(count, total, bestCount, bestTotal, stuck)) {
          bestFrom = from;
          bestCount = count;
          bestTotal = total;
        }
      }
    }
    return bestCount > 0
        ? new Run(bestFrom, bestFrom + bestCount)
        : new Run(smallestFrom, smallestFrom + smallestCount);
  }

  /** If the largest file is in ratio with the rest, every file is. */
  private boolean qualifies(int count, long total, long largest, boolean offPeak) {
    return total <= limits.maxSize(offPeak)
        && (total < limits.minSize
            || largest <= (total - largest) * limits.ratio(offPeak)
            || count == 1);
  }

  private static boolean beats(
      int count, long total, int bestCount, long bestTotal, boolean stuck) {
    if (stuck && bestTotal > 0 && total > 0) {
      return (double) bestCount * total * REPLACE_IF_BETTER_BY < (double) count * bestTotal;
    }
    return count > bestCount || (count == bestCount && total < bestTotal);
  }
}
