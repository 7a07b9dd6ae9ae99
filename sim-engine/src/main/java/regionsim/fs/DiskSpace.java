package regionsim.fs;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntSupplier;
import regionsim.clock.Chore;
import regionsim.clock.Clock;
import regionsim.scenario.Scenario;
import regionsim.settings.CompactionSettings;
import regionsim.settings.MasterSettings;
import regionsim.settings.Settings;

/**
 * The space that one copy of a server's files and WALs takes. A file takes its space from when its
 * writing begins until it is deleted. The delays are those of CompactedHFilesDischarger,
 * CatalogJanitor and HFileCleaner.
 */
public final class DiskSpace implements FileSystem {
  private final Clock clock;
  private final IntSupplier copies;
  private final Chore discharger;
  private final Chore janitor;
  private final Chore cleaner;
  private final double archiveTtl;

  // Those of parent regions wait for one more chore, and each queue is in order of time.
  private final Deque<Deletion> archived = new ArrayDeque<>();
  private final Deque<Deletion> ofParents = new ArrayDeque<>();

  private double files;
  private double wals;
  private double peak;
  private double nextDeletion = Double.POSITIVE_INFINITY;

  /** The deletion of the files that the discharger's next tick archives. */
  private Deletion batch = new Deletion(0);

  private double batchCloses = Double.NEGATIVE_INFINITY;

  private static final class Deletion {
    final double time;
    double bytes;

    Deletion(double time) {
      this.time = time;
    }
  }

  public DiskSpace(Clock clock, Scenario scenario, IntSupplier copies) {
    this.clock = clock;
    this.copies = copies;
    Settings settings = scenario.settings();
    double start = -scenario.cluster().uptime();
    discharger = new Chore(start, settings.get(CompactionSettings.DISCHARGER_PERIOD));
    janitor = new Chore(start, settings.get(MasterSettings.JANITOR_PERIOD));
    cleaner = new Chore(start, settings.get(MasterSettings.CLEANER_PERIOD));
    archiveTtl = settings.get(MasterSettings.HFILE_TTL);
  }

  @Override
  public int copies() {
    return copies.getAsInt();
  }

  public double wals() {
    return wals;
  }

  public void setWals(double bytes) {
    wals = bytes;
    notePeak();
  }

  @Override
  public void create(long length) {
    files += (double) length;
    notePeak();
  }

  @Override
  public void delete(long length) {
    files -= (double) length;
  }

  @Override
  public void archive(long length, boolean ofParentRegion) {
    if (clock.now() >= batchCloses) {
      batchCloses = discharger.tickAfter(clock.now());
      batch = deletedAfter(batchCloses, archived);
    }
    Deletion deletion =
        ofParentRegion ? deletedAfter(janitor.tickAfter(batchCloses), ofParents) : batch;
    deletion.bytes += (double) length;
  }

  /** It can be negative, as a file counts where it is made and where it is deleted. */
  public double used() {
    if (nextDeletion <= clock.now()) {
      nextDeletion = Math.min(deleteDue(archived), deleteDue(ofParents));
    }
    return files + wals;
  }

  /** The most space that was in use since the last call. */
  public double takePeak() {
    double most = Math.max(peak, used());
    peak = used();
    return most;
  }

  /** Returns when the queue's next deletion is due. */
  private double deleteDue(Deque<Deletion> queue) {
    while (!queue.isEmpty() && queue.getFirst().time <= clock.now()) {
      files -= queue.removeFirst().bytes;
    }
    return queue.isEmpty() ? Double.POSITIVE_INFINITY : queue.getFirst().time;
  }

  private Deletion deletedAfter(double archivedAt, Deque<Deletion> queue) {
    if (queue.isEmpty() || queue.getLast().time <= archivedAt + archiveTtl) {
      queue.addLast(new Deletion(cleaner.tickAfter(archivedAt + archiveTtl)));
      nextDeletion = Math.min(nextDeletion, queue.getLast().time);
    }
    return queue.getLast();
  }

  private void notePeak() {
    double used = used();
    peak = used > peak ? used : peak;
  }
}
