package regionsim.settings;

import static regionsim.settings.Level.SITE;
import static regionsim.settings.Level.TABLE;
import static regionsim.settings.Quantity.NEVER;
import static regionsim.settings.Quantity.count;
import static regionsim.settings.Quantity.millis;
import static regionsim.settings.Quantity.number;
import static regionsim.settings.Quantity.size;

/** The keys that govern handlers, call queues and client retries. */
public final class RpcSettings {
  public static final Setting<Integer> HANDLERS =
      Setting.of("hbase.regionserver.handler.count", SITE, count(1, 100_000), 30);
  public static final Setting<Double> QUEUE_FACTOR =
      Setting.of("hbase.ipc.server.callqueue.handler.factor", SITE, number(-1e6, 1e6), 0.1)
          .corrected(factor -> Math.max(0, Math.min(1, factor)));
  public static final Setting<Double> READ_RATIO =
      Setting.of("hbase.ipc.server.callqueue.read.ratio", SITE, number(0, 1), 0.0);
  public static final Setting<Double> SCAN_RATIO =
      Setting.of("hbase.ipc.server.callqueue.scan.ratio", SITE, number(0, 1), 0.0);
  public static final Setting<Integer> QUEUE_LENGTH =
      Setting.derived(
          "hbase.ipc.server.max.callqueue.length",
          count(1),
          HANDLERS,
          (handlers, settings) -> 10 * handlers);
  public static final Setting<Long> QUEUE_SIZE =
      Setting.of("hbase.ipc.server.max.callqueue.size", SITE, size(1), 1L << 30);
  public static final Setting<Double> PAUSE =
      Setting.of("hbase.client.pause", SITE, millis(0.001), 0.1);
  public static final Setting<Integer> RETRIES =
      Setting.of("hbase.client.retries.number", SITE, count(0), 15);

  /** Zero in HBase means no timeout. */
  public static final Setting<Double> RPC_TIMEOUT =
      Setting.of("hbase.rpc.timeout", SITE, millis(0), 60.0)
          .corrected(timeout -> timeout > 0 ? timeout : NEVER);

  public static final Setting<Double> OPERATION_TIMEOUT =
      Setting.of("hbase.client.operation.timeout", SITE, millis(0.001), 1200.0);

  /** The client refuses a larger cell, as the server does by the next key; zero is no limit. */
  public static final Setting<Long> CLIENT_MAX_CELL =
      Setting.of("hbase.client.keyvalue.maxsize", SITE, size(-1, Integer.MAX_VALUE), 10L << 20);

  public static final Setting<Long> SERVER_MAX_CELL =
      Setting.of("hbase.server.keyvalue.maxsize", TABLE, size(-1), 10L << 20);

  /** The size of a BufferedMutator's buffer, unless its workload gives another. */
  public static final Setting<Long> WRITE_BUFFER =
      Setting.of("hbase.client.write.buffer", SITE, size(1, 1L << 30), 2L << 20);

  private RpcSettings() {}

  /** How often a client tries again after its first attempt. */
  public static int retries(Settings site) {
    return Math.max(0, site.get(RETRIES) - (site.has(Behaviour.FIRST_ATTEMPT_IS_A_RETRY) ? 1 : 0));
  }
}
