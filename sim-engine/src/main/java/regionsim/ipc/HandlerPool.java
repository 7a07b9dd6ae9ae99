package regionsim.ipc;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import regionsim.settings.RpcSettings;
import regionsim.settings.Settings;

/**
 * Handlers with the call queues that feed them: all of a server's, or those that RWQueueRpcExecutor
 * sets apart for writes, gets or scans. Requests of one pool wait for one another.
 */
final class HandlerPool {
  final int handlers;

  /** The calls that its handlers and queues can hold. */
  final double queuedCalls;

  final PeakLoad peaks;
  private final List<CallQueue> queues = new ArrayList<>();

  private HandlerPool(int handlers, long queueCount, Settings site) {
    this.handlers = handlers;
    queuedCalls = handlers + (double) queueCount * site.get(RpcSettings.QUEUE_LENGTH);
    peaks = new PeakLoad(handlers, queuedCalls, site.get(RpcSettings.QUEUE_SIZE));
  }

  /** The pools that serve these queues. */
  static List<HandlerPool> of(Settings site, CallQueue[] queues) {
    int handlers = site.get(RpcSettings.HANDLERS);
    long queueCount = Math.round(handlers * site.get(RpcSettings.QUEUE_FACTOR));
    float readShare = site.get(RpcSettings.READ_RATIO).floatValue();
    HandlerPool writes = new HandlerPool(handlers, Math.max(1, queueCount), site);
    HandlerPool gets = writes;
    HandlerPool scans = writes;
    if (readShare > 0) {
      int all = Math.max(2, handlers);
      int allQueues = (int) Math.max(2, queueCount);
      int writeQueues = writers(allQueues, readShare);
      int readQueues = allQueues - writeQueues;
      int readers = Math.max(readQueues, all - writers(all, readShare));
      float scanShare = site.get(RpcSettings.SCAN_RATIO).floatValue();
      int scanners = (int) (readers * scanShare);
      int scanQueues = scanners > 0 ? Math.max(1, (int) (readQueues * scanShare)) : 0;
      writes = new HandlerPool(Math.max(writeQueues, writers(all, readShare)), writeQueues, site);
      gets =
          new HandlerPool(
              Math.max(1, readers - scanners), Math.max(1, readQueues - scanQueues), site);
      scans = scanners > 0 ? new HandlerPool(scanners, scanQueues, site) : gets;
    }
    for (CallQueue queue : queues) {
      (!queue.source.isRead() ? writes : queue.source.scans ? scans : gets).queues.add(queue);
    }
    return Stream.of(writes, gets, scans)
        .distinct()
        .filter(pool -> !pool.queues.isEmpty())
        .toList();
  }

  private static int writers(int count, float readShare) {
    return Math.max(1, count - Math.max(1, Math.round(count * readShare)));
  }

  List<CallQueue> queues() {
    return queues;
  }

  /** The threads of all the blocking callers that use it. */
  int threads() {
    return queues.stream()
        .map(queue -> queue.source.callers)
        .distinct()
        .mapToInt(callers -> callers.workload().threads())
        .sum();
  }
}
