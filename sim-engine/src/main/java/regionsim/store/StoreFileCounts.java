package regionsim.store;

import java.util.Arrays;
import java.util.List;
import regionsim.observe.PeakWatch;

/**
 * The store files on one server, kept as counts so that the fullest store is known without a scan.
 */
public final class StoreFileCounts {
  private final PeakWatch peaks;
  private final Runnable onPressureChange;
  private final Stores[] byFamily;
  private long files;
  private double bytes;
  private double indexAndBloomBytes;

  /** How many stores of one family have each number of files. */
  private static final class Stores {
    final ColumnFamily family;
    int[] withFiles = new int[0];
    int most;

    /** The most files in a store when the pressure was last read. */
    int mostWhenRead;

    Stores(ColumnFamily family) {
      this.family = family;
    }

    int most() {
      while (most > 0 && withFiles[most] == 0) {
        most--;
      }
      return most;
    }
  }

  public StoreFileCounts(PeakWatch peaks, List<ColumnFamily> families, Runnable onPressureChange) {
    this.peaks = peaks;
    this.onPressureChange = onPressureChange;
    byFamily = families.stream().map(Stores::new).toArray(Stores[]::new);
  }

  /** A store has opened on the server. */
  public void add(Store store) {
    Stores stores = byFamily[store.family.index];
    int count = store.fileCount();
    if (count >= stores.withFiles.length) {
      stores.withFiles = Arrays.copyOf(stores.withFiles, 2 * count + 2);
    }
    stores.withFiles[count]++;
    stores.most = Math.max(stores.most, count);
    files += count;
    bytes += store.storedBytes();
    indexAndBloomBytes += store.indexAndBloomBytes();
    peaks.storeFiles(count);
    checkPressure(store.family);
  }

  /** A store has left the server. */
  public void remove(Store store) {
    subtract(store);
    checkPressure(store.family);
  }

  /** A store is about to change its files, and will then be added again. */
  void subtract(Store store) {
    byFamily[store.family.index].withFiles[store.fileCount()]--;
    files -= store.fileCount();
    bytes -= store.storedBytes();
    indexAndBloomBytes -= store.indexAndBloomBytes();
  }

  private void checkPressure(ColumnFamily family) {
    Stores stores = byFamily[family.index];
    if (stores.most() != stores.mostWhenRead) {
      onPressureChange.run();
    }
  }

  public long files() {
    return files;
  }

  public double bytes() {
    return bytes;
  }

  public double indexAndBloomBytes() {
    return Math.max(0, indexAndBloomBytes);
  }

  public int mostInAStore() {
    int most = 0;
    for (Stores stores : byFamily) {
      most = Math.max(most, stores.most());
    }
    return most;
  }

  /** HBase's compaction pressure: 0 up to the minimum of files, and 1 at the blocking count. */
  public double pressure() {
    double pressure = 0;
    for (Stores stores : byFamily) {
      stores.mostWhenRead = stores.most();
      ColumnFamily.Config family = stores.family.config();
      if (stores.mostWhenRead > family.minFiles()) {
        pressure =
            Math.max(
                pressure,
                (double) (stores.mostWhenRead - family.minFiles())
                    / (family.blockingFiles() - family.minFiles()));
      }
    }
    return pressure;
  }
}
