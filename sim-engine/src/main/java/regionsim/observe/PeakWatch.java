package regionsim.observe;

import regionsim.clock.Samples;
import regionsim.result.Timeline;

/** The highest values of one server or of all, since they were last cleared. */
public final class PeakWatch {
  private double serverMemStore;
  private int storeFiles;
  private int compactionQueue;
  private double diskBusy;
  private double regionMemStore;

  /** Callers report each value just before it falls. */
  public void memStore(double server, double region) {
    serverMemStore = server > serverMemStore ? server : serverMemStore;
    regionMemStore = region > regionMemStore ? region : regionMemStore;
  }

  public void storeFiles(int count) {
    storeFiles = Math.max(storeFiles, count);
  }

  public void compactionQueue(int length) {
    compactionQueue = Math.max(compactionQueue, length);
  }

  public void diskBusy(double share) {
    diskBusy = share > diskBusy ? share : diskBusy;
  }

  /** Writes out its MemStores, store files and compaction queue, and starts those anew. */
  public void closeWindow(Samples out) {
    out.add(serverMemStore);
    out.add(storeFiles);
    out.add(compactionQueue);
    serverMemStore = 0;
    storeFiles = 0;
    compactionQueue = 0;
  }

  /** Returns the peaks and starts anew. */
  public Timeline.Peaks take() {
    Timeline.Peaks peaks =
        new Timeline.Peaks(serverMemStore, regionMemStore, storeFiles, compactionQueue, diskBusy);
    clear();
    return peaks;
  }

  private void clear() {
    serverMemStore = 0;
    regionMemStore = 0;
    storeFiles = 0;
    compactionQueue = 0;
    diskBusy = 0;
  }
}
