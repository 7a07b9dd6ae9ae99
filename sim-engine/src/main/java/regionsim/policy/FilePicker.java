package regionsim.policy;

/** Picks a minor compaction's files by size, as {@code applyCompactionPolicy} does in HBase. */
interface FilePicker {
  /** Neighbouring files, from one index up to another. */
  record Run(int from, int to) {
    static final Run NONE = new Run(0, 0);

    int size() {
      return to - from;
    }
  }

  /** {@code stuck} says that the store is at its blocking count, or will be. */
  Run pick(long[] lengths, Run among, int minFiles, boolean offPeak, boolean stuck);
}
