package regionsim.fs;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Clock;
import regionsim.clock.Task;
import regionsim.env.Environment;
import regionsim.observe.CausalChain;
import regionsim.observe.Location;
import regionsim.observe.Origin;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.scenario.Hardware;

/**
 * A server's drives, with its DataNode and Linux's page cache above them. Writes end in memory and
 * reach the drives by write-back, which shares them with random reads and with the streams that
 * compactions read. Other servers' replicas arrive at their mean rate of the last minute.
 */
public final class Disk {
  /** Streams get this share of the drives' time, however many random reads there are. */
  private static final double LEAST_STREAM_SHARE = 0.05;

  /** Write-back gets every other turn, so it takes at most this share from random reads. */
  private static final double MOST_WRITE_BACK_SHARE = 0.5;

  /** Requests keep this share of the processors and of the link, whatever else wants them. */
  private static final double REQUESTS_SHARE = 0.5;

  /** Jobs keep this share of the link. */
  private static final double JOBS_SHARE = 0.1;

  /** Jobs keep this share of the processors, as their few threads compete with many handlers. */
  private static final double JOBS_CORES = 1 / 3.0;

  /** Requests follow the drives only to within this share, so a smaller excess is no overload. */
  private static final double SLACK = 0.02;

  /** A WAL that takes this share of its limit is taken to want more. */
  private static final double NEARLY_ALL = 0.9;

  /** Random reads that take this share of the drives' time notice any change of the streams. */
  private static final double BUSY_READING = 0.25;

  public final OutgoingReplicas outgoing = new OutgoingReplicas();
  public final PageCache pageCache;
  public final ForeignLoad foreign;
  private final Clock clock;
  private final Hardware hardware;
  private final Drives drives;
  private final DirtyPages dirty;
  private final FileSystem fileSystem;
  private final Location location;
  private final List<FileWrite> writes = new ArrayList<>();
  private final Task replan;
  private final Runnable onPlanned;
  private final DiskTraffic traffic = new DiskTraffic();
  private double accountedUntil;
  private boolean watched;

  // The share of the drives' time that streams leave unused, and extremes since the leeway was
  // read.
  private double room = 1;
  private double leastRoom = 1;
  private double mostRandomUse;

  private Foreground foreground = new Foreground(0, 0, 0, 0, 0, 0);

  private double streamShare = 1;

  // The present plan.
  private double writerLimit = Double.POSITIVE_INFINITY;
  private double inflow;
  private double writeBack;
  private double streamUse;
  private double fileRate;
  private double jobCores;
  private @Nullable Origin heaviest;
  private SyncStalls ownStalls = SyncStalls.NONE;

  /**
   * What a server's requests ask each second.
   *
   * @param use the share of the drives' time that their random operations take
   * @param sent bytes that leave over the link
   */
  public record Foreground(
      double walBytes,
      double use,
      double operations,
      double readBytes,
      double sent,
      double cores) {}

  /** {@code onPlanned} is run whenever conditions may have changed that requests could notice. */
  public Disk(Environment env, FileSystem fileSystem, Location location, Runnable onPlanned) {
    this.location = location;
    this.fileSystem = fileSystem;
    this.onPlanned = onPlanned;
    clock = env.clock();
    hardware = env.hardware();
    drives = new Drives(hardware);
    accountedUntil = env.now();
    replan = clock.task(this::replan);
    foreign = new ForeignLoad(clock, replan);
    dirty = new DirtyPages(clock, env.scenario().cluster().memory(), replan::request);
    pageCache = new PageCache(clock, env.scenario().cluster().memory());
  }

  void add(FileWrite write) {
    writes.add(write);
    replan.request();
  }

  void remove(FileWrite write) {
    writes.remove(write);
    replan.request();
  }

  public void stopWrites() {
    writes.forEach(FileWrite::kill);
    writes.clear();
    replan.request();
  }

  void replanSoon() {
    replan.request();
  }

  public void setForeground(Foreground asked) {
    if (!asked.equals(foreground)) {
      account();
      foreground = asked;
      streamShare = Math.max(LEAST_STREAM_SHARE, 1 - asked.use());
      mostRandomUse = Math.max(mostRandomUse, asked.use());
      traffic.setForeground(asked.walBytes(), asked.readBytes());
      replan.request();
    }
  }

  /** Says whether requests could notice background work that stalls no sync. */
  public void setWatched(boolean value) {
    watched = value;
  }

  public DiskConditions conditions() {
    double operations = foreground.operations();
    double writing = drives.use(0, writeBack, Double.POSITIVE_INFINITY);
    double streams = writes.size() + (dirty.isSaturating() ? 1 : 0) + copies(foreign.fileRate());
    double busy = operations > 0 ? Math.min(1, streamUse / streamShare) : streamUse;
    double link = hardware.network();
    double sent = fileRate * (fileSystem.copies() - 1) + foreign.reads();
    return new DiskConditions(
        writerLimit,
        1
            - (dirty.isCatchingUp()
                ? MOST_WRITE_BACK_SHARE
                : Math.min(MOST_WRITE_BACK_SHARE, writing)),
        drives.waitBehind(streams, busy),
        streamUse,
        Math.max(REQUESTS_SHARE * hardware.cores(), hardware.cores() - jobCores),
        Math.max(REQUESTS_SHARE * link, link - foreign.writes()),
        Math.max(REQUESTS_SHARE * link, link - sent),
        ownStalls.plus(foreign.stalls(), 1),
        origin());
  }

  /** The share of the time since the last call for which the drives were busy. */
  public double takeBusyShare() {
    account();
    return traffic.takeBusyShare();
  }

  /** The bytes since the last call, by {@link DiskTraffic.Kind}. */
  public double[] takeBytes() {
    account();
    return traffic.takeBytes();
  }

  /**
   * By how many bytes a second other servers' replicas could have differed, all the time since the
   * last call, with no change that a job or a request would notice.
   */
  public double takeLeeway() {
    double share = leastRoom;
    if (mostRandomUse > 0) {
      double reads = mostRandomUse > BUSY_READING ? 0 : drives.unnoticedByReads(hardware.put());
      share = Math.min(share, reads);
    }
    double ofDrives = (share > SLACK ? share : SLACK) / drives.mostUsePerByte();
    double link = hardware.network();
    double ofLink = REQUESTS_SHARE * link - foreground.sent() - foreign.writes();
    ofLink = ofLink > SLACK * link ? ofLink : SLACK * link;
    leastRoom = room;
    mostRandomUse = foreground.use();
    return ofDrives < ofLink ? ofDrives : ofLink;
  }

  private void account() {
    double seconds = clock.now() - accountedUntil;
    if (seconds > 0) {
      traffic.pass(seconds);
      accountedUntil = clock.now();
    }
  }

  private void replan() {
    account();
    double reads = 0;
    double written = 0;
    double cores = 0;
    for (int i = 0; i < writes.size(); i++) {
      FileWrite write = writes.get(i);
      write.followController();
      reads += write.readDemand();
      written += write.writeDemand();
      cores += write.coreDemand();
    }
    double jobScale = jobScale(cores, written);
    reads = reads * jobScale + foreign.reads();
    double wanted = foreground.walBytes() + foreign.writes() + written * jobScale;
    double use = drives.use(reads, wanted, foreground.operations());
    room = dirty.state() == DirtyPages.State.KEEPING_UP ? streamShare + SLACK - use : 0;
    leastRoom = room < leastRoom ? room : leastRoom;
    dirty.advance(use <= streamShare + SLACK, wanted, foreground.walBytes() + foreign.walRate());
    if (dirty.state() == DirtyPages.State.KEEPING_UP) {
      writerLimit = Double.POSITIVE_INFINITY;
      writeBack = dirty.earlierInflow();
      streamUse = writeBack == wanted ? use : drives.use(reads, writeBack, foreground.operations());
      pace(jobScale, 1);
      ownStalls = foreground.use() > 0 && writeBack > 0 ? burstStalls() : SyncStalls.NONE;
    } else {
      contend(jobScale);
    }
    pageCache.setInflow(inflow);
    outgoing.setRates(clock.now(), foreground.walBytes(), fileRate, heaviest, ownStalls);
    if (watched || ownStalls.share() > 0 || foreign.stalls().share() > 0) {
      onPlanned.run();
    }
  }

  /** The share of their demand that the processors and the link allow the jobs. */
  private double jobScale(double cores, double written) {
    double link = hardware.network();
    double sent = written * (fileSystem.copies() - 1);
    if (cores <= JOBS_CORES * hardware.cores() && sent <= JOBS_SHARE * link) {
      return 1;
    }
    double linkRoom = Math.max(JOBS_SHARE * link, link - foreground.sent() - foreign.reads());
    double coreRoom =
        Math.max(JOBS_CORES * hardware.cores(), hardware.cores() - foreground.cores());
    return cores <= coreRoom && sent <= linkRoom ? 1 : Math.min(coreRoom / cores, linkRoom / sent);
  }

  /** Plans for drives that cannot do all that is asked, or have yet to catch up. */
  private void contend(double jobScale) {
    StreamShares.Demand demand =
        new StreamShares.Demand(
            drives,
            streamShare,
            foreground.operations(),
            writes,
            jobScale,
            foreign.reads(),
            foreign.writes(),
            fileSystem.copies(),
            drives.readsByTurns(streamShare));
    double wal = foreground.walBytes();
    boolean walHeld = wal >= NEARLY_ALL * writerLimit;
    StreamShares shares =
        switch (dirty.state()) {
          case KEEPING_UP, ABSORBING -> StreamShares.absorbing(demand, dirty.earlierInflow());
          case BEHIND -> StreamShares.behind(demand, dirty.hasBacklog(), wal);
          case THROTTLED ->
              StreamShares.throttled(demand, walHeld ? Double.POSITIVE_INFINITY : wal);
        };
    writerLimit = shares.writerLimit();
    writeBack = shares.writeBack();
    double reads = demand.reads(shares.readScale(), writerLimit);
    streamUse = Math.min(streamShare, drives.use(reads, writeBack, foreground.operations()));
    pace(jobScale, shares.readScale());
    // A WAL that is held back makes up at once for whatever room there is.
    boolean even = Math.abs(inflow - writeBack) < 1e-6 * inflow;
    dirty.setGrowth(even || (walHeld && Double.isFinite(writerLimit)) ? 0 : inflow - writeBack);
    dirty.blame(even || inflow > writeBack ? origin() : null);
    ownStalls = SyncStalls.NONE;
    if (dirty.isSaturating()) {
      ownStalls = stallsAt(writeBack, stallOrigin());
    }
  }

  private SyncStalls stallsAt(double speed, Origin origin) {
    double files = writes.size() + copies(foreign.fileRate());
    double wals =
        SyncStalls.streams(fileSystem.copies(), foreground.walBytes() + foreign.walRate());
    return SyncStalls.of(files + wals, drives.count, speed, origin);
  }

  /**
   * Write-back comes in bursts, each of which saturates its drive for a while. They stall syncs
   * noticeably only where random reads slow them down.
   */
  private SyncStalls burstStalls() {
    double share = Math.max(MOST_WRITE_BACK_SHARE, streamShare);
    double speed = drives.burstSpeed(share, foreground.operations());
    Origin origin = origin();
    return origin == null || !drives.movesHeads()
        ? SyncStalls.NONE
        : SyncStalls.NONE.plus(stallsAt(speed, origin), Math.min(1, writeBack / speed));
  }

  private void pace(double jobScale, double readScale) {
    double use = foreground.use() + streamUse;
    use = use < 1 ? use : 1;
    traffic.plan(use);
    fileRate = 0;
    jobCores = 0;
    heaviest = null;
    double most = 0;
    for (int i = 0; i < writes.size(); i++) {
      FileWrite write = writes.get(i);
      double scale = StreamShares.scale(write, jobScale, readScale, writerLimit);
      write.pace(scale);
      write.noteDiskUse(use, writes.size());
      double rate = (write.readDemand() + write.writeDemand()) * scale;
      traffic.addJob(write.origin, rate);
      fileRate += write.writeDemand() * scale;
      jobCores += write.coreDemand() * scale;
      heaviest = rate > most ? write.origin : heaviest;
      most = rate > most ? rate : most;
    }
    double wal = foreground.walBytes();
    inflow = (wal < writerLimit ? wal : writerLimit) + foreign.writes() + fileRate;
  }

  /** How many streams bring so many bytes a second from other servers. */
  private double copies(double rate) {
    return rate / hardware.compaction();
  }

  /** The largest stream's origin. WALs are steady, so they are to blame only when far larger. */
  private @Nullable Origin origin() {
    double jobs = Math.max(fileRate, foreign.fileRate());
    if (jobs < (foreground.walBytes() + foreign.walRate()) / 4) {
      return location.origin(Cause.WAL, clock.now(), CausalChain.NONE);
    }
    return jobs == fileRate ? heaviest : foreign.origin();
  }

  /** Write-back can outlast the job that caused it. */
  private Origin stallOrigin() {
    Origin job = dirty.origin();
    Origin cause = job != null ? job : location.origin(Cause.WAL, clock.now(), CausalChain.NONE);
    Link pages = dirty.link();
    CausalChain story =
        () -> Stream.concat(cause.story().links().stream(), Stream.of(pages)).toList();
    return new Origin(cause.cause(), cause.place(), cause.since(), story);
  }
}
