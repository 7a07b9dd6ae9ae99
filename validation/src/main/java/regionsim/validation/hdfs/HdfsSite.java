package regionsim.validation.hdfs;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import regionsim.scenario.Scenario;
import regionsim.settings.Settings;
import regionsim.validation.hbase.Loopback;
import regionsim.validation.hbase.RawSettings;

/** The settings of a cluster on HDFS. Its ports are fixed, as it has a network of its own. */
final class HdfsSite {
  static final int ZOOKEEPER_PORT = 2181;
  static final int INFO_PORT = 16030;
  static final int DATANODE_PORT = 9866;

  private HdfsSite() {}

  /** The address of a server's RegionServer and DataNode. */
  static String addressOf(int server) {
    return "127.0.0." + (server + 1);
  }

  /** What all processes share, with the keys that the model does not know as they were typed. */
  static Configuration common(Scenario scenario, Map<String, String> otherKeys, Path folder) {
    Configuration site = new Configuration(false);
    // The drives are small, so dead files go within seconds.
    site.setInt("hbase.master.logcleaner.ttl", 5000);
    site.setInt("hbase.master.hfilecleaner.ttl", 5000);
    site.setInt("hbase.master.cleaner.interval", 5000);
    site.setInt("hbase.hfile.compaction.discharger.interval", 10_000);
    // With so few DataNodes, a WAL that shuns a slow one has nowhere to go.
    site.setInt("hbase.regionserver.async.wal.max.exclude.datanode.count", 0);
    otherKeys.forEach(site::set);
    RawSettings.of(scenario.settings(), Settings.DEFAULTS).forEach(site::set);
    Loopback.bind(site);
    site.set("fs.defaultFS", "hdfs://127.0.0.1:8020");
    site.set("hbase.rootdir", "hdfs://127.0.0.1:8020/hbase");
    site.setBoolean("hbase.cluster.distributed", true);
    site.setInt("hbase.zookeeper.property.clientPort", ZOOKEEPER_PORT);
    site.setInt("hbase.regionserver.info.port", INFO_PORT);
    site.setInt("hbase.master.wait.on.regionservers.mintostart", scenario.cluster().servers());
    site.setInt("hbase.master.wait.on.regionservers.maxtostart", scenario.cluster().servers());
    site.setInt("dfs.replication", scenario.cluster().hardware().replication());
    site.set("dfs.namenode.http-address", "127.0.0.1:0");
    site.setBoolean("dfs.namenode.datanode.registration.ip-hostname-check", false);
    site.set("hadoop.tmp.dir", folder.resolve("tmp").toString());
    site.set("hbase.tmp.dir", folder.resolve("tmp").toString());
    return site;
  }

  /** What one server's RegionServer and DataNode have beyond that. */
  static Map<String, String> ofServer(int server) {
    String address = addressOf(server);
    Map<String, String> keys = new TreeMap<>();
    keys.put("hadoop.rpc.socket.factory.class.default", ServerSockets.class.getName());
    keys.put(ServerSockets.ADDRESS_KEY, address);
    keys.put("dfs.datanode.address", address + ":" + DATANODE_PORT);
    keys.put("dfs.datanode.ipc.address", address + ":0");
    keys.put("dfs.datanode.http.address", address + ":0");
    keys.put("hbase.unsafe.regionserver.hostname", address);
    keys.put("hbase.regionserver.ipc.address", address);
    keys.put("hbase.regionserver.info.bindAddress", address);
    return keys;
  }
}
