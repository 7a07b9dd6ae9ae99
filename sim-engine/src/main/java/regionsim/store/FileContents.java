package regionsim.store;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import regionsim.client.RequestSource;
import regionsim.keys.KeyRange;
import regionsim.keys.KeyTemplate;
import regionsim.keys.RangeKeys;
import regionsim.keys.Span;
import regionsim.sizes.CellCount;
import regionsim.sizes.PutSize;

/** What a store file holds: no keys, only the writes of each source of its table. */
public final class FileContents {
  private static final int COUNT = 0;
  private static final int FROM = 1;
  private static final int TO = 2;
  private static final int PURGED = 3;
  private static final int FIGURES = 4;

  /** One array, as millions of files are made and each further object costs a cache miss. */
  private final double[] figures;

  private FileContents(double[] figures) {
    this.figures = figures;
  }

  public static FileContents of(int sources, IntFunction<SourceWrites> bySource) {
    FileContents contents = new FileContents(new double[FIGURES * sources]);
    for (int i = 0; i < sources; i++) {
      contents.set(i, bySource.apply(i));
    }
    return contents;
  }

  static FileContents merge(List<StoreFile> files, Store store) {
    FileContents merged = new FileContents(files.get(0).contents.figures.clone());

    for (int file = 1; file < files.size(); file++) {
      for (int i = 0; i < merged.sources(); i++) {
        // The next file may have dropped its expired writes, and a span cannot hold the gap.
        if (merged.allExpired(store, i)) {
          merged.set(i, SourceWrites.NONE);
        }
        merged.add(i, files.get(file).contents.figures);
      }
    }
    return merged;
  }

  private void set(int source, SourceWrites writes) {
    int at = FIGURES * source;
    figures[at + COUNT] = writes.count();
    figures[at + FROM] = writes.span().from();
    figures[at + TO] = writes.span().to();
    figures[at + PURGED] = writes.purged();
  }

  private void add(int source, double[] more) {
    int at = FIGURES * source;
    if (figures[at + COUNT] == 0) {
      System.arraycopy(more, at, figures, at, FIGURES);
    } else if (more[at + COUNT] > 0) {
      figures[at + COUNT] += more[at + COUNT];
      figures[at + FROM] = Math.min(figures[at + FROM], more[at + FROM]);
      figures[at + TO] = Math.max(figures[at + TO], more[at + TO]);
      figures[at + PURGED] += more[at + PURGED];
    }
  }

  double puts(int source) {
    return figures[FIGURES * source + COUNT];
  }

  int sources() {
    return figures.length / FIGURES;
  }

  public SourceWrites of(int source) {
    int at = FIGURES * source;
    return new SourceWrites(
        figures[at + COUNT], new Span(figures[at + FROM], figures[at + TO]), figures[at + PURGED]);
  }

  double newestOrdinal() {
    return IntStream.range(0, sources()).mapToDouble(i -> of(i).span().to()).sum();
  }

  public double puts() {
    double puts = 0;
    for (int i = 0; i < sources(); i++) {
      puts += puts(i);
    }
    return puts;
  }

  int sourcesWithWrites() {
    int count = 0;
    for (int i = 0; i < sources(); i++) {
      count += puts(i) > 0 ? 1 : 0;
    }
    return count;
  }

  FileContents withoutExpired(Store store) {
    return anyExpired(store)
        ? of(sources(), i -> of(i).since(store.expiredBefore(i), store.keys(i)))
        : this;
  }

  /**
   * Drops the oldest writes of rising keys if other sources leave none of them, or a queue's midkey
   * would lie among its deleted rows. It is for a store's oldest file only: in any other it would
   * leave a gap in the spans that a later merge joins.
   */
  FileContents withoutDead(Store store) {
    return sourcesWithWrites() < 2
        ? this
        : of(sources(), i -> of(i).since(deadBefore(store, i), store.keys(i)));
  }

  private double deadBefore(Store store, int source) {
    RequestSource writer = store.source(source);
    boolean rises = writer.keys.moves() && writer.rowkey instanceof KeyTemplate;
    SurvivalSample sample =
        rises && puts(source) > 0 && !writer.isDelete()
            ? store.family.sharedRows.sample(source, this, store::keys)
            : null;
    Span span = of(source).span();
    return sample == null ? 0 : span.to() - sample.liveShare() * span.length();
  }

  /** Delete markers go only when all of a store's files are compacted together. */
  FileContents withoutMarkers(Store store) {
    FileContents purged = this;
    for (int i = 0; i < sources(); i++) {
      if (store.source(i).isDelete()) {
        purged = new FileContents(purged.figures.clone());
        purged.figures[FIGURES * i + PURGED] = puts(i);
      }
    }
    return purged;
  }

  private boolean anyExpired(Store store) {
    for (int i = 0; i < sources(); i++) {
      if (store.mayHaveExpired(i, figures[FIGURES * i + FROM])
          && of(i).anyBefore(store.expiredBefore(i))) {
        return true;
      }
    }
    return false;
  }

  boolean allExpired(Store store) {
    for (int i = 0; i < sources(); i++) {
      if (!allExpired(store, i)) {
        return false;
      }
    }
    return true;
  }

  private boolean allExpired(Store store, int source) {
    return puts(source) == 0
        || (store.mayHaveExpired(source, figures[FIGURES * source + TO])
            && of(source).allBefore(store.expiredBefore(source)));
  }

  /** The part that a daughter's store takes over from its parent's. */
  FileContents part(Store parent, Store daughter) {
    return of(sources(), i -> of(i).part(parent.keys(i), daughter.keys(i), of(i).span(), 0.5));
  }

  /** The writes that were sent from the time on. */
  FileContents since(Store store, double time) {
    return of(sources(), i -> of(i).since(store.sentBy(i, time), store.keys(i)));
  }

  /** The writes that were sent before the time. */
  FileContents before(Store store, double time) {
    return of(sources(), i -> of(i).before(store.sentBy(i, time), store.keys(i)));
  }

  CellCount count(Store store) {
    return count(store.family, store.range, store::keys);
  }

  /**
   * The cells that are left in a range once overwritten versions and deleted rows are dropped.
   *
   * @param keys how each source's requests fall on the range
   */
  public CellCount count(ColumnFamily family, KeyRange range, IntFunction<RangeKeys> keys) {
    int versions = family.spec().versions();
    double cells = 0;
    double data = 0;
    double rows = 0;
    double columns = 0;
    double rowBytes = 0;
    boolean shared = sourcesWithWrites() > 1;
    for (int i = 0; i < sources(); i++) {
      if (puts(i) > 0) {
        PutSize size = family.sizes[i];
        RequestSource source = family.sources.get(i);
        RangeKeys own = keys.apply(i);
        SurvivalSample.Survivors left =
            shared ? survivors(family, i, keys, range, own) : SurvivalSample.Survivors.ALL;
        double kept = keptAlone(source, of(i), own, versions);
        double distinct = versions == 1 ? kept : keptAlone(source, of(i), own, 1);
        cells += kept * left.cells() * size.cells();
        double length = source.keys.rowLength(of(i).span(), keys.apply(i));
        data += kept * left.cells() * (size.data() + size.cells() * (length - source.rowLength));
        rows += distinct * left.rows();
        columns += distinct * left.columns() * size.cells();
        rowBytes += distinct * left.rows() * length;
      }
    }
    return new CellCount(cells, data, rows, columns, rowBytes);
  }

  /** The bytes of a source's cells that survive in a part of the store's range. */
  double survivingData(Store store, int source, KeyRange part) {
    RangeKeys keys = store.source(source).keys.in(part);
    SourceWrites writes = of(source).part(store.keys(source), keys, of(source).span(), 0.5);
    return store.family.sizes[source].data()
        * keptAlone(store.source(source), writes, keys, store.family.spec().versions())
        * survivors(store.family, source, store::keys, part, keys).cells();
  }

  /**
   * The writes that their own source's later ones leave. Every delete marker stays until it is
   * purged.
   */
  private static double keptAlone(
      RequestSource source, SourceWrites writes, RangeKeys keys, int versions) {
    if (source.isDelete() || writes.count() == 0) {
      return Math.max(0, writes.count() - writes.purged());
    }
    return keys.surviving(writes.span(), writes.count(), versions);
  }

  private SurvivalSample.Survivors survivors(
      ColumnFamily family,
      int source,
      IntFunction<RangeKeys> keys,
      KeyRange part,
      RangeKeys inPart) {
    SurvivalSample sample =
        family.sources.get(source).isDelete() ? null : family.sharedRows.sample(source, this, keys);
    return sample == null
        ? SurvivalSample.Survivors.ALL
        : sample.in(part, inPart, of(source).span());
  }
}
