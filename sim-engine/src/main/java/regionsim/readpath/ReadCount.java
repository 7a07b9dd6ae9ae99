package regionsim.readpath;

import regionsim.result.Cause;

/** What some requests of one read find in store files, as sums over those requests. */
final class ReadCount {
  private double requests;
  private double files;
  private double blocks;
  private double missedSeeks;

  /** The missed seeks into files that this server has no copy of. */
  private double remoteSeeks;

  private double missedBlocks;

  /** The missed blocks of files that have not had time to warm up. */
  private double coldBlocks;

  private double diskBytes;

  /** The means of one request. */
  record Mean(
      double files, double blocks, double missedSeeks, double remoteSeeks, double diskBytes) {}

  void addRequests(double count) {
    requests += count;
  }

  /**
   * Adds the requests' reading of one file, of whose blocks this server lacks {@code remoteShare}.
   */
  void addFile(
      double seeks,
      double blocksRead,
      double blockBytes,
      double missRate,
      double remoteShare,
      boolean cold) {
    files += seeks;
    blocks += blocksRead;
    missedSeeks += seeks * missRate;
    remoteSeeks += seeks * missRate * remoteShare;
    missedBlocks += blocksRead * missRate;
    coldBlocks += cold ? blocksRead * missRate : 0;
    diskBytes += blocksRead * missRate * blockBytes;
  }

  void add(ReadCount other, double times) {
    requests += other.requests * times;
    files += other.files * times;
    blocks += other.blocks * times;
    missedBlocks += other.missedBlocks * times;
    diskBytes += other.diskBytes * times;
  }

  double requests() {
    return requests;
  }

  double perRequest(double sum) {
    return requests > 0 ? sum / requests : 0;
  }

  Mean mean() {
    return new Mean(
        perRequest(files),
        perRequest(blocks),
        perRequest(missedSeeks),
        perRequest(remoteSeeks),
        perRequest(diskBytes));
  }

  double missRate() {
    return blocks > 0 ? missedBlocks / blocks : 0;
  }

  Cause causeOfMisses() {
    return coldBlocks > missedBlocks / 2 ? Cause.COLD_CACHE : Cause.READS;
  }
}
