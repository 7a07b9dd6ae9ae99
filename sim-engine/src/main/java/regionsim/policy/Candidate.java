package regionsim.policy;

/** What compaction selection knows of a store file. */
public interface Candidate {
  /** The length that HBase reports: the parent's whole file for a reference. */
  long length();

  boolean isReference();

  /** The file's modification time. */
  double modified();

  /** A draw from [0, 1) that is fixed for the file, as HBase's is by the hash of its name. */
  double jitterDraw();
}
