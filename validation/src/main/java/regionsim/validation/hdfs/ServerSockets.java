package regionsim.validation.hdfs;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.net.StandardSocketFactory;
import org.jspecify.annotations.Nullable;

/**
 * Makes a server's calls to HDFS come from its own loopback address. The NameNode goes by that
 * address to find the caller's own DataNode, so without it there would be no locality.
 */
public final class ServerSockets extends StandardSocketFactory implements Configurable {
  static final String ADDRESS_KEY = "dfs.datanode.hostname";

  private Configuration conf = new Configuration(false);

  @Override
  public Socket createSocket() throws IOException {
    Socket socket = super.createSocket();
    socket.bind(new InetSocketAddress(address(), 0));
    return socket;
  }

  @Override
  public void setConf(Configuration conf) {
    this.conf = conf;
  }

  @Override
  public Configuration getConf() {
    return conf;
  }

  /** Hadoop shares connections among equal factories, and the DataNodes share a JVM. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ServerSockets sockets && address().equals(sockets.address());
  }

  @Override
  public int hashCode() {
    return address().hashCode();
  }

  private String address() {
    return conf.get(ADDRESS_KEY);
  }
}
