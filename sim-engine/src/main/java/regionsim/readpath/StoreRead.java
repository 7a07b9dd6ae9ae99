package regionsim.readpath;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.math3.util.FastMath;
import regionsim.keys.Arrivals;
import regionsim.keys.Span;
import regionsim.readpath.TableRows.Extent;
import regionsim.reads.BlockDemand;
import regionsim.reads.Lanes;
import regionsim.store.ColumnFamily;
import regionsim.store.SourceWrites;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/**
 * What one query finds in one store at present: the files that it must open, and their blocks. It
 * models StoreScanner.selectScannersFrom, with chances in place of keys.
 */
final class StoreRead {
  /** Counts of writes are not exact, so less than this of a lane is taken for none. */
  private static final double SLIVER = 0.05;

  /** A store is busy if it gets this share of a target's requests. */
  private static final double BUSY = 0.04;

  /** A bloom filter's errors are slight while they add less than this share to the files opened. */
  private static final double SLIGHT = 0.1;

  /** The end of a span is the next request, which may come only after a long pause. */
  private static final double TICK = 1e-3;

  private final Query query;
  private final TableRows table;
  private final TableRows.Family family;
  private final Store store;

  /** For each of the query's targets, the share of all its requests that comes here for it. */
  private final double[] shares;

  /** By extent: the rows, counted once for each file or MemStore that holds them. */
  private final double[] rows = new double[Extent.values().length];

  /** By writer. */
  private final double[] writesInWindow;

  /** The rows of the query's window that lie in the regions before this one. */
  private final double rowsBefore;

  /** The share of each file's writes that lies in the query's window; negative if all expired. */
  private final double[] inWindow;

  /** One file's part in the query's requests, as a mean over all of them. */
  record FileRead(StoreFile file, double seeks, double bloomChecks, BlockDemand demand) {}

  /** Adds the store to the family's sums. */
  StoreRead(Query query, TableRows.Family family, Store store, double[] shares, double rowsBefore) {
    this.query = query;
    this.rowsBefore = rowsBefore;
    this.family = family;
    this.store = store;
    this.shares = shares;
    table = query.rows;
    writesInWindow = new double[table.writers.size()];
    inWindow = new double[store.fileCount()];
    SourceWrites[] unflushed = new SourceWrites[table.writers.size()];
    double unflushedRows = 0;
    double unflushedCells = 0;
    for (int writer : table.involved) {
      SourceWrites writes = store.memStore.writes(writer);
      unflushed[writer] = writes;
      unflushedCells +=
          writes.count() * table.writers.get(writer).sizeIn(store.family.name).cells();
      if (writes.count() > 0 && query.scans()) {
        unflushedRows += store.keys(writer).surviving(writes.span(), writes.count(), 1);
      }
    }
    count(writer -> unflushed[writer], unflushedRows, unflushedCells);
    for (int i = 0; i < inWindow.length; i++) {
      StoreFile file = store.files().get(i);
      inWindow[i] =
          count(file.contents::of, file.ownShare() * file.rows, file.ownShare() * file.cells());
    }
  }

  /** Counts a file or the MemStore, and returns its share in the window. */
  private double count(IntFunction<SourceWrites> contents, double itsRows, double cells) {
    double all = 0;
    double recent = 0;
    double live = 0;
    for (int writer : table.involved) {
      SourceWrites writes = contents.apply(writer);
      double itsRecent =
          writes.count() * writes.shareSince(family.windowFrom[writer], store.keys(writer));
      all += writes.count();
      recent += itsRecent;
      live += writes.count() * writes.shareSince(family.liveFrom[writer], store.keys(writer));
      writesInWindow[writer] += itsRecent;
      family.writes[Extent.WINDOW.ordinal()][writer] += itsRecent;
    }
    for (int writer : table.involved) {
      SourceWrites writes = contents.apply(writer);
      double itsLive =
          writes.count() * writes.shareSince(family.liveFrom[writer], store.keys(writer));
      family.writes[Extent.ALL.ordinal()][writer] += itsLive;
      family.writes[Extent.REACH.ordinal()][writer] += recent > 0 ? itsLive : 0;
    }
    if (recent > 0) {
      add(Extent.WINDOW, itsRows * recent / all, cells * recent / all);
      add(Extent.REACH, itsRows, cells);
    }
    add(Extent.ALL, itsRows, cells);
    return live > 0 ? recent / all : -1;
  }

  private void add(Extent extent, double moreRows, double cells) {
    family.stores[extent.ordinal()] += rows[extent.ordinal()] == 0 && moreRows > 0 ? 1 : 0;
    rows[extent.ordinal()] += moreRows;
    family.rows[extent.ordinal()] += moreRows;
    family.cells[extent.ordinal()] += cells;
  }

  ColumnFamily family() {
    return store.family;
  }

  List<FileRead> files() {
    double[] seeks = new double[inWindow.length];
    double[] streamed = new double[inWindow.length];
    double[] checks = new double[inWindow.length];
    boolean windowed = true;
    for (int i = 0; i < shares.length; i++) {
      TargetRead read = query.targets().get(i);
      if (read.visits(shares[i], before(), store.range.start()) > 0 && inWindow.length > 0) {
        windowed &= read.isGet() ? read.target.copied != Target.NO_WRITER : read.plan.windowed();
        if (read.isGet()) {
          addGets(read, shares[i], seeks, streamed, checks);
        } else {
          addScans(read, shares[i], seeks, streamed);
        }
      }
    }
    List<FileRead> reads = new ArrayList<>(inWindow.length);
    for (int i = 0; i < inWindow.length; i++) {
      StoreFile file = store.files().get(i);
      double blocks = seeks[i] + streamed[i];
      if (file.cells() > 0 && blocks > 0) {
        query.ageing.add(seeks[i], Math.min(lastOpened(file), query.idleAt()));
        double wanted =
            windowed && inWindow[i] > 0 ? blocksInWindow(file, inWindow[i]) : blocks(file);
        reads.add(
            new FileRead(
                file,
                seeks[i],
                checks[i],
                new BlockDemand(query.popularity(), query.source.rate(), blocks, wanted)));
      }
    }
    return reads;
  }

  /** To a get, the query's time only says which rows are asked for. */
  private double lastOpened(StoreFile file) {
    double age =
        Math.min(store.family.spec().ttl(), query.scans() ? table.last : Double.POSITIVE_INFINITY);
    if (file.modified() + age < table.now() || Double.isInfinite(age)) {
      return Double.POSITIVE_INFINITY;
    }
    double newest = Double.NEGATIVE_INFINITY;
    for (int writer : table.involved) {
      SourceWrites writes = file.contents.of(writer);
      if (writes.count() > 0) {
        newest =
            Math.max(
                newest,
                table.writers.get(writer).callers.curve().timeOf(writes.span().to() - TICK));
      }
    }
    return newest + age;
  }

  private double before() {
    return rowsBefore > 0 ? rowsBefore / table.rowsInWindow() : 0;
  }

  private void addGets(
      TargetRead read, double share, double[] seeks, double[] streamed, double[] checks) {
    if (read.target.isIdle()) {
      return;
    }
    RowSample sample = read.sample();
    RowSample.InStore sampled = sample == null ? null : sample.in(store);
    double[] copies = new double[inWindow.length];
    double[] holding = new double[inWindow.length];
    double sure = 0;
    for (int i = 0; i < inWindow.length; i++) {
      StoreFile file = store.files().get(i);
      if (inWindow[i] >= 0) {
        copies[i] = read.target.copied == Target.NO_WRITER ? 0 : shareOfWrites(read, share, file);
        holding[i] = sampled == null ? copies[i] : sampled.holds(file.contents, copies[i]);
        sure += holding[i];
      }
    }
    // Behind a bloom filter the ranges matter only to gets whose rows are seldom in a file.
    double passes = store.family.config().bloomPasses();
    boolean matters = passes == 1 || passes * read.size().scans() * inWindow.length > SLIGHT * sure;
    for (int i = 0; i < inWindow.length; i++) {
      StoreFile file = store.files().get(i);
      if (inWindow[i] >= 0) {
        double copied = copies[i];
        double holds = holding[i];
        double inRange;
        if (matters && isMeasured(read, share, file)) {
          inRange = measured(read, share, file);
          // A region with few of the sample's rows is judged by its neighbours', which may differ.
          holds = Math.min(holds, Math.max(copied, inRange * Math.max(1, read.size().scans())));
        } else {
          double between = read.target.copied == Target.NO_WRITER ? 0 : between(read, file, copied);
          between = Math.max(between, holds / Math.max(1, read.size().scans()));
          inRange = between + (1 - between) * inRange(file);
        }
        // The gets for the other salts come to the same place in their lanes.
        double lacking = Math.max(0, read.size().scans() * inRange - holds);
        seeks[i] += share * (holds + lacking * passes);
        checks[i] += passes < 1 ? share * (holds + lacking) : 0;
        streamed[i] +=
            share * holds * Math.floor(blocks(file) / Math.max(1, file.ownShare() * file.rows));
      }
    }
  }

  private void addScans(TargetRead read, double share, double[] seeks, double[] streamed) {
    int extent = read.extent().ordinal();

    double visits = read.visits(share, before(), store.range.start());
    // The share of this store that a request to it steps over.
    double part =
        rows[extent] > 0
            ? read.size().part() * family.rows[extent] / rows[extent]
            : read.size().part();
    for (int i = 0; i < inWindow.length; i++) {
      StoreFile file = store.files().get(i);
      if (inWindow[i] > 0) {
        double meets = 1;
        if (isMeasured(read, share, file) && read.isNarrow(share)) {
          meets = Math.min(1, measured(read, share, file) + part);
        } else if (read.staysInLane()) {
          double holds = Math.min(1, between(read, file, shareOfWrites(read, share, file)) + part);
          meets = holds + (1 - holds) * inRange(file);
        }
        seeks[i] += visits * meets;
        streamed[i] += share * part * blocks(file) * (read.plan.windowed() ? inWindow[i] : 1);
      }
    }
  }

  /**
   * Whether a file's range is taken from its real keys. That takes time, so it is done only where
   * keys move or are not those of the writes, and much of the reading goes; elsewhere the lanes
   * give it.
   */
  private boolean isMeasured(TargetRead read, double share, StoreFile file) {
    boolean apart = table.moves || read.target.copied == Target.NO_WRITER;
    // The first and the last region also get all that is asked for beyond the table's keys.
    boolean outer = store.range.start().isEmpty() || store.range.end().isEmpty();
    return apart && (outer ? share > 0 : share >= BUSY * read.weight()) && !file.isReference();
  }

  /** The share of a target's requests to this store that lie within a file's range. */
  private double measured(TargetRead read, double share, StoreFile file) {
    return Math.min(1, read.target.shareOf(file, store) * read.weight() / share);
  }

  /** The file's share of the writes to this store among which the target chooses. */
  private double shareOfWrites(TargetRead read, double share, StoreFile file) {
    int own = read.target.copied;
    double inFile = 0;
    double inStore = 0;
    for (int writer : table.involved) {
      if (writer == read.target.writer || read.target.writer == Target.NO_WRITER) {
        SourceWrites writes = file.contents.of(writer);
        inFile +=
            writes.count()
                * writes.shareSince(table.span(Extent.WINDOW, writer).from(), store.keys(writer));
        inStore += writesInWindow[writer];
      }
    }
    // It also asks for rows whose writes the store has dropped as overwritten or expired.
    double sent = own == Target.NO_WRITER ? 0 : table.writes(Extent.WINDOW, own);
    inStore = Math.max(inStore, sent * share / read.weight());
    return inStore > 0 ? Math.min(1, inFile / inStore) : 0;
  }

  /**
   * The share of a target's keys here that were made between the file's oldest and newest. It is
   * above the file's share of the writes if followers have put older keys in it.
   */
  private double between(TargetRead read, StoreFile file, double shareOfWrites) {
    int own = read.target.writer;
    if (own == Target.NO_WRITER || !table.hasFollowers) {
      return shareOfWrites;
    }
    Arrivals made = table.writers.get(own).callers.keyCurve();
    double from = Double.POSITIVE_INFINITY;
    double to = 0;
    for (int writer : table.involved) {
      Arrivals theirs = table.writers.get(writer).callers.keyCurve();
      SourceWrites writes = file.contents.of(writer);
      boolean inStep =
          theirs.equals(made) || (query.lanes(own).timed() && query.lanes(writer).timed());
      if (writes.count() > 0 && inStep) {
        from = Math.min(from, made.dueBefore(theirs.timeOf(writes.span().from())));
        to = Math.max(to, made.dueBefore(Math.min(table.now(), theirs.timeOf(writes.span().to()))));
      }
    }
    Span asked = read.target.span();
    from = Math.max(from, asked.from());
    to = Math.min(to, asked.to());
    double inside = to > from ? store.keys(own).requests(new Span(from, to)) : 0;
    return inside > 0 ? inside / store.keys(own).requests(asked) : 0;
  }

  /**
   * The chance that a key which the file lacks lies between its first and last. Older rows of its
   * first lane and newer ones of its last do not, and they come to one lane in all.
   */
  private double inRange(StoreFile file) {
    double lanes = lanes(file);
    if (file.isReference() || Double.isInfinite(lanes)) {
      return 1;
    }
    // A writer that follows the clock and is not in the file is taken to be among the file's lanes.
    double all =
        lanes(
            writer ->
                query.lanes(writer).timed() && file.contents.of(writer).count() == 0
                    ? 0
                    : shareOfWindow(writer));
    return lanes > 1 ? Math.min(1, (lanes - 1) / (all > 0 ? all : lanes)) : 0;
  }

  private double shareOfWindow(int writer) {
    return writesInWindow[writer] > 0
        ? writesInWindow[writer] / family.writes[Extent.WINDOW.ordinal()][writer]
        : 0;
  }

  /** The places in a file's range at which rows were added in order; infinite if scattered. */
  private double lanes(StoreFile file) {
    return lanes(
        writer -> {
          SourceWrites writes = file.contents.of(writer);
          double count = query.lanes(writer).count();
          double share =
              writes.count() / (table.writers.get(writer).weight * writes.span().length());
          if (writes.count() == 0 || Double.isInfinite(count)) {
            return writes.count();
          }
          return Math.max(1, Math.ceil(count * Math.min(1, share) - SLIVER)) / count;
        });
  }

  /** The lanes that take some share of each writer's requests. */
  private double lanes(IntToDoubleFunction shares) {
    double byTime = 0;
    double others = 0;
    for (int writer : table.involved) {
      double share = shares.applyAsDouble(writer);
      Lanes all = query.lanes(writer);
      double here = share > 0 ? all.count() * share : 0;
      // Writers that follow the clock are at the same place in a lane.
      byTime = all.timed() ? Math.max(byTime, here) : byTime;
      others += all.timed() ? 0 : here;
    }
    return byTime + others;
  }

  private double blocksInWindow(StoreFile file, double share) {
    double blocks = blocks(file);
    double scattered =
        1 - FastMath.pow(1 - share, Math.max(1, file.ownShare() * file.rows / blocks));
    return Math.max(1, Math.min(blocks * scattered, blocks * share + lanes(file)));
  }

  private static double blocks(StoreFile file) {
    return Math.max(1, file.ownShare() * file.blocks);
  }
}
