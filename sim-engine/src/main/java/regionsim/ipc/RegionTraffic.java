package regionsim.ipc;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import regionsim.client.RequestSource;
import regionsim.keys.RangeKeys;
import regionsim.observe.Origin;

/**
 * The requests to one region, and whether it takes them. Refusing stands for HBase's
 * RegionTooBusyException and NotServingRegionException. Refused requests follow the region through
 * a move, and pass to its daughters at a split.
 */
public final class RegionTraffic {
  /** One for each source that writes to the table, in their order, and then one for each read. */
  public final List<SourceTraffic> bySource;

  private final Runnable onRatesChanged;
  private TableMeter table;
  private boolean attached;
  private boolean offline = true;
  private @Nullable Origin refusal;

  /** {@code onRatesChanged} runs whenever the writes for each unit of load may have changed. */
  public RegionTraffic(
      TableMeter table,
      List<RequestSource> sources,
      Function<RequestSource, RangeKeys> keys,
      Runnable onRatesChanged) {
    this.table = table;
    this.onRatesChanged = onRatesChanged;
    bySource =
        sources.stream()
            .map(source -> new SourceTraffic(this, source, keys.apply(source)))
            .toList();
  }

  public SourceTraffic of(RequestSource source) {
    int place = 0;
    while (!bySource.get(place).source.equals(source)) {
      place++;
    }
    return bySource.get(place);
  }

  /** The region has come to the server of this meter. */
  public void attach(TableMeter meter) {
    table = meter;
    attached = true;
    table.add(this);
    bySource.forEach(SourceTraffic::attach);
  }

  /** The region has left its server. Retries keep coming until it or its daughters open. */
  public void detach() {
    bySource.forEach(SourceTraffic::detach);
    table.remove(this);
    attached = false;
  }

  public void goOnline() {
    offline = false;
    refuseWrites(null);
  }

  public void goOffline(Origin origin) {
    offline = true;
    refuseWrites(origin);
  }

  /** Refuses writes for a reason, or with null accepts them again. */
  public void refuseWrites(@Nullable Origin origin) {
    table.server.loadChanges();
    refusal = origin;
    for (SourceTraffic traffic : bySource) {
      traffic.refusalChanged(origin);
    }
    ratesChanged();
  }

  /** Shares out the requests that are still retrying between the daughters of a split. */
  public void divide(RegionTraffic lower, RegionTraffic upper) {
    for (int i = 0; i < bySource.size(); i++) {
      bySource.get(i).divide(lower.bySource.get(i), upper.bySource.get(i));
    }
  }

  public void mergeInto(RegionTraffic merged) {
    for (int i = 0; i < bySource.size(); i++) {
      merged.bySource.get(i).inherit(bySource.get(i), 1);
    }
  }

  /** A full MemStore turns away only writes. */
  boolean accepts(RequestSource source) {
    return source.isRead() ? !offline : refusal == null;
  }

  boolean isAttached() {
    return attached;
  }

  TableMeter table() {
    return table;
  }

  void ratesChanged() {
    onRatesChanged.run();
  }
}
