package regionsim.cluster;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import regionsim.keys.RangeKeys;
import regionsim.sizes.CellCount;
import regionsim.sizes.PutSize;

/** What a store file holds: no keys, only the writes of each source of its table. */
final class Contents {
  private final Writes[] bySource;

  Contents(Writes[] bySource) {
    this.bySource = bySource;
  }

  static Contents merge(List<StoreFile> files) {
    Writes[] merged = files.get(0).contents.bySource.clone();
    for (int file = 1; file < files.size(); file++) {
      for (int i = 0; i < merged.length; i++) {
        merged[i] = merged[i].plus(files.get(file).contents.bySource[i]);
      }
    }
    return new Contents(merged);
  }

  int sources() {
    return bySource.length;
  }

  Writes of(int source) {
    return bySource[source];
  }

  double newestOrdinal() {
    return Stream.of(bySource).mapToDouble(writes -> writes.span().to()).sum();
  }

  double puts() {
    double puts = 0;
    for (Writes writes : bySource) {
      puts += writes.count();
    }
    return puts;
  }

  /** Without what has expired, or has been superseded by a workload that counts along behind. */
  Contents withoutDead(Store store) {
    if (bySource.length == 1 && !anyExpired(store)) {
      return this;
    }
    Writes[] live = new Writes[bySource.length];
    Arrays.setAll(
        live,
        i ->
            bySource[i].since(
                Math.max(store.expiredBefore(i), supersededBefore(store, i)), store.keys(i)));
    return new Contents(live);
  }

  private double supersededBefore(Store store, int source) {
    double ordinal = 0;
    for (int j = 0; j < bySource.length; j++) {
      if (store.family.supersedes[source][j]
          && bySource[j].count() > 0
          && !bySource[source].anyBefore(bySource[j].span().from())) {
        double lead = store.source(source).ordinal() - store.source(j).ordinal();
        ordinal =
            lead > 0 || (lead == 0 && j > source)
                ? Math.max(ordinal, bySource[j].span().to())
                : ordinal;
      }
    }
    return ordinal;
  }

  /** Delete markers go only when all of a store's files are compacted together. */
  Contents withoutMarkers(Store store) {
    Writes[] purged = bySource.clone();
    for (int i = 0; i < purged.length; i++) {
      if (store.source(i).isDelete()) {
        purged[i] = new Writes(purged[i].count(), purged[i].span(), purged[i].count());
      }
    }
    return new Contents(purged);
  }

  private boolean anyExpired(Store store) {
    for (int i = 0; store.family.hasTtl() && i < bySource.length; i++) {
      if (bySource[i].anyBefore(store.expiredBefore(i))) {
        return true;
      }
    }
    return false;
  }

  boolean allExpired(Store store) {
    for (int i = 0; i < bySource.length; i++) {
      if (!bySource[i].allBefore(store.expiredBefore(i))) {
        return false;
      }
    }
    return true;
  }

  /** The part that a daughter's store takes over from its parent's. */
  Contents part(Store parent, Store daughter) {
    Writes[] part = new Writes[bySource.length];
    Arrays.setAll(
        part, i -> bySource[i].part(parent.keys(i), daughter.keys(i), bySource[i].span(), 0.5));
    return new Contents(part);
  }

  /** What was sent from the time on. */
  Contents since(Store store, double time) {
    Writes[] part = new Writes[bySource.length];
    Arrays.setAll(part, i -> bySource[i].since(store.sentBy(i, time), store.keys(i)));
    return new Contents(part);
  }

  /** What was sent before the time. */
  Contents before(Store store, double time) {
    Writes[] part = new Writes[bySource.length];
    Arrays.setAll(part, i -> bySource[i].before(store.sentBy(i, time), store.keys(i)));
    return new Contents(part);
  }

  /** The cells that are left once overwritten versions are dropped. */
  CellCount count(Store store) {
    int versions = store.family.spec.versions();
    double cells = 0;
    double data = 0;
    double rows = 0;
    double columns = 0;
    double rowBytes = 0;
    for (int i = 0; i < bySource.length; i++) {
      if (bySource[i].count() > 0) {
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
      return share * Math.max(0, bySource[source].count() - bySource[source].purged());
    }
    double competing = competing(store, source) * share;
    return competing == 0
        ? 0
        : keys.surviving(bySource[source].span(), competing, versions)
            * (bySource[source].count() * share / competing);
  }

  /** A source's puts together with those of other sources to the same cells. */
  double competing(Store store, int source) {
    double count = 0;
    for (int j = 0; j < bySource.length; j++) {
      count += store.family.overlap[source][j] * bySource[j].count();
    }
    return count;
  }
}
