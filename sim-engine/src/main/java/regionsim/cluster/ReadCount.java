package regionsim.cluster;

/** What some requests of one read find, as sums over those requests. */
final class ReadCount {
  double requests;
  double files;
  double blocks;
  double missedSeeks;

  /** The missed seeks into files that this server has no copy of. */
  double remoteSeeks;

  double missedBlocks;

  /** The missed blocks of files that have not had time to warm up. */
  double coldBlocks;

  double diskBytes;

  double mean(double sum) {
    return requests > 0 ? sum / requests : 0;
  }

  void add(ReadCount other, double times) {
    requests += other.requests * times;
    files += other.files * times;
    blocks += other.blocks * times;
    missedSeeks += other.missedSeeks * times;
    remoteSeeks += other.remoteSeeks * times;
    missedBlocks += other.missedBlocks * times;
    coldBlocks += other.coldBlocks * times;
    diskBytes += other.diskBytes * times;
  }
}
