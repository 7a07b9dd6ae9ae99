package regionsim.validation.probe;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.coprocessor.ObserverContext;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessor;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessorEnvironment;
import org.apache.hadoop.hbase.coprocessor.RegionObserver;
import org.apache.hadoop.hbase.regionserver.FlushLifeCycleTracker;
import org.apache.hadoop.hbase.regionserver.HRegion;
import org.apache.hadoop.hbase.regionserver.HStore;
import org.apache.hadoop.hbase.regionserver.HStoreFile;
import org.apache.hadoop.hbase.regionserver.MiniBatchOperationInProgress;
import org.apache.hadoop.hbase.regionserver.ScanOptions;
import org.apache.hadoop.hbase.regionserver.ScanType;
import org.apache.hadoop.hbase.regionserver.Store;
import org.apache.hadoop.hbase.regionserver.StoreFile;
import org.apache.hadoop.hbase.regionserver.StoreFileScanner;
import org.apache.hadoop.hbase.regionserver.compactions.CompactionLifeCycleTracker;
import org.apache.hadoop.hbase.regionserver.compactions.CompactionRequest;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/** A coprocessor that passes exact sizes and counts to the {@link Probe}. It changes nothing. */
public final class ProbeObserver implements RegionCoprocessor, RegionObserver {
  private final Probe probe = Probe.current();

  @Override
  public Optional<RegionObserver> getRegionObserver() {
    return Optional.of(this);
  }

  @Override
  public void postBatchMutate(
      ObserverContext<RegionCoprocessorEnvironment> c,
      MiniBatchOperationInProgress<Mutation> batch) {
    probe.wrote(name(c), batch.size());
  }

  @Override
  public void preGetOp(ObserverContext<RegionCoprocessorEnvironment> c, Get get, List<Cell> cells) {
    countFiles(c, get.getId(), new Scan(get));
  }

  @Override
  public void preScannerOpen(ObserverContext<RegionCoprocessorEnvironment> c, Scan scan) {
    countFiles(c, scan.getId(), scan);
  }

  @Override
  public void preFlushScannerOpen(
      ObserverContext<RegionCoprocessorEnvironment> c,
      Store store,
      ScanOptions options,
      FlushLifeCycleTracker tracker) {
    String cause = LabellingFlushRequester.of(tracker);
    long size = ((HStore) store).getSnapshotSize().getDataSize();
    probe.with(name(c), region -> region.flushing(store.getColumnFamilyName(), cause, size));
  }

  @Override
  public void postFlush(
      ObserverContext<RegionCoprocessorEnvironment> c,
      Store store,
      StoreFile file,
      FlushLifeCycleTracker tracker) {
    probe.with(name(c), region -> region.flushWrote(store.getColumnFamilyName(), length(file)));
  }

  @Override
  public void preCompactScannerOpen(
      ObserverContext<RegionCoprocessorEnvironment> c,
      Store store,
      ScanType type,
      ScanOptions options,
      CompactionLifeCycleTracker tracker,
      CompactionRequest request) {
    probe.with(name(c), region -> region.compactionStarted(store.getColumnFamilyName(), request));
  }

  @Override
  public void postCompact(
      ObserverContext<RegionCoprocessorEnvironment> c,
      Store store,
      StoreFile file,
      CompactionLifeCycleTracker tracker,
      CompactionRequest request) {
    probe.with(name(c), region -> region.compactionWrote(length(file)));
  }

  @Override
  public void postCommitStoreFile(
      ObserverContext<RegionCoprocessorEnvironment> c, byte[] family, Path from, Path to)
      throws IOException {
    long length = region(c).getFilesystem().getFileStatus(to).getLen();
    probe.with(name(c), region -> region.bulkLoaded(Bytes.toString(family), length));
  }

  @Override
  public void preOpen(ObserverContext<RegionCoprocessorEnvironment> c) {
    probe.opening(region(c), c.getEnvironment().getServerName().getPort());
  }

  @Override
  public void preClose(ObserverContext<RegionCoprocessorEnvironment> c, boolean abort) {
    probe.with(name(c), region -> region.closing = true);
  }

  /** Counts the files that the read's StoreScanner will select, by applying the same test. */
  private void countFiles(
      ObserverContext<RegionCoprocessorEnvironment> c, @Nullable String read, Scan scan) {
    if (read == null) {
      return;
    }
    long files = 0;
    for (byte[] family : scan.getFamilies()) {
      HStore store = region(c).getStore(family);
      long oldestUnexpired = probe.clock.currentTime() - store.getScanInfo().getTtl();
      for (HStoreFile file : store.getStorefiles()) {
        try (StoreFileScanner scanner = file.getPreadScanner(false, Long.MAX_VALUE, 0, false)) {
          files += scanner.shouldUseScanner(scan, store, oldestUnexpired) ? 1 : 0;
        }
      }
    }
    probe.read(name(c), read, files);
  }

  private static HRegion region(ObserverContext<RegionCoprocessorEnvironment> c) {
    return (HRegion) c.getEnvironment().getRegion();
  }

  private static String name(ObserverContext<RegionCoprocessorEnvironment> c) {
    return c.getEnvironment().getRegionInfo().getEncodedName();
  }

  private static long length(StoreFile file) {
    return ((HStoreFile) file).getReader().length();
  }
}
