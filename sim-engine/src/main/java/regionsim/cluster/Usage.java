package regionsim.cluster;

import regionsim.result.Cause;

/** What a flow of requests asks of one server each second. */
final class Usage {
  private double handlerSeconds;
  private double cpuSeconds;
  private double walBytes;

  /** The most that a server has of each. */
  record Capacity(double handlers, double cores, double walBytes) {}

  void add(Source source, double rate) {
    handlerSeconds += rate * source.service;
    cpuSeconds += rate * source.cpu;
    walBytes += rate * source.wal;
  }

  double walBytes() {
    return walBytes;
  }

  /** The share of the scarcest resource that it takes. */
  double of(Capacity capacity) {
    return Math.max(
        handlerSeconds / capacity.handlers(),
        Math.max(cpuSeconds / capacity.cores(), walBytes / capacity.walBytes()));
  }

  Cause bottleneck(Capacity capacity) {
    double most = of(capacity);
    return most == walBytes / capacity.walBytes()
        ? Cause.WAL
        : most == cpuSeconds / capacity.cores() ? Cause.CPU : Cause.HANDLERS;
  }
}
