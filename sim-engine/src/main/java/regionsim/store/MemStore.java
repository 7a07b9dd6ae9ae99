package regionsim.store;

import java.util.Arrays;
import java.util.stream.IntStream;
import regionsim.sizes.PutSize;

/**
 * A store's edits since its last snapshot. It models DefaultMemStore, but holds no cells: only the
 * difference between what its region has accepted and what it had accepted then.
 */
public final class MemStore {
  private final RegionWrites region;
  private final PutSize[] sizes;
  private final boolean logged;
  private final double[] writtenAtSnapshot;
  private final double[] ordinalAtSnapshot;

  /** The edits that a flush takes, with their data size and their heap size. */
  public record Snapshot(FileContents contents, double data, double heap) {}

  MemStore(RegionWrites region, ColumnFamily family) {
    this.region = region;
    sizes = family.sizes;
    logged =
        family.sources.stream()
            .anyMatch(
                source ->
                    source.logged
                        && source.usesMemStore()
                        && source.sizeIn(family.name).cells() > 0);
    writtenAtSnapshot = new double[sizes.length];
    ordinalAtSnapshot = new double[sizes.length];
    Arrays.setAll(ordinalAtSnapshot, region::ordinal);
  }

  public double puts() {
    double puts = 0;
    for (int i = 0; i < sizes.length; i++) {
      puts += puts(i);
    }
    return puts;
  }

  public double cells() {
    return IntStream.range(0, sizes.length).mapToDouble(i -> puts(i) * sizes[i].cells()).sum();
  }

  public double heap() {
    double heap = 0;
    for (int i = 0; i < sizes.length; i++) {
      heap += puts(i) * sizes[i].heap();
    }
    return heap;
  }

  public double data() {
    double data = 0;
    for (int i = 0; i < sizes.length; i++) {
      data += puts(i) * sizes[i].data();
    }
    return data;
  }

  /** The writes that it gains for each unit of its table's load meter. */
  public double putsPerLoad() {
    double rate = 0;
    for (int i = 0; i < sizes.length; i++) {
      rate += sizes[i].cells() > 0 ? region.perLoad(i) : 0;
    }
    return rate;
  }

  /** Whether any of the writes that it gets go through the WAL. */
  public boolean isLogged() {
    return logged;
  }

  public SourceWrites writes(int source) {
    double puts = puts(source);
    return puts > 0 ? region.since(source, ordinalAtSnapshot[source], puts) : SourceWrites.NONE;
  }

  /** Hands over all edits, and goes on empty. */
  public Snapshot snapshot() {
    FileContents contents = FileContents.of(sizes.length, this::writes);
    double data = 0;
    double heap = 0;
    for (int i = 0; i < sizes.length; i++) {
      double puts = puts(i);
      data += puts * sizes[i].data();
      heap += puts * sizes[i].heap();
      writtenAtSnapshot[i] = region.markSnapshot(i);
      ordinalAtSnapshot[i] = region.ordinal(i);
    }
    return new Snapshot(contents, data, heap);
  }

  /**
   * Starts with the edits that came, at so many a second from each source, since an earlier time.
   */
  public void assumeEdits(double since, double[] rates) {
    for (int i = 0; i < sizes.length; i++) {
      writtenAtSnapshot[i] = rates[i] * since;
      ordinalAtSnapshot[i] = region.source(i).callers.issuedBy(since);
    }
  }

  /** Takes back a snapshot whose flush will never commit. */
  public void restore(Snapshot snapshot) {
    for (int i = 0; i < sizes.length; i++) {
      SourceWrites writes = snapshot.contents().of(i);
      writtenAtSnapshot[i] -= writes.count();
      ordinalAtSnapshot[i] = writes.count() > 0 ? writes.span().from() : ordinalAtSnapshot[i];
    }
  }

  /** Keeps only the edits that the WAL will bring back after a crash. */
  public void dropUnlogged() {
    for (int i = 0; i < sizes.length; i++) {
      writtenAtSnapshot[i] = region.source(i).logged ? writtenAtSnapshot[i] : region.written(i);
    }
  }

  private double puts(int source) {
    double sinceSnapshot = region.written(source) - writtenAtSnapshot[source];
    return sizes[source].cells() > 0 ? sinceSnapshot : 0;
  }
}
