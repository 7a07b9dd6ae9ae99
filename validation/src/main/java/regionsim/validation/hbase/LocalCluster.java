package regionsim.validation.hbase;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.LocalHBaseCluster;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.master.HMaster;
import org.apache.hadoop.hbase.procedure2.Procedure;
import org.apache.hadoop.hbase.regionserver.HRegion;
import org.apache.hadoop.hbase.zookeeper.MiniZooKeeperCluster;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import regionsim.scenario.Command;
import regionsim.scenario.Scenario;
import regionsim.settings.Settings;
import regionsim.validation.probe.ClockedFileSystem;
import regionsim.validation.probe.ProbeObserver;
import regionsim.validation.probe.ProbedServer;

/** ZooKeeper, a Master and RegionServers with a scenario's tables, on loopback and local files. */
public final class LocalCluster {
  public final ClusterClient client;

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
    Loopback.require(ProcessHandle.current().pid());
    client =
        new ClusterClient(
            conf, servers().stream().map(ProbedServer::getServerName).toList(), this::crash);
    client.createTables(scenario);
    flushSystemTables();
    client.rollWals();
  }

  public void stop() throws IOException, InterruptedException {
    // Stopping in the middle of a split makes the servers abort.
    try (Admin admin = client.blocking.getAdmin()) {
      admin.splitSwitch(false, true);
    }
    while (!hbase.getActiveMaster().getProcedures().stream().allMatch(Procedure::isFinished)) {
      Thread.sleep(100);
    }
    client.close();
    hbase.shutdown();
    hbase.join();
    zooKeeper.shutdown();
  }

  private void crash(Command.Crash crash) {
    servers().get(crash.server()).crash(crash.detection().orElse(scenario.sessionTimeout()));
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

  /** Start-up leaves edits of the system tables in the MemStores, which would pin the first WAL. */
  private void flushSystemTables() throws IOException {
    for (ProbedServer server : servers()) {
      for (HRegion region : server.getRegions()) {
        if (region.getRegionInfo().getTable().isSystemTable()) {
          region.flush(true);
        }
      }
    }
  }
}
