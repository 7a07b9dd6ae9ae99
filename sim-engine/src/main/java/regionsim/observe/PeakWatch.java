package regionsim.observe;

import regionsim.result.Timeline;

/** The highest values since the last row of the timeline. Each is told just before it falls. */
public final class PeakWatch {
  private double serverMemStore;
  private double regionMemStore;
  private int storeFiles;
  private int compactionQueue;
  private double diskBusy;

  public void memStore(double server, double region) {
    serverMemStore = Math.max(serverMemStore, server);
    regionMemStore = Math.max(regionMemStore, region);
  }

  public void storeFiles(int count) {
    storeFiles = Math.max(storeFiles, count);
  }

  public void compactionQueue(int length) {
    compactionQueue = Math.max(compactionQueue, length);
  }

  public void diskBusy(double share) {
    diskBusy = Math.max(diskBusy, share);
  }

  /** Returns the peaks and starts anew. */
  public Timeline.Peaks take() {
    Timeline.Peaks peaks =
        new Timeline.Peaks(serverMemStore, regionMemStore, storeFiles, compactionQueue, diskBusy);
    serverMemStore = 0;
    regionMemStore = 0;
    storeFiles = 0;
    compactionQueue = 0;
    diskBusy = 0;
    return peaks;
  }
}
