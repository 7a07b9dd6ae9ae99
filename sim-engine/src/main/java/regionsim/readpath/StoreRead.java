package regionsim.readpath;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.util.FastMath;
import regionsim.reads.BlockDemand;
import regionsim.result.ReadWork;
import regionsim.store.SourceWrites;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/**
 * What one query finds in one store at present: the files that it must open, and their blocks. It
 * models StoreScanner.selectScannersFrom, with chances in place of keys.
 */
final class StoreRead {
  private final Store store;

  // Rows, counted once for each file or MemStore that holds them.
  private double rowsInWindow;
  private double rowsInReach;
  private double rows;

  private final Query query;
  private double writesInWindow;

  /** Of all the query's requests, those that come to this region. */
  final double share;

  /** The share of each file's rows that lies in the query's window. */
  private final double[] inWindow;

  /** One file's part in one request to the region. */
  record FileRead(StoreFile file, double seeks, double blocks, BlockDemand demand) {}

  StoreRead(Query query, Store store, double share) {
    this.query = query;
    this.store = store;
    this.share = share;
    inWindow = new double[store.fileCount()];
    SourceWrites unflushed = store.memStore.writes(query.writer);
    count(
        unflushed.count() == 0
            ? 0
            : store.keys(query.writer).surviving(unflushed.span(), unflushed.count(), 1),
        unflushed.shareSince(query.window().from()));
    writesInWindow = unflushed.count() * unflushed.shareSince(query.window().from());
    for (int i = 0; i < inWindow.length; i++) {
      StoreFile file = store.files().get(i);
      inWindow[i] = file.contents.of(query.writer).shareSince(query.window().from());
      count(file.ownShare() * file.rows, inWindow[i]);
      writesInWindow += file.contents.of(query.writer).count() * inWindow[i];
    }
  }

  private void count(double count, double shareInWindow) {
    rows += count;
    rowsInWindow += count * shareInWindow;
    rowsInReach += shareInWindow > 0 ? count : 0;
  }

  /**
   * The store's rows in the query's window, in the files that its time range lets in, and in all.
   */
  double[] rows() {
    return new double[] {rowsInWindow, rowsInReach, rows};
  }

  List<FileRead> files(Query.Size size) {
    List<FileRead> reads = new ArrayList<>(inWindow.length);
    for (int i = 0; i < inWindow.length && share > 0; i++) {
      StoreFile file = store.files().get(i);
      if (file.cells() > 0 && (inWindow[i] > 0 || query.isGet())) {
        reads.add(read(file, inWindow[i], size));
      }
    }
    return reads;
  }

  private FileRead read(StoreFile file, double shareInWindow, Query.Size size) {
    double fileRows = file.ownShare() * file.rows;
    double blocks = Math.max(1, file.ownShare() * file.blocks);
    double holds = holds(file, shareInWindow);
    // Where a region has one lane, its files cover separate keys and a key rules out all but one.
    double lanes = query.plan().lanes() * share;
    boolean separate = lanes < 1.5 && !file.isReference();
    double seeks;
    double streamed;
    if (query.isGet()) {
      double passes = separate ? 0 : store.family.config().bloomPasses();
      seeks = holds + (size.scans() - holds) * passes;
      streamed = holds * Math.floor(blocks / Math.max(1, fileRows));
    } else {
      boolean byKey =
          separate
              && query.plan().access() == ReadWork.Access.RANGE_SCAN
              && !query.plan().windowed();
      seeks = size.scans() * (byKey ? holds : 1);
      double part = query.plan().windowed() ? shareInWindow / rowsInWindow : 1 / rowsInReach;
      streamed = size.rowsScanned() * part * blocks;
    }
    double scattered = 1 - FastMath.pow(1 - shareInWindow, Math.max(1, fileRows / blocks));
    boolean readsAll = shareInWindow == 0 || !(query.isGet() || query.plan().windowed());
    double wanted =
        readsAll
            ? blocks
            : Math.max(1, Math.min(blocks * scattered, blocks * shareInWindow + lanes));
    return new FileRead(
        file,
        seeks,
        seeks + streamed,
        new BlockDemand(
            query.popularity(), query.source.rate(), share * (seeks + streamed), wanted));
  }

  /** The chance that the file holds the row asked for. A row that is rewritten is in many files. */
  private double holds(StoreFile file, double shareInWindow) {
    // A read asks for the row of some write, which is surely in that write's file; an increment
    // draws anew.
    double writes = file.contents.of(query.writer).count();
    double hasTheWrite =
        query.source.isRead() && writesInWindow > 0 ? writes * shareInWindow / writesInWindow : 0;
    return 1 - (1 - hasTheWrite) * query.popularity().chanceOfNew(writes / share);
  }
}
