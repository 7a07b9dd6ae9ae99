package regionsim.policy;

/**
 * Models {@code RatioBasedCompactionPolicy.applyCompactionPolicy}: skips old files that are too
 * large for those after them, and takes the rest, which can be one fewer than the minimum.
 */
record RatioPicker(SizeLimits limits) implements FilePicker {
  @Override
  public Run pick(long[] lengths, Run among, int minFiles, boolean offPeak, boolean stuck) {
    int first = among.from();
    while (among.to() - first >= minFiles && isTooLarge(lengths, first, among.to(), offPeak)) {
      first++;
    }
    return new Run(first, among.to());
  }

  private boolean isTooLarge(long[] lengths, int index, int end, boolean offPeak) {
    long following = 0;
    for (int i = index + 1; i < end && i - index < limits.maxFiles; i++) {
      following += lengths[i];
    }
    return lengths[index]
        > Math.max(limits.minSize, (long) ((double) following * limits.ratio(offPeak)));
  }
}
