package regionsim.reports.findings;

import static regionsim.settings.CompactionSettings.BLOCKING_FILES;
import static regionsim.settings.CompactionSettings.ENABLED;
import static regionsim.settings.CompactionSettings.MAJOR_PERIOD;
import static regionsim.settings.CompactionSettings.SMALL_THREADS;
import static regionsim.settings.CompactionSettings.THROUGHPUT_HIGHER;
import static regionsim.settings.CompactionSettings.THROUGHPUT_LOWER;
import static regionsim.settings.FlushSettings.FLUSHERS;
import static regionsim.settings.FlushSettings.FLUSH_SIZE;
import static regionsim.settings.FlushSettings.GLOBAL_SIZE;
import static regionsim.settings.FlushSettings.PERIODIC_INTERVAL;
import static regionsim.settings.FlushSettings.PER_CHANGES;
import static regionsim.settings.ReadSettings.BLOCK_CACHE;
import static regionsim.settings.SplitSettings.MAX_FILE_SIZE;

import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import regionsim.imports.history.History;
import regionsim.imports.history.HistoryTotals;
import regionsim.result.FinalRegion;
import regionsim.result.FlushCause;
import regionsim.result.HotRegion;
import regionsim.result.ReadWork;
import regionsim.result.Result;
import regionsim.scenario.ClusterSpec;
import regionsim.scenario.Scenario;
import regionsim.settings.BalancerSettings;
import regionsim.settings.ReadSettings;
import regionsim.settings.SplitSettings;
import regionsim.studies.findings.CompactionLag;
import regionsim.studies.findings.CrowdedHeap;
import regionsim.studies.findings.DisksFill;
import regionsim.studies.findings.FlushWaves;
import regionsim.studies.findings.HotSpot;
import regionsim.studies.findings.MajorsAtPeak;
import regionsim.studies.findings.PinnedWal;
import regionsim.studies.findings.RunFinding;
import regionsim.studies.findings.SmallFlushes;
import regionsim.studies.findings.UncachedIndexes;
import regionsim.studies.text.CauseText;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/**
 * A finding of a run in words.
 *
 * @param related the settings that bear on it, as the run began
 */
public record RunFindingText(
    RunFinding.Kind kind, String title, String evidence, String advice, List<Fact> related) {
  private static final int NAME_LENGTH = 48;

  /** Less than this share of the heap is not worth a word. */
  private static final double SLIGHT_SHARE = 0.01;

  private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT);

  public static List<RunFindingText> of(Result result) {
    return RunFinding.of(result).stream().map(finding -> of(finding, result)).toList();
  }

  private static RunFindingText of(RunFinding finding, Result result) {
    Scenario scenario = result.scenario();
    RelatedSettings settings = new RelatedSettings(scenario, "");
    return switch (finding.kind()) {
      case DISK_FILLS -> disks((DisksFill) finding, result);
      case COMPACTION_BEHIND ->
          lag((CompactionLag) finding, scenario.settings().get(ENABLED), settings);
      case HOT_REGION -> hotRegion((HotSpot) finding, result);
      case HOT_SERVER -> hotServer((HotSpot) finding, settings);
      case MAJORS_AT_PEAK -> majors((MajorsAtPeak) finding, scenario, settings);
      case INDEXES_UNCACHED -> indexes((UncachedIndexes) finding, settings);
      case WAL_PINNED -> wal((PinnedWal) finding, scenario);
      case TOO_MANY_REGIONS -> heap((CrowdedHeap) finding, result, settings);
      case SMALL_FLUSHES ->
          flushes((SmallFlushes) finding, result.summary().writeAmplification(), settings);
      case FLUSH_WAVES -> waves((FlushWaves) finding, "run", settings);
    };
  }

  /** The findings of a real cluster's logs. */
  public static List<RunFindingText> of(History history, HistoryTotals totals) {
    RelatedSettings settings = RelatedSettings.unknown();
    return totals.findings().stream()
        .map(
            finding ->
                switch (finding.kind()) {
                  case COMPACTION_BEHIND -> lag((CompactionLag) finding, true, settings);
                  case HOT_SERVER -> hotServer((HotSpot) finding, settings);
                  case WAL_PINNED ->
                      wal(
                          (PinnedWal) finding,
                          history.families(((PinnedWal) finding).table()),
                          settings);
                  case SMALL_FLUSHES ->
                      flushes((SmallFlushes) finding, totals.writeAmplification(), settings);
                  case FLUSH_WAVES -> waves((FlushWaves) finding, "logs", settings);
                  default -> throw new IllegalStateException("logs cannot show " + finding.kind());
                })
        .toList();
  }

  private static RunFindingText disks(DisksFill fill, Result result) {
    ClusterSpec cluster = result.scenario().cluster();
    return new RunFindingText(
        fill.kind(),
        DiskText.fill(fill, result.scenario()),
        "At the end there was "
            + DiskText.total(result.upkeep().disk())
            + "."
            + (fill.filled()
                ? ""
                : " The day follows the workloads' cycles, growth, TTLs and deletes."),
        "Add capacity or servers, compress, or keep rows for less time with a TTL.",
        List.of(
            new Fact("cluster.hardware.capacity", Units.bytes(cluster.hardware().capacity())),
            new Fact("cluster.hardware.replication", Units.count(cluster.hardware().replication())),
            new Fact("cluster.servers", Units.count(cluster.servers()))));
  }

  private static RunFindingText lag(CompactionLag lag, boolean enabled, RelatedSettings settings) {
    boolean logged = lag.blockingFiles() == CompactionLag.UNKNOWN;
    String evidence = "A store had up to " + Units.count(lag.mostFiles(), "file");
    if (lag.shareOver() > 0) {
      evidence +=
          logged
              ? ", and held up a flush for %s of the time".formatted(Units.percent(lag.shareOver()))
              : ", and one was over the blocking count of %s in %s of the timeline's steps"
                  .formatted(lag.blockingFiles(), Units.percent(lag.shareOver()));
    }
    evidence += logged ? "." : queue(lag);
    if (lag.spikes() > 0) {
      evidence +=
          " Delayed flushes led to "
              + Units.count((double) lag.spikes(), logged ? "stall" : "spike")
              + ".";
    }

    return new RunFindingText(
        lag.kind(),
        lag.longestQueue() > 0 && enabled ? "Compaction cannot keep up" : "Store files pile up",
        evidence,
        enabled
            ? "Flush larger files, raise the throughput limit that a server's compactions share,"
                + " or spread the writes. A higher blocking count lets writes go on, and leaves"
                + " reads more files to look into."
            : "Compaction is switched off.",
        enabled
            ? List.of(
                settings.size(FLUSH_SIZE),
                settings.speed(THROUGHPUT_HIGHER),
                settings.plain(SMALL_THREADS),
                settings.plain(BLOCKING_FILES))
            : List.of(settings.plain(ENABLED)));
  }

  private static String queue(CompactionLag lag) {
    return lag.longestQueue() == 0
        ? ". No compaction had to wait for a thread."
        : ". A server had up to %s waiting%s."
            .formatted(
                Units.count(lag.longestQueue(), "compaction"),
                lag.queueGrows() ? ", and the queue grew through the run" : "");
  }

  private static RunFindingText indexes(UncachedIndexes found, RelatedSettings settings) {
    ReadWork work = found.work();
    return new RunFindingText(
        found.kind(),
        "Indexes and bloom filters do not stay in the cache",
        "A server has up to %s of them for %s. Each request of %s missed %s of their blocks, and read %s blocks from the drives in all."
            .formatted(
                Units.bytes(work.indexBytes()),
                Words.brief(work.table(), NAME_LENGTH),
                Words.brief(found.read(), NAME_LENGTH),
                Units.amount(work.indexMisses()),
                Units.amount(work.driveReads())),
        "Keep less data on each server, or give the block cache more heap and move data blocks to a"
            + " BucketCache. Larger blocks shrink the index, and fewer, wider rows the bloom filters.",
        List.of(
            settings.heap(),
            settings.plain(ReadSettings.BLOCK_CACHE),
            settings.size(ReadSettings.BUCKET_SIZE)));
  }

  private static RunFindingText hotServer(HotSpot hot, RelatedSettings settings) {
    return new RunFindingText(
        hot.kind(),
        "Writes fall unevenly on the servers",
        shares(hot),
        (hot.moves()
                ? "Keys that rise with time need a hash or a bucket before them."
                : "Pre-split so that every server has several busy regions from the start.")
            + " The command 'regionsim keys' checks a rowkey against its splits.",
        List.of(
            settings.plain(SplitSettings.POLICY),
            settings.size(MAX_FILE_SIZE),
            settings.time(BalancerSettings.PERIOD)));
  }

  private static RunFindingText hotRegion(HotSpot hot, Result result) {
    HotRegion hottest = hot.regions().get(0);
    FinalRegion region = hottest.region();
    return new RunFindingText(
        hot.kind(),
        hot.regions().size() == 1 ? "One region is hot" : "Several regions are hot",
        "The hottest region (%s) took %s writes a second, %s of all since it was made. %s"
            .formatted(
                CauseText.place(
                    region.server(), region.table(), region.range().start(), NAME_LENGTH),
                Units.amount(hottest.writeRate()),
                Units.percent(HotSpot.shareOf(hottest, result)),
                shares(hot)),
        "A region lives on one server, so more servers do not cool it. Split where the keys fall;"
            + " if they rise with time, put a hash or a bucket first in the rowkey.",
        RelatedSettings.layout(result.scenario(), region.table()));
  }

  private static String shares(HotSpot hot) {
    String moves = " The hot spot moves: over the run no server took more than %s.";
    return "The busiest server of the moment took %s of the writes, where an even share is %s."
            .formatted(Units.percent(hot.busiest()), Units.percent(hot.even()))
        + (hot.moves() ? moves.formatted(Units.percent(hot.overall())) : "");
  }

  private static RunFindingText majors(
      MajorsAtPeak majors, Scenario scenario, RelatedSettings settings) {
    MajorsAtPeak.Moment worst = majors.worst();
    return new RunFindingText(
        majors.kind(),
        "Major compactions run at peak hours",
        ("Major compactions moved %s of their bytes while the load was over %s of its day's"
                + " highest: up to %s/s at %s (%s into the run), against %s requests/s."
                + " At %s the load is %s/s.")
            .formatted(
                Units.percent(majors.share()),
                Units.percent(MajorsAtPeak.PEAK),
                Units.bytes(worst.majors()),
                CLOCK.format(scenario.start().plusSeconds((long) worst.time())),
                Units.duration(worst.time()),
                Units.amount(worst.load()),
                CLOCK.format(scenario.start().plusSeconds((long) majors.quiet().time())),
                Units.amount(majors.quiet().load())),
        "Set the period to 0, and run major_compact in quiet hours with a window. HBase's"
            + " off-peak hours schedule nothing.",
        List.of(settings.time(MAJOR_PERIOD), settings.speed(THROUGHPUT_LOWER)));
  }

  private static RunFindingText wal(PinnedWal wal, Scenario scenario) {
    return wal(
        wal,
        scenario.table(wal.table()).families().size(),
        new RelatedSettings(scenario, wal.table()));
  }

  private static RunFindingText wal(PinnedWal wal, long families, RelatedSettings settings) {
    String table = Words.brief(wal.table(), NAME_LENGTH);
    return new RunFindingText(
        wal.kind(),
        families > 1
            ? "Family " + table + ":" + Words.brief(wal.family(), 24) + " pins the WAL"
            : "Table " + table + " pins the WAL",
        ("Its unflushed edits kept the oldest WAL files until their limit forced it to flush: %s"
                + " of %s on average, where other flushes wrote %s.")
            .formatted(
                Units.count((double) wal.files(), "file"),
                Units.bytes(wal.meanBytes()),
                Units.bytes(wal.otherMeanBytes())),
        "A crash must split every WAL file that is kept. Flush this table by age sooner, or"
            + " lower the limit.",
        List.of(settings.time(PERIODIC_INTERVAL), settings.maxLogs()));
  }

  private static RunFindingText heap(CrowdedHeap heap, Result result, RelatedSettings settings) {
    return new RunFindingText(
        heap.kind(),
        "Too many regions for the heap",
        ("About %s on each server took writes at the end. They share %s of MemStore, which"
                    + " is %s each, and holds %s at the flush size. %s")
                .formatted(
                    Units.count(heap.regions() / heap.servers(), "region"),
                    Units.bytes(heap.room()),
                    Units.bytes(heap.room() * heap.servers() / heap.regions()),
                    Units.count(heap.fitting()),
                    heap.forcedFiles() > 0
                        ? "That limit forced flushes of "
                            + Units.count((double) heap.forcedFiles(), "file")
                            + "."
                        : "This load did not reach that limit.")
            + chunks(heap, result.scenario()),
        "Use fewer and larger regions, or add heap or servers. Each region also lengthens the"
            + " outage after a crash, which a crash action shows.",
        List.of(
            settings.heap(),
            settings.plain(GLOBAL_SIZE),
            settings.size(FLUSH_SIZE),
            settings.size(MAX_FILE_SIZE)));
  }

  private static String chunks(CrowdedHeap heap, Scenario scenario) {
    double size = (double) scenario.cluster().heap();
    double limits = scenario.settings().get(GLOBAL_SIZE) + scenario.settings().get(BLOCK_CACHE);
    return heap.unused() < SLIGHT_SHARE * size
        ? ""
        : (" Their stores hold at least %s in MSLAB chunks, of which %s is empty and outside every"
                + " limit. With full MemStores and a full block cache, that makes %s of the heap."
                + " The long collections of so full a heap are not in these figures.")
            .formatted(
                Units.bytes(heap.chunks()),
                Units.bytes(heap.unused()),
                Units.percent(limits + heap.unused() / size));
  }

  private static RunFindingText waves(FlushWaves waves, String source, RelatedSettings settings) {
    FlushWaves.Wave wave = waves.largest();
    return new RunFindingText(
        waves.kind(),
        "Flushes come in waves",
        ("Regions that fill alike reach the flush size together. %s had %s; the largest began %s"
                + " into the %s, when %s flushed %s in %s.")
            .formatted(
                wave.server(),
                Units.count(waves.waves(), "wave"),
                Units.duration(wave.start()),
                source,
                Units.count((double) wave.regions(), "region"),
                Units.bytes(wave.bytes()),
                Units.duration(wave.seconds())),
        "Their compactions come together too, and real servers show a dip at each wave that can be"
            + " deeper than here. To set the regions apart, flush each once at a different time."
            + " A table with 'existing' data starts that way.",
        List.of(settings.size(FLUSH_SIZE), settings.plain(FLUSHERS)));
  }

  private static RunFindingText flushes(
      SmallFlushes small, double amplification, RelatedSettings settings) {
    FlushCause cause = small.early().get(0).cause();
    Fact size = settings.size(FLUSH_SIZE);
    return new RunFindingText(
        small.kind(),
        "Small flushes, forced by " + why(cause),
        "Of %s, %s. %s Write amplification was %s."
            .formatted(
                Units.count((double) small.files(), "flushed file"),
                Words.listed(small.early().stream().map(RunFindingText::part).toList()),
                small.full().files() > 0
                    ? "Those that reached the flush size had "
                        + Units.bytes(small.full().meanBytes())
                        + "."
                    : "None was due to the flush size.",
                Units.number(amplification)),
        switch (cause) {
          case GLOBAL ->
              "A larger flush size will not help. Have fewer regions on a server, or more MemStore.";
          case WAL ->
              "Allow more WAL files, at the price of a longer recovery, or have fewer regions on a"
                  + " server.";
          default ->
              "Regions fill so slowly that a larger flush size changes nothing. That is harmless"
                  + " while compaction keeps up; fewer regions would give larger files.";
        },
        switch (cause) {
          case GLOBAL -> List.of(settings.heap(), settings.plain(GLOBAL_SIZE), size);
          case WAL -> List.of(settings.maxLogs(), size);
          default -> List.of(settings.time(PERIODIC_INTERVAL), settings.plain(PER_CHANGES), size);
        });
  }

  private static String part(SmallFlushes.Group group) {
    return "%s came from %s (%s on average)"
        .formatted(
            Units.count((double) group.files()),
            why(group.cause()),
            Units.bytes(group.meanBytes()));
  }

  private static String why(FlushCause cause) {
    return switch (cause) {
      case GLOBAL -> "the server's MemStore limit";
      case WAL -> "the limit on WAL files";
      default -> "the periodic flusher";
    };
  }
}
