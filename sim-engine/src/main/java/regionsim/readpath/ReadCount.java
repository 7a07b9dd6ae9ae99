package regionsim.readpath;

import regionsim.result.Cause;

/** What some requests of one read find in store files, as sums over those requests. */
final class ReadCount {
  /** What is summed. Blocks are data blocks, unless a name says otherwise. */
  enum Figure {
    FILES,
    BLOCKS,
    /** Those that HBase's cache lacks. */
    MISSED_BLOCKS,
    /** The missed blocks of files that have not had time to warm up. */
    COLD_BLOCKS,
    /** The missed blocks that the page cache lacks too. */
    DRIVE_BLOCKS,
    /** Index and bloom blocks that HBase's cache lacks. */
    MISSED_META_BLOCKS,
    /** Blocks of any kind that are asked of a DataNode one by one. */
    FETCHES,
    /** The fetches that another server's DataNode serves. */
    REMOTE_FETCHES,
    /** The fetches that reach a drive. */
    DRIVE_FETCHES,
    /**
     * The bytes on disk of missed blocks that come as a stream, and of those that reach a drive.
     */
    STREAMED_BYTES,
    STREAMED_DRIVE_BYTES,
    /** The bytes of all blocks that come from a drive, and from another server. */
    DRIVE_BYTES,
    REMOTE_BYTES,
    /** The bytes that missed blocks take on the heap. */
    HEAP_BYTES,
    /** The time to decompress and decode. */
    CODEC_SECONDS
  }

  private static final int FIGURES = Figure.values().length;

  private final double[] sums = new double[FIGURES];
  private double requests;

  void addRequests(double count) {
    requests += count;
  }

  void add(Figure figure, double amount) {
    sums[figure.ordinal()] += amount;
  }

  void add(ReadCount other, double times) {
    requests += other.requests * times;
    for (int i = 0; i < FIGURES; i++) {
      sums[i] += other.sums[i] * times;
    }
  }

  double requests() {
    return requests;
  }

  double perRequest(double sum) {
    return requests > 0 ? sum / requests : 0;
  }

  double mean(Figure figure) {
    return perRequest(sums[figure.ordinal()]);
  }

  /** One sum over another; 0 if that is. */
  double share(Figure part, Figure whole) {
    return sums[whole.ordinal()] > 0 ? sums[part.ordinal()] / sums[whole.ordinal()] : 0;
  }

  double missRate() {
    return share(Figure.MISSED_BLOCKS, Figure.BLOCKS);
  }

  Cause causeOfMisses() {
    return share(Figure.COLD_BLOCKS, Figure.MISSED_BLOCKS) > 0.5 ? Cause.COLD_CACHE : Cause.READS;
  }
}
