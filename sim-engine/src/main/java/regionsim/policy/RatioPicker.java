package regionsim.policy;

import java.util.List;

/**
 * Models {@code RatioBasedCompactionPolicy.applyCompactionPolicy}: skips old files that are too
 * large for those after them, and takes the rest, which can be one fewer than the minimum.
 */
record RatioPicker(SizeLimits limits) implements FilePicker {
  @Override
  public <F extends CompactionCandidate> List<F> pick(
      List<F> files, int minFiles, boolean offPeak, boolean stuck) {
    int first = 0;
    while (files.size() - first >= minFiles && isTooLarge(files, first, offPeak)) {
      first++;
    }
    return files.subList(first, files.size());
  }

  private boolean isTooLarge(
      List<? extends CompactionCandidate> files, int index, boolean offPeak) {
    long following = 0;
    for (int i = index + 1; i < files.size() && i - index < limits.maxFiles; i++) {
      following += files.get(i).length();
    }
    return files.get(index).length()
        > Math.max(limits.minSize, (long) ((double) following * limits.ratio(offPeak)));
  }
}
