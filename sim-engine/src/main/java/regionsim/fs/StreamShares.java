package regionsim.fs;

import java.util.List;
import regionsim.numeric.Bisection;

/**
 * How drives that cannot do all that is asked divide their time between the streams that are read
 * and write-back, and how Linux then divides write-back among the writers.
 *
 * @param readScale the share of their demand that jobs get which read from the drives
 * @param writerLimit the most that one writer may write each second, as balance_dirty_pages has it
 * @param writeBack bytes a second
 */
record StreamShares(double readScale, double writerLimit, double writeBack) {
  /** Streams that are read get at least this share of their turns, so that none stops. */
  private static final double LEAST_TURNS = 0.05;

  /**
   * What is asked of the drives.
   *
   * @param share of their time that random operations leave
   * @param readsByTurns what streams read if they take turns with endless writes
   * @param jobScale the share of their demand that the processors and the link allow the jobs
   * @param foreignReads bytes a second that cannot be slowed from here, as are {@code
   *     foreignWrites}
   */
  record Demand(
      Drives drives,
      double share,
      double operations,
      List<FileWrite> jobs,
      double jobScale,
      double foreignReads,
      double foreignWrites,
      int copies,
      double readsByTurns) {
    double reads(double readScale, double writerLimit) {
      double sum = foreignReads;
      for (int i = 0; i < jobs.size(); i++) {
        FileWrite job = jobs.get(i);
        sum += job.readDemand() * scale(job, jobScale, readScale, writerLimit);
      }
      return sum;
    }

    double writes(double readScale, double writerLimit) {
      double sum = 0;
      for (int i = 0; i < jobs.size(); i++) {
        FileWrite job = jobs.get(i);
        sum += job.writeDemand() * scale(job, jobScale, readScale, writerLimit);
      }
      return sum;
    }

    double writeBack(double readScale, double writerLimit) {
      double reads = reads(readScale, writerLimit);
      return drives.mostWrites(share, reads < readsByTurns ? reads : readsByTurns, operations);
    }

    private double mostReadsBeside(double writes) {
      return Math.max(readsByTurns(), drives.mostReads(share, writes, operations));
    }

    private double readScale(double mostReads) {
      double wanted = reads(1, Double.POSITIVE_INFINITY) - foreignReads;
      double left = Math.max(mostReads - foreignReads, LEAST_TURNS * mostReads);
      return wanted > left ? left / wanted : 1;
    }
  }

  /** The share of its demand that a job gets. */
  static double scale(FileWrite job, double jobScale, double readScale, double writerLimit) {
    double scale = job.readDemand() > 0 ? jobScale * readScale : jobScale;
    return scale * job.writeDemand() <= writerLimit ? scale : writerLimit / job.writeDemand();
  }

  /** Write-back goes on at its earlier pace, as far as it can, and reads have the rest. */
  static StreamShares absorbing(Demand demand, double earlierInflow) {
    double readScale = demand.readScale(demand.mostReadsBeside(earlierInflow));
    double reads = demand.reads(readScale, Double.POSITIVE_INFINITY);
    double room = demand.drives.mostWrites(demand.share, reads, demand.operations);
    return new StreamShares(readScale, Double.POSITIVE_INFINITY, Math.min(earlierInflow, room));
  }

  /** Reads and write-back take turns, for as long as write-back has anything left to write. */
  static StreamShares behind(Demand demand, boolean hasBacklog, double walRate) {
    double readScale = demand.readScale(demand.readsByTurns());
    double writeBack = demand.writeBack(readScale, Double.POSITIVE_INFINITY);
    if (hasBacklog || inflow(demand, readScale, walRate) >= writeBack) {
      return new StreamShares(readScale, Double.POSITIVE_INFINITY, writeBack);
    }
    double scale =
        Bisection.largest(
            1,
            1e-9,
            1e-3,
            tried ->
                tried <= readScale
                    || demand.drives.use(
                            demand.reads(tried, Double.POSITIVE_INFINITY),
                            inflow(demand, tried, walRate),
                            demand.operations)
                        <= demand.share);
    return new StreamShares(scale, Double.POSITIVE_INFINITY, inflow(demand, scale, walRate));
  }

  /**
   * Every writer gets the same limit, at which together they match write-back. Replicas come from
   * writers that are throttled too, so they leave at least what each server gets when all are.
   */
  static StreamShares throttled(Demand demand, double walRate) {
    double readScale = demand.readScale(demand.readsByTurns());
    double most = demand.drives.mostWrites(demand.share, 0, demand.operations);
    double limit =
        Bisection.largest(
            most,
            most * 1e-9,
            1e-3,
            tried -> {
              double writeBack = demand.writeBack(readScale, tried);
              double own = Math.max(writeBack - demand.foreignWrites, writeBack / demand.copies);
              return Math.min(walRate, tried) + demand.writes(readScale, tried) <= own;
            });
    return new StreamShares(readScale, limit, demand.writeBack(readScale, limit));
  }

  private static double inflow(Demand demand, double readScale, double walRate) {
    return walRate + demand.foreignWrites + demand.writes(readScale, Double.POSITIVE_INFINITY);
  }
}
