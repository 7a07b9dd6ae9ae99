package regionsim.settings;

/** The keys that govern handlers, call queues and client retries. */
public final class RpcSettings {
  public static final Setting<Integer> HANDLERS =
      new Setting<>("hbase.regionserver.handler.count", 30);
  public static final Setting<Double> QUEUE_FACTOR =
      new Setting<>("hbase.ipc.server.callqueue.handler.factor", 0.1);
  public static final Setting<Integer> QUEUE_LENGTH =
      new Setting<>("hbase.ipc.server.max.callqueue.length", 300);
  public static final Setting<Long> QUEUE_SIZE =
      new Setting<>("hbase.ipc.server.max.callqueue.size", 1L << 30);
  public static final Setting<Double> PAUSE = new Setting<>("hbase.client.pause", 0.1);
  public static final Setting<Integer> RETRIES = new Setting<>("hbase.client.retries.number", 15);
  public static final Setting<Double> RPC_TIMEOUT = new Setting<>("hbase.rpc.timeout", 60.0);
  public static final Setting<Double> OPERATION_TIMEOUT =
      new Setting<>("hbase.client.operation.timeout", 1200.0);

  private RpcSettings() {}
}
