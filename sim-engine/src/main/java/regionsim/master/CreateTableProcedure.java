package regionsim.master;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import regionsim.client.Callers;
import regionsim.client.RequestSource;
import regionsim.env.Environment;
import regionsim.keys.Arrivals;
import regionsim.keys.KeyRange;
import regionsim.keys.RangeKeys;
import regionsim.keys.RowKey;
import regionsim.keys.Span;
import regionsim.region.Region;
import regionsim.region.RegionInfo;
import regionsim.region.TableDescriptor;
import regionsim.regionserver.RegionServer;
import regionsim.scenario.ExistingData;
import regionsim.scenario.LimitExceededException;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.settings.SplitSettings;
import regionsim.sizes.PutSize;
import regionsim.store.ColumnFamily;
import regionsim.store.Store;
import regionsim.workload.PastRequests;

/**
 * Creates a table's regions, as HBase's CreateTableProcedure, and gives them their existing data.
 */
public final class CreateTableProcedure {
  private static final int MOST_REGIONS = 1_000_000;

  /** The age of existing data that nothing writes any more, and that never expires. */
  private static final double DEFAULT_AGE = 30 * 86_400;

  private final Environment env;
  private final Table regions;
  private final TableDescriptor table;
  private final TableSpec spec;
  private final List<Planned> planned = new ArrayList<>();

  private record Planned(KeyRange range, ExistingData.Region data) {}

  public CreateTableProcedure(Environment env, Table regions) {
    this.env = env;
    this.regions = regions;
    table = regions.descriptor;
    spec = env.scenario().table(table.name);
  }

  /** The requests by which a workload wrote the existing data of its tables. */
  public static PastRequests pastOf(Workload workload, Scenario scenario) {
    Arrivals run = Callers.stepsOf(workload, scenario);
    PastRequests past = PastRequests.NONE;
    for (TableSpec table : scenario.tables()) {
      if (table.existing().isEmpty()) {
        continue;
      }
      Optional<Write> writer =
          scenario.workloads().stream()
              .flatMap(each -> each.writes().stream())
              .filter(
                  write -> write.table().equals(table.name()) && write.kind() != Write.Kind.DELETE)
              .findFirst();
      if (writer.isPresent() && workload.writes().contains(writer.get())) {
        PastRequests own = pastOf(table, table.existing().get(), writer.get(), run, scenario);
        past = own.requests() > past.requests() ? own : past;
      }
    }
    return past;
  }

  private static PastRequests pastOf(
      TableSpec table, ExistingData data, Write write, Arrivals run, Scenario scenario) {
    double rowLength =
        write.rowkey().source(run, scenario.startMillis(), scenario.duration()).rowLength();
    double row =
        write.cells().stream()
            .mapToDouble(
                cells ->
                    table.family(cells.family()).compressionRatio()
                        * PutSize.of(
                                write.kind(),
                                cells,
                                rowLength,
                                scenario.cluster().heap(),
                                table.settings())
                            .data())
            .sum();
    double requests = Math.ceil(data.bytes() / row / write.weight());
    double ttl =
        write.cells().stream()
            .mapToDouble(cells -> table.family(cells.family()).ttl())
            .max()
            .orElseThrow();
    // The rate of the first day, since the past leads up to the start and not to later growth.
    double day = 86_400;
    double writing = requests * day / run.dueBefore(day);
    double age =
        data.age()
            .orElse(
                writing < 10 * 365 * 86_400.0 ? writing : Double.isFinite(ttl) ? ttl : DEFAULT_AGE);
    return new PastRequests(requests, Math.max(1, Math.min(ttl, age)));
  }

  /**
   * Assigns the regions to the servers in turn from a random one, unless the scenario places them.
   */
  void create(ServerManager servers) {
    plan();
    RegionServer first =
        servers.all().get(env.random().of("assignment", table.name).nextInt(servers.all().size()));
    for (int i = 0; i < planned.size(); i++) {
      ExistingData.Region data = planned.get(i).data();
      RegionServer server =
          data.server().isPresent()
              ? servers.all().get(data.server().getAsInt())
              : servers.after(first, i);
      double created =
          spec.existing().isPresent() ? Math.min(0, writer().callers.curve().timeOf(0)) : 0;
      Region region =
          new Region(
              new RegionInfo(table, planned.get(i).range(), created, 0),
              server,
              0,
              Double.NEGATIVE_INFINITY);
      regions.add(region);
      region.attach(server);
      for (Store store : region.stores) {
        if (data.bytes() >= 1 && shareOf(store.family) > 0) {
          ExistingFiles.fill(
              region, store, writer(), data.bytes() * shareOf(store.family), data.files());
        }
      }
      region.serve();
    }
  }

  private void plan() {
    List<RowKey> splits = spec.splits();
    ExistingData existing =
        spec.existing().orElse(new ExistingData(0, OptionalDouble.empty(), List.of()));
    double rows = existing.bytes() > 0 && existing.regions().isEmpty() ? rowsIn(KeyRange.ALL) : 0;
    for (int i = 0; i <= splits.size(); i++) {
      KeyRange range =
          new KeyRange(
              i == 0 ? RowKey.EMPTY : splits.get(i - 1),
              i == splits.size() ? RowKey.EMPTY : splits.get(i));
      if (existing.regions().isEmpty()) {
        planSplits(range, rows > 0 ? existing.bytes() / rows : 0);
      } else {
        planned.add(new Planned(range, existing.regions().get(i)));
      }
    }
  }

  /** Halves a range until no store of it is over the size at which it would have split. */
  private void planSplits(KeyRange range, double bytesPerRow) {
    double bytes = bytesPerRow > 0 ? bytesPerRow * rowsIn(range) : 0;
    double largestStore =
        bytes == 0
            ? 0
            : bytes * table.families.stream().mapToDouble(this::shareOf).max().orElseThrow();
    if (largestStore > splitSize()) {
      RangeKeys keys = writer().keys.in(range);
      RowKey point = keys.quantile(past(), keys.requests(past()), 1, 0.5);
      if (range.isDividedBy(point) && rowsIn(range.below(point)) > 0) {
        planSplits(range.below(point), bytesPerRow);
        planSplits(range.from(point), bytesPerRow);
        return;
      }
    }
    if (bytes > 0) {
      requireFew(planned.size() + 1);
    }
    planned.add(
        new Planned(
            range, new ExistingData.Region(bytes, OptionalInt.empty(), OptionalInt.empty())));
  }

  /** How many regions the table starts with at the least, known before any is planned. */
  public int leastRegions() {
    double bytes =
        spec.existing()
            .filter(data -> data.regions().isEmpty())
            .map(ExistingData::bytes)
            .orElse(0.0);
    double bySize = bytes / (splitSize() * table.families.size());
    requireFew(bySize);
    return (int) Math.max(spec.splits().size() + 1, bySize);
  }

  private double splitSize() {
    return table
        .split()
        .policy()
        .threshold((double) table.settings().get(SplitSettings.MAX_FILE_SIZE), Integer.MAX_VALUE);
  }

  private void requireFew(double regions) {
    if (regions > MOST_REGIONS) {
      throw new LimitExceededException(
          "the existing data of table "
              + table.name
              + " makes over 1,000,000 regions; lower its size or raise "
              + SplitSettings.MAX_FILE_SIZE.key());
    }
  }

  private double rowsIn(KeyRange range) {
    RangeKeys keys = writer().keys.in(range);
    double writes = keys.requests(past());
    return writes > 0 ? keys.surviving(keys.trim(past()), writes, 1) : 0;
  }

  /** A family's share of the bytes. One with a short TTL holds only the newer rows. */
  private double shareOf(ColumnFamily family) {
    return weightOf(family) / table.families.stream().mapToDouble(this::weightOf).sum();
  }

  private double weightOf(ColumnFamily family) {
    double live = past().to() - writer().callers.curve().dueBefore(-family.spec().ttl());
    return writer().sizeIn(family.spec().name()).data() * family.spec().compressionRatio() * live;
  }

  private Span past() {
    return new Span(0, writer().ordinal());
  }

  private RequestSource writer() {
    return table.writers.stream().filter(source -> !source.isDelete()).findFirst().orElseThrow();
  }
}
