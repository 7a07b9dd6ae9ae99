package regionsim.validation.hbase;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.LocalHBaseCluster;
import org.apache.hadoop.hbase.NamespaceDescriptor;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.AsyncConnection;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.master.HMaster;
import org.apache.hadoop.hbase.procedure2.Procedure;
import org.apache.hadoop.hbase.regionserver.HRegion;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.zookeeper.MiniZooKeeperCluster;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import regionsim.keys.RowKey;
import regionsim.scenario.Command;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.settings.Settings;
import regionsim.validation.probe.ClockedFileSystem;
import regionsim.validation.probe.ProbeObserver;
import regionsim.validation.probe.ProbedServer;

/** ZooKeeper, a Master and RegionServers with a scenario's tables, on loopback and local files. */
public final class LocalCluster {
  public final Connection client;
  public final AsyncConnection asyncClient;

  private final Scenario scenario;
  private final MiniZooKeeperCluster zooKeeper;
  private final LocalHBaseCluster hbase;

  public LocalCluster(Scenario scenario, Path folder) throws IOException, InterruptedException {
    this.scenario = scenario;
    // Lets several servers in one JVM register metrics under the same name.
    DefaultMetricsSystem.setMiniClusterMode(true);
    Configuration conf = configuration(scenario, folder);
    zooKeeper = new MiniZooKeeperCluster(conf);
    int port = zooKeeper.startup(folder.resolve("zookeeper").toFile());
    conf.setInt("hbase.zookeeper.property.clientPort", port);
    hbase =
        new LocalHBaseCluster(
            conf, 1, scenario.cluster().servers(), HMaster.class, ProbedServer.class);
    hbase.startup();
    Loopback.require();
    client = ConnectionFactory.createConnection(conf);
    asyncClient = ConnectionFactory.createAsyncConnection(conf).join();
    try (Admin admin = client.getAdmin()) {
      shelterSystemTables(admin);
      for (TableSpec table : scenario.tables()) {
        create(admin, table);
      }
      clearResidue(admin);
    }
  }

  public void perform(Command command) throws IOException {
    try (Admin admin = client.getAdmin()) {
      if (command instanceof Command.Flush flush) {
        admin.flush(TableName.valueOf(flush.table()));
      } else if (command instanceof Command.MajorCompact major) {
        admin.majorCompact(TableName.valueOf(major.table()));
      } else {
        Command.Crash crash = (Command.Crash) command;
        servers().get(crash.server()).crash(crash.detection().orElse(scenario.sessionTimeout()));
      }
    }
  }

  /** Whether {@link #perform} can carry out the command. */
  public static boolean canPerform(Command command) {
    return command instanceof Command.Flush
        || command instanceof Command.MajorCompact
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

  public void stop() throws IOException, InterruptedException {
    // Stopping in the middle of a split makes the servers abort.
    try (Admin admin = client.getAdmin()) {
      admin.splitSwitch(false, true);
    }
    while (!hbase.getActiveMaster().getProcedures().stream().allMatch(Procedure::isFinished)) {
      Thread.sleep(100);
    }
    asyncClient.close();
    client.close();
    hbase.shutdown();
    hbase.join();
    zooKeeper.shutdown();
  }

  private List<ProbedServer> servers() {
    return hbase.getRegionServers().stream()
        .map(thread -> (ProbedServer) thread.getRegionServer())
        .toList();
  }

  private static Configuration configuration(Scenario scenario, Path folder) {
    Configuration conf = HBaseConfiguration.create();
    // This is HDFS's block size, from which the default size of a WAL derives.
    conf.setLong("fs.local.block.size", 128L << 20);
    RawSettings.of(scenario.settings(), Settings.DEFAULTS).forEach(conf::set);
    conf.set("fs.file.impl", ClockedFileSystem.class.getName());
    conf.set("hbase.rootdir", "file://" + folder.resolve("hbase"));
    for (String key : List.of("hbase.tmp.dir", "hbase.fs.tmp.dir", "hadoop.tmp.dir")) {
      conf.set(key, folder.resolve("tmp").toString());
    }
    conf.setBoolean("hbase.unsafe.stream.capability.enforce", false);
    conf.set("hbase.wal.provider", "filesystem");
    conf.set("hbase.coprocessor.region.classes", ProbeObserver.class.getName());
    conf.setInt("hbase.master.init.timeout.localHBaseCluster", 90_000);
    conf.setInt("hbase.master.wait.on.regionservers.mintostart", scenario.cluster().servers());
    conf.setInt("hbase.master.wait.on.regionservers.maxtostart", scenario.cluster().servers());
    Loopback.bind(conf);
    return conf;
  }

  /** The model has no hbase:meta, so a crash must not take it. */
  private void shelterSystemTables(Admin admin) throws IOException {
    List<Integer> survivors = survivors(scenario);
    for (int server = 0; server < servers().size(); server++) {
      if (!survivors.contains(server)) {
        for (HRegion region : servers().get(server).getRegions()) {
          admin.move(
              region.getRegionInfo().getEncodedNameAsBytes(),
              servers().get(survivors.get(0)).getServerName());
        }
      }
    }
  }

  /** Creates the table, and has both clients locate and reach each of its regions. */
  private void create(Admin admin, TableSpec spec) throws IOException {
    TableName name = TableName.valueOf(spec.name());
    if (!List.of(admin.listNamespaces()).contains(name.getNamespaceAsString())) {
      admin.createNamespace(NamespaceDescriptor.create(name.getNamespaceAsString()).build());
    }
    admin.createTable(
        Descriptors.of(spec, scenario.settings()),
        spec.splits().stream().map(RowKey::toBytes).toArray(byte[][]::new));
    try (Table table = client.getTable(name)) {
      for (RegionInfo region : admin.getRegions(name)) {
        Get get = new Get(Bytes.add(region.getStartKey(), new byte[1]));
        table.get(get);
        asyncClient.getTable(name).get(get).join();
      }
    }
  }

  /** Start-up leaves edits of the system tables in the MemStores, which would pin the first WAL. */
  private void clearResidue(Admin admin) throws IOException {
    for (ProbedServer server : servers()) {
      for (HRegion region : server.getRegions()) {
        if (region.getRegionInfo().getTable().isSystemTable()) {
          region.flush(true);
        }
      }
      admin.rollWALWriter(server.getServerName());
    }
  }
}
