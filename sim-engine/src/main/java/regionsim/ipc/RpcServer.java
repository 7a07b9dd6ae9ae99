package regionsim.ipc;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.client.BatchSize;
import regionsim.client.RequestSource;
import regionsim.client.RequestWork;
import regionsim.clock.Ramp;
import regionsim.clock.Task;
import regionsim.clock.Timer;
import regionsim.env.Environment;
import regionsim.fs.Disk;
import regionsim.observe.Location;
import regionsim.observe.Origin;

/**
 * The requests that flow into one server. It models RSRpcServices and its RpcScheduler, but follows
 * rates instead of calls: whenever one changes, it reports what has finished and makes a new plan.
 */
public final class RpcServer {
  final RetryingRegions retrying;

  private final Environment env;
  private final Disk disk;
  private final Listener listener;
  private final CallQueue[] queues;
  private final List<TableMeter> tables = new ArrayList<>();
  private final ServiceLatency latency = new ServiceLatency();
  private final AdmissionControl admission;
  private final Ramp puts;
  private final Task replan;
  private final Timer nextChange;
  private long shareChanges;
  private double meanWait;
  private double waitMeasuredAt;
  private double syncWaitMeasured;
  private double accountedUntil;

  /** Told the outcome of each plan. */
  public interface Listener {
    /** The accepted writes now add so many bytes a second to the WAL and to the MemStores. */
    void writeRatesChanged(double walRate, double heapRate);

    void planned();
  }

  public RpcServer(
      Environment env,
      Location location,
      Disk disk,
      List<RequestSource> sources,
      Listener listener) {
    this.env = env;
    this.disk = disk;
    waitMeasuredAt = env.now();
    this.listener = listener;
    puts = new Ramp(env.clock());
    queues =
        sources.stream()
            .map(source -> new CallQueue(env, source, BatchSize.of(source.callers, sources)))
            .toArray(CallQueue[]::new);
    retrying = new RetryingRegions(env, queues);
    admission = new AdmissionControl(env, location, disk, latency);
    replan = env.clock().task(this::replan);
    nextChange = env.clock().timer(this::loadChanges);
  }

  public CallQueue queue(RequestSource source) {
    return queues[source.index];
  }

  public AdmissionControl admission() {
    return admission;
  }

  /** Starts the load meter of a table that gets its first region here. */
  public TableMeter addTable(List<RequestSource> writers) {
    TableMeter table = new TableMeter(env.clock(), this, writers);
    tables.add(table);
    return table;
  }

  /** The writes accepted since the server started. */
  public double puts() {
    return puts.value();
  }

  /** Rises whenever the share of some writes that is sent here changes. */
  public long shareChanges() {
    return shareChanges;
  }

  void countShareChange() {
    shareChanges++;
  }

  public double putRate() {
    return puts.rate();
  }

  /** Ends the present plan: reports what finished under it, and plans anew after this event. */
  public void loadChanges() {
    account();
    replan.request();
  }

  /** Holds all writes in their handlers for a reason, or with null lets them go on. */
  public void holdWrites(@Nullable Origin origin) {
    loadChanges();
    admission.setBlock(origin);
  }

  /** Sets the work of a source's requests, and why their blocks are not in the cache. */
  public void setWork(RequestSource source, RequestWork work, Origin whyMissed) {
    loadChanges();
    queue(source).setWork(work, whyMissed);
  }

  /** Other servers' replicas change how much the WAL may write, which matters near the limit. */
  public void replicasChanged() {
    if (admission.feelsWalCapacity()) {
      loadChanges();
    }
  }

  public boolean hasWrites() {
    for (CallQueue queue : queues) {
      if (!queue.source.isRead()
          && (queue.offered() > 0 || queue.backlog() > 0 || retrying.arriving(queue) > 0)) {
        return true;
      }
    }
    return false;
  }

  /** What a request of a blocking caller has lately waited here, beyond its service. */
  public double meanWait() {
    return meanWait;
  }

  public void closeWindow() {
    retrying.accountRetries();
    account();
  }

  /** Brings {@link #meanWait} up to date with the time since the last call. */
  public void measureWait() {
    double seconds = env.now() - waitMeasuredAt;
    double wait = 0;
    for (CallQueue queue : queues) {
      wait = Math.max(wait, queue.source.callers.isBlocking() ? 0 : queue.queueWait());
    }
    wait += seconds > 0 ? (disk.totalSyncWait() - syncWaitMeasured) / seconds : 0;
    waitMeasuredAt = env.now();
    syncWaitMeasured = disk.totalSyncWait();
    // The callers' rate alters the wait that sets it, so they follow it with a lag, not at once.
    meanWait = (meanWait + wait) / 2;
  }

  public double waitingLongerThan(RequestSource source, double age) {
    return queue(source).waitingLongerThan(age)
        + retrying.of(source).mapToDouble(traffic -> traffic.waitingLongerThan(age)).sum();
  }

  void addWaiting(RequestSource source, WaitingRequests waiting) {
    queue(source).addWaiting(waiting);
    retrying.addWaiting(source, waiting);
  }

  /** Reports the requests that have finished since the last account. */
  private void account() {
    double now = env.now();
    if (now > accountedUntil) {
      latency.setDisk(disk.takeSyncDelay(now - accountedUntil));
      retrying.accountMisaddressed(now - accountedUntil);
      for (CallQueue queue : queues) {
        queue.account(accountedUntil, now, latency);
      }
      accountedUntil = now;
    }
  }

  private void replan() {
    account();
    nextChange.set(retrying.plan(admission, this::applyRates));
    listener.planned();
  }

  /** Passes on the accepted rates, and returns whether some load meter has changed its pace. */
  private boolean applyRates() {
    ResourceUse accepted = new ResourceUse();
    double putRate = 0;
    double heapRate = 0;
    for (CallQueue queue : queues) {
      double rate = retrying.accepted(queue) + queue.accepted();
      accepted.add(queue.cost(), rate);
      putRate += queue.source.isRead() ? 0 : rate;
      heapRate += rate * queue.source.size.heap();
    }
    puts.setRate(putRate);
    disk.setForeground(accepted.walBytes(), accepted.readShare());
    listener.writeRatesChanged(accepted.walBytes(), heapRate);
    boolean newPace = false;
    for (TableMeter table : tables) {
      newPace |= table.setPace(accepted.walBytes() > 0);
    }
    return newPace;
  }
}
