package regionsim.imports.logs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static regionsim.imports.logs.Log.FLUSHER;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import regionsim.imports.history.HardwareFit;
import regionsim.imports.history.History;
import regionsim.imports.logs.Log.Name;
import regionsim.keys.RowKey;
import regionsim.result.Event;
import regionsim.result.Event.Kind;

class EventsTest {
  private static final Name A = new Name("", 1);
  private static final Name B = new Name("m,\\x00", 1);
  private static final double MB = 1 << 20;

  private final Log log = new Log("rs1");
  @TempDir private Path folder;

  private History read(Log... logs) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Log one : logs) {
      files.add(one.save(folder));
    }
    History history = RegionServerLogs.read(files, Log.ZERO, null);
    assertThat(history.unreadable()).isZero();
    return history;
  }

  @Test
  void flushHasAnEventForEachFileAndLearnsItsKeyLater() throws IOException {
    log.flush(1, 3, FLUSHER, B, "d", "h").flush(4, 5, FLUSHER, A, "d").close(6, 7, B);
    RowKey key = RowKey.parse("m,\\x00");
    assertThat(read(log).events())
        .containsExactly(
            new Event(1, Kind.FLUSH, "rs1", "shop:orders", key, "d", "size", 2, -1, 4 * MB, 3 * MB),
            new Event(1, Kind.FLUSH, "rs1", "shop:orders", key, "h", "size", 2, -1, 4 * MB, 3 * MB),
            new Event(
                4,
                Kind.FLUSH,
                "rs1",
                "shop:orders",
                RowKey.utf8("<" + A.encoded() + ">"),
                "d",
                "size",
                1,
                -1,
                4 * MB,
                3 * MB));
  }

  @Test
  void causesComeFromEarlierLinesAndThreads() throws IOException {
    String periodic =
        "MemstoreFlusherChore requesting flush of "
            + A.full()
            + " because d has an old edit after random delay 5000 ms";
    log.line(
            0,
            FLUSHER,
            "MemStoreFlusher",
            "Flush of region " + A.full() + " due to global heap pressure. Flush type=X")
        .flush(0, 1, FLUSHER, A, "d")
        .line(
            2,
            "roller",
            "AbstractFSWAL",
            "Too many WALs; count=33, max=32; forcing (partial) flush of 2 region(s): "
                + A.encoded()
                + "[d,h],"
                + B.encoded()
                + "[d]")
        .flush(2, 3, FLUSHER, A, "d")
        .flush(3, 4, FLUSHER, B, "d")
        .line(10, "chore", "HRegionServer", periodic)
        .flush(15, 16, FLUSHER, A, "d")
        .line(20, "chore", "HRegionServer", periodic)
        .flush(21, 22, FLUSHER, A, "d")
        .flush(30, 31, FLUSHER, A, "d")
        .flush(40, 41, "RS_FLUSH_OPERATIONS-regionserver/rs1:16020-0", A, "d")
        .flush(50, 51, Log.CLOSER, A, "d");
    assertThat(read(log).events())
        .extracting(Event::cause)
        .containsExactly("global", "wal", "wal", "periodic", "size", "size", "manual", "close");
  }

  @Test
  void compactionsOfOneStoreOverlapAndOneBeganBeforeTheLog() throws IOException {
    log.startCompaction(100, "long", A, "1.5 G")
        .startCompaction(101, "short", A, "9 M")
        .endCompaction(103.5, "short", A, "compaction of 3", "8,5 M", "2sec")
        .endCompaction(150, "other", B, "compaction of 4", "1 K", "2mins, 0sec")
        .endCompaction(3835.25, "long", A, "major compaction of 8", "1.0 G", "1hrs, 2mins, 15sec");
    assertThat(read(log).events())
        .extracting(
            Event::time,
            Event::kind,
            Event::duration,
            Event::filesIn,
            Event::bytesIn,
            Event::bytesOut)
        .containsExactly(
            tuple(30.0, Kind.MINOR_COMPACTION, 120.0, 4, -1.0, 1024.0),
            tuple(100.0, Kind.MAJOR_COMPACTION, 3735.25, 8, 1536 * MB, 1024 * MB),
            tuple(101.0, Kind.MINOR_COMPACTION, 2.5, 3, 9 * MB, 8.5 * MB));
  }

  @Test
  void delayEndsAsItsFlushStartsAndStallAsItEnds() throws IOException {
    log.line(
            1,
            FLUSHER,
            "MemStoreFlusher",
            A.encoded() + " has too many store files(17); delaying flush up to 90000 ms")
        .refuse(5, A)
        .refuse(6, A)
        .flush(10, 12, FLUSHER, A, "d")
        .refuse(12.001, A)
        .line(
            20,
            "h1",
            "MemStoreFlusher",
            "Blocking updates: global memstore heapsize 4.0 G is >= blocking 4.0 G")
        .line(
            21,
            "h2",
            "MemStoreFlusher",
            "Blocking updates: global memstore heapsize 4.0 G is >= blocking 4.0 G")
        .line(27, "h1", "MemStoreFlusher", "Unblocking updates for server rs1,16020,1")
        .line(27, "h2", "MemStoreFlusher", "Memstore is above high water mark and block 6000 ms")
        .line(27, "h2", "MemStoreFlusher", "Unblocking updates for server rs1,16020,1")
        .refuse(30, A)
        .line(34, "stats", "LruBlockCache", "totalSize=1 MB");
    History history = read(log);
    assertThat(history.all(Kind.FLUSH_DELAY, Kind.STALL))
        .extracting(Event::time, Event::cause, Event::duration)
        .containsExactly(
            tuple(1.0, "", 9.0),
            tuple(5.0, "memstore", 7.0),
            tuple(20.0, "global", 7.0),
            tuple(30.0, "memstore", 4.0));
    assertThat(history.gauges().blockLimit()).isEqualTo(512 * MB);
    assertThat(history.notes()).anyMatch(note -> note.contains("ends during a stall"));
  }

  @Test
  void moveNeedsBothServers() throws IOException {
    log.close(1, 1.25, A);
    History alone = read(log);
    assertThat(alone.events()).isEmpty();
    assertThat(alone.notes())
        .anyMatch(note -> note.contains("did not open again in these logs: 1"));
    assertThat(read(new Log("rs2").open(3, A), log).events())
        .extracting(Event::time, Event::kind, Event::server, Event::duration)
        .containsExactly(tuple(1.0, Kind.MOVE, "rs1", 2.0));
  }

  @Test
  void moveToAServerWhoseClockIsBehindHasNoDuration() throws IOException {
    History history = read(log.close(5, 6, A), new Log("rs2").open(4, A));
    assertThat(history.events())
        .extracting(Event::kind, Event::duration)
        .containsExactly(tuple(Kind.MOVE, -1.0));
    assertThat(history.regions()).extracting(History.OpenRegion::server).containsExactly("rs2");
  }

  @Test
  void splitsAndMergesAreToldFromTruncation() throws IOException {
    Name low = new Name("", 2);
    Name high = new Name("g", 2);
    log.close(1, 1.25, A).open(2, low);
    Log other = new Log("rs2").open(2.5, high).close(100, 101, high);
    log.close(100, 101, low).open(103, new Name("", 3));
    log.close(200, 201, new Name("", 3)).close(201, 202, B);
    log.open(210, new Name("", 4)).open(210, new Name(B.start(), 4));
    History history = read(log, other);
    assertThat(history.events())
        .extracting(Event::time, Event::kind, Event::duration)
        .containsExactly(tuple(1.0, Kind.SPLIT, 1.5), tuple(100.0, Kind.MERGE, 3.0));
    assertThat(history.hardware().regionOpen().value()).hasValue(1.25);
    assertThat(history.gauges().regions())
        .extracting(History.Reading::value)
        .startsWith(2.0, 3.0, 2.0);
  }

  @Test
  void readsTheWordingOfEarlyVersions() throws IOException {
    String done =
        " of "
            + A.encoded()
            + " into a(size=1 M), b(size=2 M), total size for store is 3 M. This selection was in queue for 0sec, and took 1sec to execute.";
    log.line(1, FLUSHER, "HRegion", "Flushing 1/1 column families, dataSize=1 MB heapSize=2 MB")
        .line(2, "c", "HRegion", "Starting compaction of d in " + A.full())
        .line(3.5, "c", "HStore", "Completed compaction of 5 (all) file(s) in d" + done)
        .line(
            4,
            "h",
            "HStore",
            "Successfully loaded store file /in/d/f into store d (new location: "
                + A.folder()
                + "/d/f_SeqId_4_)")
        .line(5, "h", "RSRpcServices", "Close " + B.encoded() + ", moving to rs2,16020,1")
        .line(6, Log.CLOSER, "HRegion", "Closed " + B.full());
    History history = read(log);
    assertThat(history.events())
        .extracting(Event::kind, Event::family, Event::duration, Event::bytesOut)
        .containsExactly(
            tuple(Kind.MINOR_COMPACTION, "d", 1.5, 3 * MB),
            tuple(Kind.BULK_LOAD, "d", 0.0, -1.0),
            tuple(Kind.MOVE, "", -1.0, -1.0));
    assertThat(history.regions())
        .extracting(History.OpenRegion::files, History.OpenRegion::bytes)
        .containsExactly(tuple(3, -1.0));
    assertThat(history.notes()).anyMatch(note -> note.contains("stalls of regions are missing"));
  }

  /** The flush makes 3MB of 4MB, so a compaction that writes 3GB in 40 s has merged 4GB. */
  @Test
  void speedsAreOfRawBytes() throws IOException {
    log.flush(0, 1, "MemStoreFlusher.0", A, "d");
    for (int i = 1; i <= 6; i++) {
      log.startCompaction(100 * i, "c", A, "3.0 G")
          .endCompaction(100 * i + 40, "c", A, "compaction of 3", "3.0 G", "40sec");
    }
    assertThat(read(log).hardware().compaction().value().orElseThrow() / (1 << 20))
        .isBetween(102.0, 103.0);
  }

  @Test
  void throttledCompactionsGiveNoSpeed() throws IOException {
    for (int i = 0; i < 6; i++) {
      log.startCompaction(100 * i, "c", A, "1.0 G")
          .line(
              100 * i + 20,
              "c",
              "PressureAwareThroughputController",
              A.encoded()
                  + "#d#compaction#1 average throughput is 50.00 MB/second, slept 9 time(s) and total slept time is 9 ms.")
          .endCompaction(100 * i + 20, "c", A, "compaction of 3", "1.0 G", "20sec");
    }
    HardwareFit fit = read(log).hardware();
    assertThat(fit.compaction().value()).isEmpty();
    assertThat(fit.throttled()).isEqualTo(6);
  }
}
