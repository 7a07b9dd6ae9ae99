package regionsim.fs;

import regionsim.scenario.Hardware;

/**
 * What streams and random reads cost a server's drives. A stream that has a drive to itself does
 * not seek; each time that something else cuts in, it seeks back. HDFS spreads blocks over all the
 * drives, so they are taken together.
 */
final class Drives {
  /** While no write waits, a stream that is being read keeps its drive for about this much. */
  private static final double READ_TURN = 1 << 20;

  /** Drives that seek faster than this are flash, and serve requests side by side. */
  private static final double SHORTEST_MOVING_SEEK = 1e-3;

  final int count;
  private final double bandwidth;
  private final double seek;
  private final double readRun;
  private final double writeRun;

  // Every plan asks for the drives' use, and dividing is slow.
  private final double usePerByte;
  private final double usePerSeek;
  private final double turnsPerReadByte;
  private final double turnsPerWrittenByte;

  /** How long a stream keeps a drive before a random read gets it. */
  private final double turn;

  Drives(Hardware hardware) {
    count = hardware.drives();
    bandwidth = hardware.disk();
    seek = 1 / hardware.iops();
    readRun = hardware.seeks().readRun();
    writeRun = hardware.seeks().writeRun();
    usePerByte = 1 / bandwidth;
    usePerSeek = seek / count;
    turnsPerReadByte = 1 / readRun;
    turnsPerWrittenByte = 1 / writeRun;
    double run = Math.max(readRun, movesHeads() ? READ_TURN : 0);
    turn = seek + run * count / bandwidth;
  }

  boolean movesHeads() {
    return seek >= SHORTEST_MOVING_SEEK;
  }

  /** {@link #mostWrites} where no stream is read. */
  double burstSpeed(double share, double operations) {
    return Math.max(
        share / (1 / bandwidth + seek / count / writeRun),
        (share - operations * seek / count) * bandwidth);
  }

  /** The share of the drives' time that streams take, beside so many random operations a second. */
  double use(double reads, double writes, double operations) {
    double readTurns = reads * turnsPerReadByte;
    double writeTurns = writes * turnsPerWrittenByte;
    // The stream with fewer turns seeks in each, and the other whenever something has cut in.
    double fewer = readTurns < writeTurns ? readTurns : writeTurns;
    double more = readTurns < writeTurns ? writeTurns : readTurns;
    double seeks = fewer + (more < fewer + operations ? more : fewer + operations);
    return (reads + writes) * usePerByte + seeks * usePerSeek;
  }

  /** The most of the drives' time that one more byte of writes each second can take. */
  double mostUsePerByte() {
    return usePerByte + 2 * usePerSeek * turnsPerWrittenByte;
  }

  /** A change of the streams' share that moves a read with this round trip by under a tenth. */
  double unnoticedByReads(double roundTrip) {
    return 0.1 * (seek + roundTrip) / turn;
  }

  /** The most that streams can read in a share of the drives' time, beside these writes. */
  double mostReads(double share, double writes, double operations) {
    return most(share, turnsPerReadByte, writes, writes * turnsPerWrittenByte, operations);
  }

  /** The most that can be written in a share of the drives' time, beside these reads. */
  double mostWrites(double share, double reads, double operations) {
    return most(share, turnsPerWrittenByte, reads, reads * turnsPerReadByte, operations);
  }

  /** What streams read in a share of the drives' time if they take turns with endless writes. */
  double readsByTurns(double share) {
    return share * readRun / ((readRun + writeRun) / bandwidth + 2 * seek / count);
  }

  /**
   * How long a random operation waits for streams, which keep a drive busy for a share of the time.
   * It waits out half a turn, and a whole one of each other stream that queues for that drive.
   */
  double waitBehind(double streams, double busy) {
    double queued = Math.min(1 / (1 - busy), Math.max(1, streams / count));
    return busy * turn * (queued - 0.5);
  }

  /** Solves {@link #use}, whose seeks are the least of three sums, for one of its streams. */
  private double most(
      double share, double turnsPerByte, double other, double otherTurns, double operations) {
    double left = share - other * usePerByte;
    double seeking = usePerSeek * turnsPerByte;
    double withFewer = (left - operations * usePerSeek) / (usePerByte + 2 * seeking);
    double withAsMany = (left - otherTurns * usePerSeek) / (usePerByte + seeking);
    double withMore = (left - (2 * otherTurns + operations) * usePerSeek) * bandwidth;
    double most = withFewer > withAsMany ? withFewer : withAsMany;
    most = withMore > most ? withMore : most;
    return most > 0 ? most : 0;
  }
}
