package regionsim.validation.hdfs;

import java.io.File;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.master.HMaster;
import org.apache.hadoop.hbase.zookeeper.MiniZooKeeperCluster;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.server.datanode.DataNode;
import org.apache.hadoop.hdfs.server.namenode.NameNode;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;

/** The main class of the JVM with the NameNode, the DataNodes, ZooKeeper and the Master. */
final class SharedServices {
  static final String READY = "The RegionServers may start";

  private SharedServices() {}

  /** Takes ZooKeeper's folder, and then that of each DataNode. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, failure) -> {
              System.err.println(failure);
              Runtime.getRuntime().halt(1);
            });
    DefaultMetricsSystem.setMiniClusterMode(true);
    HdfsConfiguration.init();
    Configuration conf = HBaseConfiguration.create();
    NameNode.format(conf);
    NameNode.createNameNode(new String[0], conf);
    for (int server = 0; server < args.length - 1; server++) {
      Configuration own = new Configuration(conf);
      HdfsSite.ofServer(server).forEach(own::set);
      own.set("dfs.datanode.data.dir", args[server + 1]);
      DataNode dataNode = DataNode.createDataNode(new String[0], own);
      while (!dataNode.isDatanodeFullyStarted()) {
        Thread.sleep(100);
      }
    }
    MiniZooKeeperCluster zooKeeper = new MiniZooKeeperCluster(conf);
    zooKeeper.addClientPort(HdfsSite.ZOOKEEPER_PORT);
    zooKeeper.startup(new File(args[0]));
    new HMaster(conf).start();
    System.out.println(READY);
  }
}
