package regionsim.store;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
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

  static FileContents of(int sources, IntFunction<SourceWrites> bySource) {
    FileContents contents = new FileContents(new double[FIGURES * sources]);
    for (int i = 0; i < sources; i++) {
      contents.set(i, bySource.apply(i));
    }
    return contents;
  }

  static FileContents merge(List<StoreFile> files) {
    FileContents merged = new FileContents(files.get(0).contents.figures.clone());
    for (int file = 1; file < files.size(); file++) {
      for (int i = 0; i < merged.sources(); i++) {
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

  private double puts(int source) {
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

  /** Drops the writes that have expired, or that a workload which follows them has superseded. */
  FileContents withoutDead(Store store) {
    if (sources() == 1 && !anyExpired(store)) {
      return this;
    }
    return of(
        sources(),
        i ->
            of(i)
                .since(
                    Math.max(store.expiredBefore(i), supersededBefore(store, i)), store.keys(i)));
  }

  private double supersededBefore(Store store, int source) {
    double ordinal = 0;
    for (int j = 0; j < sources(); j++) {
      if (store.family.supersedes[source][j]
          && puts(j) > 0
          && !of(source).anyBefore(of(j).span().from())) {
        double lead = store.source(source).ordinal() - store.source(j).ordinal();
        ordinal =
            lead > 0 || (lead == 0 && j > source) ? Math.max(ordinal, of(j).span().to()) : ordinal;
      }
    }
    return ordinal;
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
    for (int i = 0; Double.isFinite(store.family.spec().ttl()) && i < sources(); i++) {
      if (of(i).anyBefore(store.expiredBefore(i))) {
        return true;
      }
    }
    return false;
  }

  boolean allExpired(Store store) {
    for (int i = 0; i < sources(); i++) {
      if (!of(i).allBefore(store.expiredBefore(i))) {
        return false;
      }
    }
    return true;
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

  /** The cells that are left once overwritten versions are dropped. */
  CellCount count(Store store) {
    int versions = store.family.spec().versions();
    double cells = 0;
    double data = 0;
    double rows = 0;
    double columns = 0;
    double rowBytes = 0;
    for (int i = 0; i < sources(); i++) {
      if (puts(i) > 0) {
        PutSize size = store.family.sizes[i];
        double kept = surviving(store, i, store.keys(i), 1, versions);
        double distinct = versions == 1 ? kept : surviving(store, i, store.keys(i), 1, 1);
        cells += kept * size.cells();
        data += kept * size.data();
        rows += distinct;
        columns += distinct * size.cells();
        rowBytes += distinct * store.source(i).rowLength;
      }
    }
    return new CellCount(cells, data, rows, columns, rowBytes);
  }

  /** How many of a source's puts survive in a range that took the given share of them. */
  double surviving(Store store, int source, RangeKeys keys, double share, int versions) {
    if (store.source(source).isDelete()) {
      return share * Math.max(0, puts(source) - of(source).purged());
    }
    double competing = competing(store, source) * share;
    return competing == 0
        ? 0
        : keys.surviving(of(source).span(), competing, versions)
            * (puts(source) * share / competing);
  }

  /** A source's puts together with those of other sources to the same cells. */
  double competing(Store store, int source) {
    double count = 0;
    for (int j = 0; j < sources(); j++) {
      count += store.family.overlap[source][j] * puts(j);
    }
    return count;
  }
}
