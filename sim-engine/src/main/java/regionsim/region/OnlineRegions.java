package regionsim.region;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Meter;
import regionsim.ipc.RpcServer;
import regionsim.store.StoreFileCounts;

/** The regions on one server, as HBase's OnlineRegions, with counts that spare a scan of them. */
public final class OnlineRegions {
  public final StoreFileCounts fileCounts;

  private final RpcServer rpc;
  private final Set<Region> regions = new LinkedHashSet<>();
  private final List<Flush> flushes = new ArrayList<>();

  /** The tables that have had a region here, in the order in which they came. */
  private final List<TableOnServer> tables = new ArrayList<>();

  private final Map<TableDescriptor, TableOnServer> byTable = new HashMap<>();

  /** The most regions that were here at once: of each table by name, and of all under "". */
  private final Map<String, Integer> most = new HashMap<>();

  private int systemRegions;

  public OnlineRegions(RpcServer rpc, StoreFileCounts fileCounts) {
    this.rpc = rpc;
    this.fileCounts = fileCounts;
  }

  /** In the order in which they came. */
  public Set<Region> all() {
    return Collections.unmodifiableSet(regions);
  }

  public int count() {
    return regions.size();
  }

  public int count(TableDescriptor table) {
    TableOnServer here = byTable.get(table);
    return here == null ? 0 : here.count();
  }

  /** The most regions of a table, or for "" of all, that were here at once. */
  public int most(String table) {
    return most.getOrDefault(table, 0);
  }

  /** Lets {@link #most} count from now. */
  public void forgetMost() {
    most.clear();
    byTable.keySet().forEach(this::noteMost);
  }

  private void noteMost(TableDescriptor table) {
    most.merge("", count(), Math::max);
    most.merge(table.name, count(table), Math::max);
  }

  /** How many of hbase:meta and hbase:namespace are here. They are counted and not simulated. */
  public int systemRegions() {
    return systemRegions;
  }

  public void addSystemRegions(int count) {
    systemRegions += count;
  }

  public List<Meter> loadMeters() {
    return tables.stream().map(table -> table.load.meter).toList();
  }

  /** The flushes that are running, oldest first. */
  public List<Flush> flushes() {
    return Collections.unmodifiableList(flushes);
  }

  /** The region with most MemStore, among those that can be flushed; null if there is none. */
  public @Nullable Region biggestMemStore(boolean withFewFiles) {
    return TableOnServer.largest(tables, withFewFiles);
  }

  /** The heap bytes of the largest region that can be flushed; 0 if there is none. */
  public double biggestMemStoreHeap() {
    Region region = biggestMemStore(false);
    return region == null ? 0 : region.writes.heap();
  }

  TableOnServer of(TableDescriptor table) {
    return byTable.computeIfAbsent(
        table,
        unused -> {
          TableOnServer added = new TableOnServer(rpc.addTable(table.writers));
          tables.add(added);
          return added;
        });
  }

  /** Returns the region's slot among those of its table. */
  int add(Region region) {
    regions.add(region);
    region.stores.forEach(fileCounts::add);
    int slot = of(region.table).add(region);
    noteMost(region.table);
    return slot;
  }

  void remove(Region region, int slot) {
    regions.remove(region);
    of(region.table).remove(slot);
    region.stores.forEach(fileCounts::remove);
  }

  void flushBegan(Flush flush) {
    flushes.add(flush);
  }

  void flushEnded(Flush flush) {
    flushes.remove(flush);
  }
}
