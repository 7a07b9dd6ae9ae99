package regionsim.existing;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import regionsim.client.RequestSource;
import regionsim.keys.Arrivals;
import regionsim.keys.RangeKeys;
import regionsim.keys.Span;
import regionsim.region.TableDescriptor;
import regionsim.scenario.Action;
import regionsim.scenario.Command;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.store.ColumnFamily;
import regionsim.store.FileContents;
import regionsim.store.MemStore;
import regionsim.store.RegionWrites;
import regionsim.store.SourceWrites;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/** What the writers of a table send to a key range, over any stretch of time. */
public final class TableWrites {
  final Scenario scenario;
  final TableDescriptor table;

  /** When the table was created: time zero, unless it has existing data. */
  final double created;

  /** By writer, how many writes each of its requests before time zero made here. */
  private final double[] pastWeights;

  private TableWrites(
      Scenario scenario, TableDescriptor table, double created, double[] pastWeights) {
    this.scenario = scenario;
    this.table = table;
    this.created = created;
    this.pastWeights = pastWeights;
  }

  /** {@code pastShare} is the part of a workload's past requests that went to this table. */
  static TableWrites of(
      Scenario scenario,
      TableDescriptor table,
      double created,
      ToDoubleFunction<Workload> pastShare) {
    return new TableWrites(
        scenario,
        table,
        created,
        table.writers.stream()
            .mapToDouble(
                source -> source.weight * pastShare.applyAsDouble(source.callers.workload()))
            .toArray());
  }

  /** The same, with so many times the writes before time zero. */
  TableWrites times(double factor) {
    return new TableWrites(
        scenario, table, created, Arrays.stream(pastWeights).map(each -> each * factor).toArray());
  }

  /** The writes of one writer to the range with these keys. */
  SourceWrites between(int writer, RangeKeys keys, double from, double to) {
    Span span = span(writer, from, to);
    double count = count(writer, keys, from, to);
    return count > 0 ? new SourceWrites(count, keys.trim(span), 0) : SourceWrites.NONE;
  }

  double count(int writer, RangeKeys keys, double from, double to) {
    double count = 0;
    if (from < 0) {
      count += pastWeights[writer] * requests(keys, span(writer, from, Math.min(0, to)));
    }
    if (to > 0) {
      count +=
          table.writers.get(writer).weight * requests(keys, span(writer, Math.max(0, from), to));
    }
    return count;
  }

  /** A measure of each write, summed over those to a region. */
  double sum(RegionWrites region, double from, double to, ToDoubleFunction<RequestSource> measure) {
    double sum = 0;
    for (int i = 0; i < pastWeights.length; i++) {
      sum += count(i, region.keys(i), from, to) * measure.applyAsDouble(region.source(i));
    }
    return sum;
  }

  /**
   * One file of a store's writes, without those that are overwritten or have expired by the store's
   * clock.
   *
   * @param purged whether the markers of deletes are gone too
   */
  StoreFile file(Store store, double from, double to, boolean purged, double sequenceId) {
    FileContents contents =
        FileContents.of(
            pastWeights.length,
            i -> {
              RequestSource source = table.writers.get(i);
              if (source.sizeIn(store.family.name).cells() == 0) {
                return SourceWrites.NONE;
              }
              SourceWrites writes = between(i, store.keys(i), from, to);
              return purged && source.isDelete()
                  ? new SourceWrites(writes.count(), writes.span(), writes.count())
                  : writes;
            });
    return StoreFile.flushed(
        store, new MemStore.Snapshot(contents, Double.POSITIVE_INFINITY, 0), sequenceId);
  }

  /** About the bytes that one write adds to the table's files, if it replaces nothing. */
  double fileBytes(RequestSource source) {
    double bytes = 0;
    for (ColumnFamily family : table.families) {
      bytes += source.sizeIn(family.name).data() * family.blocks().diskRatio();
    }
    return bytes;
  }

  /** The operator's major compactions of the table that come again and again. */
  List<Action> orderedMajors() {
    return scenario.actions().stream()
        .filter(action -> Double.isFinite(action.every()))
        .filter(
            action ->
                (action.command() instanceof Command.MajorCompact all
                        && all.table().equals(table.name))
                    || (action.command() instanceof Command.RollingMajor rolling
                        && rolling.table().equals(table.name)))
        .toList();
  }

  Span span(int writer, double from, double to) {
    Arrivals curve = table.writers.get(writer).callers.curve();
    return new Span(
        curve.dueBefore(Math.max(created, from)), curve.dueBefore(Math.max(created, to)));
  }

  private static double requests(RangeKeys keys, Span span) {
    return span.length() > 0 ? keys.requests(span) : 0;
  }
}
