package regionsim.policy;

/** What compaction selection reads of HBase's {@code HStoreFile}. Times are epoch milliseconds. */
public interface CompactionCandidate {
  /** The length that HBase reports: the parent's whole file for a reference. */
  long length();

  boolean isReference();

  boolean isCompacting();

  /** Whether a compaction of all of the store's files wrote it. */
  boolean isMajorResult();

  /** Whether it has no cells. HBase then takes its timestamps to run from 0 to the largest long. */
  boolean isEmpty();

  long minTimestamp();

  long maxTimestamp();

  /** The file's modification time. */
  long modifiedMillis();

  /** A draw from [0, 1) that is fixed for the file, as HBase's is by the hash of its name. */
  double jitterDraw();
}
