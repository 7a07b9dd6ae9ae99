package regionsim.validation.hbase;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;

/** The cluster has no authentication, so no other machine may reach it. */
public final class Loopback {
  private static final String ADDRESS = "127.0.0.1";

  private Loopback() {}

  public static void bind(Configuration conf) {
    conf.set("hbase.zookeeper.quorum", ADDRESS);
    conf.set("hbase.client.registry.impl", "org.apache.hadoop.hbase.client.ZKConnectionRegistry");
    conf.set("hbase.master.hostname", "localhost");
    conf.set("hbase.unsafe.regionserver.hostname", "localhost");
    for (String role : List.of("master", "regionserver")) {
      conf.set("hbase." + role + ".ipc.address", ADDRESS);
      conf.setInt("hbase." + role + ".port", 0);
      conf.setInt("hbase." + role + ".info.port", -1);
    }
  }

  /** Asks the kernel what the process listens on. */
  public static void require(long pid) throws IOException {
    try (BufferedReader sockets = new ProcessBuilder("ss", "-Hltunp").start().inputReader()) {
      require(sockets.lines().toList(), pid);
    }
  }

  /** Throws unless these lines of {@code ss} show the process listening, on loopback alone. */
  public static void require(List<String> sockets, long pid) throws IOException {
    List<String> addresses =
        sockets.stream()
            .filter(line -> line.contains("pid=" + pid + ","))
            .map(line -> StringUtils.split(line)[4])
            .toList();
    if (addresses.isEmpty() || !addresses.stream().allMatch(a -> a.startsWith("127.0.0."))) {
      throw new IOException("HBase must listen on loopback only, but ss shows " + addresses);
    }
  }
}
