package regionsim.readpath;

import regionsim.client.RequestSource;
import regionsim.client.RequestWork;
import regionsim.env.Environment;
import regionsim.readpath.ReadCount.Figure;
import regionsim.scenario.Hardware;
import regionsim.scenario.ProcessorCosts;
import regionsim.settings.CacheEngine;
import regionsim.settings.ReadSettings;

/** What the cells and blocks of a read take of a server's processors, drives and link. */
final class ReadCosts {
  /** Finding a row in a block is taken to cost as much as stepping over this many cells. */
  private static final double CELLS_PER_SEEK = 50;

  /** A scanner returns at most this much in one call. */
  private static final double RESULT_BYTES = 2 << 20;

  /** A missed block is on the heap twice: as it was read, and as it is cached. */
  private static final double COPIES_ON_HEAP = 2;

  /** A block from a BucketCache's file is taken to cost this share of one from a DataNode. */
  private static final double FILE_CACHE_COST = 0.5;

  /** A stream seeks no more often than once for so many bytes. */
  private static final double SHORTEST_RUN = 1 << 20;

  private ReadCosts() {}

  /** The work of one request, given what the requests to a server find there. */
  static RequestWork of(
      Environment env, RequestSource source, TargetRead.Size size, double fanOut, ReadCount found) {
    Hardware hardware = env.hardware();
    ProcessorCosts cpu = hardware.cpu();
    // A block that is not on this server is a call to another's DataNode.
    double calls =
        size.scans() + found.mean(Figure.REMOTE_FETCHES) + Math.floor(size.data() / RESULT_BYTES);
    double hits = found.mean(Figure.BLOCKS) - found.mean(Figure.MISSED_BLOCKS);
    boolean inFile = env.get(ReadSettings.BUCKET_ENGINE) == CacheEngine.FILE;
    double seconds =
        (size.cells() + found.mean(Figure.FILES) * CELLS_PER_SEEK) * cpu.perScannedCell()
            + (found.mean(Figure.FETCHES) + (inFile ? hits * FILE_CACHE_COST : 0)) * cpu.perBlock()
            + (size.data() + found.mean(Figure.STREAMED_BYTES)) * cpu.perReadByte()
            + found.mean(Figure.CODEC_SECONDS);
    double runs =
        found.mean(Figure.STREAMED_DRIVE_BYTES)
            / Math.max(SHORTEST_RUN, hardware.seeks().readRun());
    double fetches = found.mean(Figure.DRIVE_FETCHES);
    return new RequestWork(
        source.readCall(hardware),
        calls,
        fanOut,
        seconds,
        COPIES_ON_HEAP * found.mean(Figure.HEAP_BYTES),
        new RequestWork.Bytes(0, found.mean(Figure.REMOTE_BYTES), size.data()),
        new RequestWork.DriveReads(
            fetches + runs,
            fetches * hardware.seeks().perMiss() + runs,
            found.mean(Figure.DRIVE_BYTES)),
        RequestWork.HotRows.NONE);
  }
}
