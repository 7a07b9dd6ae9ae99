package regionsim.validation.hdfs;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.regionserver.HRegionServer;
import org.apache.hadoop.hbase.zookeeper.ZKUtil;
import org.apache.hadoop.hbase.zookeeper.ZKWatcher;
import org.apache.zookeeper.KeeperException;
import regionsim.scenario.Command;
import regionsim.scenario.Scenario;
import regionsim.validation.hbase.ClusterClient;
import regionsim.validation.hbase.Loopback;

/**
 * A RegionServer, a DataNode and a drive for each of a scenario's servers. Start it only in
 * network, mount and process namespaces of its own, whose end removes whatever {@link #stop} has
 * not.
 */
public final class HdfsCluster {
  /** The jars come without their web pages, and the servers will not start without the folders. */
  private static final List<String> WEB_FOLDERS =
      List.of(
          "webapps/hdfs",
          "webapps/datanode",
          "webapps/static",
          "hbase-webapps/regionserver",
          "hbase-webapps/static");

  public final SlowDrives drives;
  public final ClusterClient client;

  private final Path home;
  private final Configuration conf = HBaseConfiguration.create();
  private final ClusterProcess services;
  private final List<ClusterProcess> servers = new ArrayList<>();
  private final List<ServerName> names;
  private final Set<Integer> crashed = ConcurrentHashMap.newKeySet();

  /** {@code otherKeys} are the scenario's settings that the model does not know. */
  public HdfsCluster(Scenario scenario, Map<String, String> otherKeys, Path folder)
      throws IOException, InterruptedException {
    Programs.run("ip", "link", "set", "lo", "up");
    // The drives' images lie in memory, so that the machine's own disk adds nothing to their time.
    home = Files.createDirectory(folder.resolve("memory"));
    Programs.run("mount", "-t", "tmpfs", "-o", "size=75%,mode=700", "tmpfs", home);
    drives = new SlowDrives(scenario.cluster(), home);
    configure(HdfsSite.common(scenario, otherKeys, home));
    services = startServices(scenario.cluster().servers());
    await(SharedServices.READY);
    for (int server = 0; server < scenario.cluster().servers(); server++) {
      servers.add(startServer(server, scenario.cluster().heap()));
    }
    await("Master has completed initialization");
    Loopback.require(services.pid());
    for (ClusterProcess server : servers) {
      Loopback.require(server.pid());
    }
    try (Connection connection = ConnectionFactory.createConnection(conf);
        Admin admin = connection.getAdmin()) {
      names =
          admin.getRegionServers().stream()
              .sorted(Comparator.comparing(ServerName::getHostname))
              .toList();
    }
    client = new ClusterClient(conf, names, this::crash);
  }

  /** The DataNode on the same machine as a RegionServer. */
  public static InetSocketAddress dataNodeOf(ServerName server) {
    return new InetSocketAddress(server.getHostname(), HdfsSite.DATANODE_PORT);
  }

  /** Throws if a process has ended that no action has killed. */
  public void requireAlive() throws IOException {
    services.requireAlive();
    for (int server = 0; server < servers.size(); server++) {
      if (!hasCrashed(server)) {
        servers.get(server).requireAlive();
      }
    }
  }

  public void stop() throws IOException, InterruptedException {
    servers.forEach(ClusterProcess::kill);
    services.kill();
    drives.unmount();
  }

  int size() {
    return servers.size();
  }

  boolean hasCrashed(int server) {
    return crashed.contains(server);
  }

  String logOf(int server) throws IOException {
    return servers.get(server).log();
  }

  Path collectorLogOf(int server) {
    return home.resolve("gc" + server + ".log");
  }

  private void configure(Configuration site) throws IOException {
    Path folder = home.resolve("conf");
    for (String name : WEB_FOLDERS) {
      Files.createDirectories(folder.resolve(name));
    }
    Programs.unpack("log4j.properties", folder);
    try (OutputStream file = Files.newOutputStream(folder.resolve("hbase-site.xml"))) {
      site.writeXml(file);
    }
    HBaseConfiguration.merge(conf, site);
  }

  private ClusterProcess startServices(int dataNodes) throws IOException {
    List<String> words =
        new ArrayList<>(List.of("-Xmx1g", "-XX:+UseSerialGC", SharedServices.class.getName()));
    words.add(home.resolve("zookeeper").toString());
    for (int server = 0; server < dataNodes; server++) {
      words.add(drives.mountOf(server).resolve("dfs").toString());
    }
    return new ClusterProcess("services", home, words);
  }

  private ClusterProcess startServer(int server, long heap) throws IOException {
    List<String> words =
        new ArrayList<>(
            List.of(
                "-Xms" + heap,
                "-Xmx" + heap,
                // By default an off-heap BucketCache could be no larger than the heap.
                "-XX:MaxDirectMemorySize=1t",
                "-XX:+UseG1GC",
                "-Xlog:gc:" + collectorLogOf(server),
                HRegionServer.class.getName()));
    HdfsSite.ofServer(server).forEach((key, value) -> words.add("-D" + key + "=" + value));
    words.add("start");
    return new ClusterProcess("rs" + (server + 1), home, words);
  }

  private void await(String line) throws IOException, InterruptedException {
    while (!services.log().contains(line)) {
      requireAlive();
      Thread.sleep(200);
    }
  }

  /** Kills the RegionServer. Without a time of detection, ZooKeeper's session has to expire. */
  private void crash(Command.Crash crash) throws IOException, InterruptedException {
    crashed.add(crash.server());
    servers.get(crash.server()).kill();
    if (crash.detection().isPresent()) {
      try (ZKWatcher zooKeeper = new ZKWatcher(conf, "crash", null)) {
        Thread.sleep((long) (1000 * crash.detection().getAsDouble()));
        ZKUtil.deleteNodeFailSilent(
            zooKeeper, zooKeeper.getZNodePaths().getRsPath(names.get(crash.server())));
      } catch (KeeperException e) {
        throw new IOException(e);
      }
    }
  }
}
