package regionsim.validation.hbase;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HRegionLocation;
import org.apache.hadoop.hbase.NamespaceDescriptor;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.AsyncConnection;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.client.RegionLocator;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;
import regionsim.keys.RowKey;
import regionsim.scenario.Command;
import regionsim.scenario.ExistingData;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;

/** The connections to a running cluster, and what an operator does through them. */
public final class ClusterClient implements Closeable {
  public final Connection blocking;
  public final AsyncConnection async;

  private final List<ServerName> servers;
  private final Killer killer;

  /** Carries out a crash, which no client can. */
  public interface Killer {
    void kill(Command.Crash crash) throws IOException, InterruptedException;
  }

  /** {@code servers} are in the order in which the scenario numbers them. */
  public ClusterClient(Configuration conf, List<ServerName> servers, Killer killer)
      throws IOException {
    this.servers = servers;
    this.killer = killer;
    blocking = ConnectionFactory.createConnection(conf);
    async = ConnectionFactory.createAsyncConnection(conf).join();
  }

  /** Whether {@link #perform} can carry out the command. */
  public static boolean canPerform(Command command) {
    return command instanceof Command.Flush
        || command instanceof Command.MajorCompact
        || command instanceof Command.Split
        || command instanceof Command.Move
        || command instanceof Command.Crash;
  }

  /** The numbers of the servers that no action crashes. */
  public static List<Integer> survivors(Scenario scenario) {
    return IntStream.range(0, scenario.cluster().servers())
        .filter(
            server ->
                scenario.actions().stream()
                    .noneMatch(
                        action ->
                            action.command() instanceof Command.Crash crash
                                && crash.server() == server))
        .boxed()
        .toList();
  }

  public void perform(Command command) throws IOException, InterruptedException {
    try (Admin admin = blocking.getAdmin()) {
      if (command instanceof Command.Flush flush) {
        admin.flush(TableName.valueOf(flush.table()));
      } else if (command instanceof Command.MajorCompact major) {
        admin.majorCompact(TableName.valueOf(major.table()));
      } else if (command instanceof Command.Split split && split.point().isPresent()) {
        admin.split(TableName.valueOf(split.table()), split.point().get().toBytes());
      } else if (command instanceof Command.Split split) {
        admin.split(TableName.valueOf(split.table()));
      } else if (command instanceof Command.Move move) {
        HRegionLocation from = locate(move.table(), move.key());
        int next = (servers.indexOf(from.getServerName()) + 1) % servers.size();
        move(admin, from.getRegion(), move.server().orElse(next));
      } else {
        killer.kill((Command.Crash) command);
      }
    }
  }

  /** Creates the scenario's tables, and has both connections locate and reach each region. */
  public void createTables(Scenario scenario) throws IOException {
    try (Admin admin = blocking.getAdmin()) {
      shelterSystemTables(admin, survivors(scenario));
      for (TableSpec spec : scenario.tables()) {
        TableName name = TableName.valueOf(spec.name());
        if (!List.of(admin.listNamespaces()).contains(name.getNamespaceAsString())) {
          admin.createNamespace(NamespaceDescriptor.create(name.getNamespaceAsString()).build());
        }
        admin.createTable(
            Descriptors.of(spec, scenario.settings()),
            spec.splits().stream().map(RowKey::toBytes).toArray(byte[][]::new));
        place(admin, spec);
        reach(admin, name);
      }
    }
  }

  public void dropTables(Scenario scenario) throws IOException {
    try (Admin admin = blocking.getAdmin()) {
      for (TableSpec spec : scenario.tables()) {
        admin.disableTable(TableName.valueOf(spec.name()));
        admin.deleteTable(TableName.valueOf(spec.name()));
      }
    }
  }

  /** Starts each server on an empty WAL. */
  public void rollWals() throws IOException {
    try (Admin admin = blocking.getAdmin()) {
      for (ServerName server : servers) {
        admin.rollWALWriter(server);
      }
    }
  }

  /** The region that holds the key now, and its server. */
  public HRegionLocation locate(String table, RowKey key) throws IOException {
    try (RegionLocator locator = blocking.getRegionLocator(TableName.valueOf(table))) {
      return locator.getRegionLocation(key.toBytes(), true);
    }
  }

  @Override
  public void close() throws IOException {
    async.close();
    blocking.close();
  }

  /** The model has no hbase:meta, so a crash must not take it. */
  private void shelterSystemTables(Admin admin, List<Integer> survivors) throws IOException {
    for (int server = 0; server < servers.size(); server++) {
      if (!survivors.contains(server)) {
        for (RegionInfo region : admin.getRegions(servers.get(server))) {
          move(admin, region, survivors.get(0));
        }
      }
    }
  }

  private void place(Admin admin, TableSpec spec) throws IOException {
    List<ExistingData.Region> listed = spec.existing().map(ExistingData::regions).orElse(List.of());
    for (int i = 0; i < listed.size(); i++) {
      if (listed.get(i).server().isPresent()) {
        RowKey start = i == 0 ? RowKey.EMPTY : spec.splits().get(i - 1);
        move(admin, locate(spec.name(), start).getRegion(), listed.get(i).server().getAsInt());
      }
    }
  }

  private void reach(Admin admin, TableName name) throws IOException {
    try (Table table = blocking.getTable(name)) {
      for (RegionInfo region : admin.getRegions(name)) {
        Get get = new Get(Bytes.add(region.getStartKey(), new byte[1]));
        table.get(get);
        async.getTable(name).get(get).join();
      }
    }
  }

  private void move(Admin admin, RegionInfo region, int server) throws IOException {
    admin.move(region.getEncodedNameAsBytes(), servers.get(server));
  }
}
