package regionsim.metrics;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import regionsim.client.RequestSource;
import regionsim.keys.DutyCycle;
import regionsim.regionserver.RegionServer;

/** The share of each source's writes that is sent to each server, as of the last window. */
public final class WriteShares {
  final List<RequestSource> sources;
  private final Map<RegionServer, List<Share>> byServer = new HashMap<>();
  private long changes;

  /** {@code cycle} is null if the share is steady. */
  record Share(double mean, @Nullable DutyCycle cycle) {
    static final Share NONE = new Share(0, null);
  }

  public WriteShares(List<RequestSource> sources) {
    this.sources = sources;
  }

  /** Takes a copy if the server's shares have changed, as it may run on before they are read. */
  public void sample(RegionServer server) {
    if (server.rpc.takeSharesChanged()) {
      List<Share> shares =
          sources.stream()
              .map(source -> server.rpc.queue(source).addressed())
              .map(share -> new Share(share.mean(), share.cycle()))
              .toList();
      server
          .env()
          .clock()
          .send(
              () -> {
                byServer.put(server, shares);
                changes++;
              });
    }
  }

  Share of(RegionServer server, RequestSource source) {
    List<Share> shares = byServer.get(server);
    return shares == null ? Share.NONE : shares.get(source.index);
  }

  /** Rises whenever some share changes. */
  long changes() {
    return changes;
  }
}
