package regionsim.observe;

import regionsim.result.Timeline;

/** The highest values of one server or of all, since they were last cleared. */
public final class PeakWatch {
  double serverMemStore;
  int storeFiles;
  int compactionQueue;
  double diskBusy;
  private double regionMemStore;

  /** Callers report each value just before it falls. */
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

  public double largestRegion() {
    return regionMemStore;
  }

  public int mostStoreFiles() {
    return storeFiles;
  }

  /** Adds its peaks to the other's and starts anew. */
  public void drainInto(PeakWatch other) {
    other.memStore(serverMemStore, regionMemStore);
    other.storeFiles(storeFiles);
    other.compactionQueue(compactionQueue);
    other.diskBusy(diskBusy);
    clear();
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
