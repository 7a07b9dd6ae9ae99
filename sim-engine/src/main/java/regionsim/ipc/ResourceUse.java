package regionsim.ipc;

import regionsim.fs.Disk;
import regionsim.result.Cause;

/** What a flow of requests asks of one server each second. */
public final class ResourceUse {
  private double requests;
  private double handlerSeconds;
  private double cpuSeconds;
  private double walBytes;
  private double readSeconds;

  /** The most that a server has of each resource. */
  public record Capacity(double handlers, double cores, double walBytes) {}

  public void add(RequestCost cost, double rate) {
    requests += rate;
    handlerSeconds += rate * cost.handler();
    cpuSeconds += rate * cost.cpu();
    walBytes += rate * cost.wal();
    readSeconds += rate * cost.disk();
  }

  /** How long a request keeps a handler, on average. */
  double meanService() {
    return requests > 0 ? handlerSeconds / requests : 0;
  }

  double requests() {
    return requests;
  }

  double walBytes() {
    return walBytes;
  }

  /** The share of the disk's time that its reads take. */
  double readShare() {
    return readSeconds;
  }

  /** The share of the scarcest resource that it takes. */
  public double of(Capacity capacity) {
    return Math.max(
        handlerSeconds / capacity.handlers(),
        Math.max(cpuSeconds / capacity.cores(), disk(capacity)));
  }

  Cause bottleneck(Capacity capacity) {
    double most = of(capacity);
    if (most == disk(capacity)) {
      return readSeconds > most / 2 ? Cause.READS : Cause.WAL;
    }
    return most == cpuSeconds / capacity.cores() ? Cause.CPU : Cause.HANDLERS;
  }

  private double disk(Capacity capacity) {
    return walBytes / capacity.walBytes() + readSeconds / Disk.FOREGROUND_SHARE;
  }
}
