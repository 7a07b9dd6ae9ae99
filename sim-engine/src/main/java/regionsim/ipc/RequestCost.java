package regionsim.ipc;

import regionsim.client.RequestWork;
import regionsim.observe.LatencyHump;
import regionsim.scenario.ClusterSpec;
import regionsim.scenario.Hardware;

/** What one request takes of a server, and how long it lasts when nothing else is in its way. */
public final class RequestCost {
  /** An hsync writes a block's data, its checksums and the file system's journal. */
  private static final int SEEKS_PER_FORCED_SYNC = 3;

  /** G1 collects after allocation of at least this share of the heap: G1NewSizePercent. */
  private static final double YOUNG_SHARE = 0.05;

  /** The garbage of a call itself, in bytes. */
  private static final double CALL_GARBAGE = 2 << 10;

  /** Rarer misses count as none, since dividing by their share could overflow. */
  private static final double RAREST_MISS = 1e-15;

  final RequestWork work;

  /** How many such requests share a call to one server. */
  final double batch;

  /** The copies of each block that HDFS keeps. */
  final int copies;

  /** Its part of the calls. */
  final double calls;

  /** How long it keeps handlers busy, waits aside. */
  final double handler;

  /** The operations for which a drive's head must move, a forced sync's included. */
  final double seeks;

  /** Its part of the young collections' pauses. */
  final double collecting;

  /** The share of calls that read from the drives, and how much longer those take. */
  final double missShare;

  final double missTime;

  /** How many requests' reading such a call waits for, one after another. */
  final double missPath;

  /** The mean times of a call's round trips, its sync, its work and its bytes on the link. */
  final double roundTrips;

  final double sync;
  final double forcedSync;
  final double processing;
  final double transfer;

  /** By {@link Resource}. */
  private final double[] demands = new double[Resource.COUNT];

  RequestCost(RequestWork work, double batch, ClusterSpec cluster, int copies) {
    this.work = work;
    this.batch = batch;
    this.copies = copies;
    Hardware hardware = cluster.hardware();
    RequestWork.Call call = work.call();
    RequestWork.Bytes bytes = work.bytes();
    calls = work.calls() / batch;
    double seek = 1 / hardware.iops();
    double reading =
        work.reads().seeks() * seek + work.reads().bytes() * hardware.drives() / hardware.disk();
    double onLink = (bytes.received() + bytes.sent()) / hardware.network();
    forcedSync = call.forcesSync() ? SEEKS_PER_FORCED_SYNC * seek : 0;
    handler = calls * (call.roundTrip() + call.sync() + forcedSync) + work.cpu() + reading;
    collecting =
        (calls * CALL_GARBAGE + work.allocated())
            / (YOUNG_SHARE * (double) cluster.heap())
            * hardware.cpu().gcPause();

    double path = LatencyHump.slowestOf(work.fanOut()) / work.fanOut();
    roundTrips = work.calls() * call.roundTrip() * path * call.skew();
    sync = call.sync() * call.skew();
    processing = batch * work.cpu() / work.fanOut();
    transfer = batch * onLink / work.fanOut();
    double misses = batch * work.reads().misses();
    missShare = reading > 0 && misses > RAREST_MISS ? Math.min(1, misses) : 0;
    missPath = missShare > 0 ? batch / missShare / Math.max(1, Math.min(work.fanOut(), misses)) : 0;
    missTime = missPath * reading;

    // Syncs that come while the last is being sent share its packet.
    double forcing = calls * Math.max(0, forcedSync - call.sync());
    seeks = work.reads().seeks() + copies * forcing / seek;
    set(Resource.PROCESSORS, calls * call.cpu() + work.cpu() + collecting * hardware.cores());
    set(Resource.DRIVES, reading + copies * forcing);
    set(Resource.WAL, bytes.wal());
    set(Resource.FORCED_SYNCS, forcing);
    set(Resource.ROW_LOCK, Math.min(1 / batch, work.hotRows().hottest()) * lockTime());
    set(Resource.LINK_IN, bytes.received());
    set(Resource.LINK_OUT, bytes.sent() + (copies - 1) * bytes.wal());
  }

  /** A row stays locked from before it is read until its edit is synced. */
  private double lockTime() {
    return work.call().sync() + forcedSync + batch * work.cpu();
  }

  private void set(Resource resource, double demand) {
    demands[resource.ordinal()] = demand;
  }

  double demand(int resource) {
    return demands[resource];
  }

  /** The mean latency of a call whose blocks are all cached. */
  double cached() {
    return roundTrips + sync + forcedSync + processing + transfer;
  }

  /** One figure for its own latency, to add to a wait that is far longer. */
  public double typical() {
    return cached() + missShare * missTime;
  }
}
