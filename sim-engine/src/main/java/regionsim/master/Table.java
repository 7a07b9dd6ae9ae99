package regionsim.master;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import regionsim.keys.KeyRange;
import regionsim.keys.RowKey;
import regionsim.region.Region;
import regionsim.region.RegionInfo;
import regionsim.region.TableDescriptor;

/** A table's regions in key order: its part of the master's RegionStates, and of hbase:meta. */
public final class Table {
  public final TableDescriptor descriptor;

  private final NavigableMap<RowKey, Region> regions = new TreeMap<>();
  private final List<Consumer<Region>> heirListeners = new ArrayList<>();

  public Table(TableDescriptor descriptor) {
    this.descriptor = descriptor;
  }

  public Collection<Region> regions() {
    return Collections.unmodifiableCollection(regions.values());
  }

  public Region regionAt(RowKey key) {
    return regions.floorEntry(key).getValue();
  }

  /** The region that holds the key, and all after it. */
  public List<Region> regionsFrom(RowKey key) {
    return List.copyOf(regions.tailMap(regions.floorKey(key)).values());
  }

  /** The listener is told of each region that a split or a merge makes, before it opens. */
  public void onHeir(Consumer<Region> listener) {
    heirListeners.add(listener);
  }

  void add(Region region) {
    regions.put(region.range.start(), region);
  }

  void remove(Region region) {
    regions.remove(region.range.start());
  }

  /** Adds a region that takes over some of a parent's keys, on the parent's server. */
  Region addHeir(Region parent, KeyRange range) {
    double now = parent.env().now();
    double boundarySince =
        range.start().equals(parent.range.start()) ? parent.info.boundarySince() : now;
    Region heir =
        new Region(
            new RegionInfo(descriptor, range, now, boundarySince),
            parent.server(),
            parent.writes.sequenceId(),
            parent.localSince());
    heirListeners.forEach(listener -> listener.accept(heir));
    parent.env().clock().send(() -> add(heir));
    return heir;
  }
}
