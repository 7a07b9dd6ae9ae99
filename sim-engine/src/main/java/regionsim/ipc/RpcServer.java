package regionsim.ipc;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.client.BatchSize;
import regionsim.client.Clients;
import regionsim.client.RequestSource;
import regionsim.client.RequestWork;
import regionsim.clock.Ramp;
import regionsim.clock.Task;
import regionsim.clock.Timer;
import regionsim.env.Environment;
import regionsim.fs.Disk;
import regionsim.fs.FileSystem;
import regionsim.observe.Location;
import regionsim.observe.Origin;

/**
 * The requests that flow into one server. It models RSRpcServices, but follows rates instead of
 * calls: whenever one changes, it reports what has finished and makes a new plan.
 */
public final class RpcServer {
  public final RpcScheduler scheduler;
  final RetryingRegions retrying;

  private final Environment env;
  private final Listener listener;
  private final CallQueue[] queues;
  private final List<TableMeter> tables = new ArrayList<>();
  private final Runnable loadChanges = this::loadChanges;
  private final Ramp puts;
  private final Task replan;
  private final Timer nextChange;
  private boolean sharesChanged;
  private double accountedUntil;
  private boolean plannedInWindow;

  /** Whether the requests are reported as steady flows. */
  private boolean steady;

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
      FileSystem fileSystem,
      List<RequestSource> sources,
      Clients all,
      Listener listener) {
    this.env = env;
    this.listener = listener;
    puts = new Ramp(env.clock());
    Clients clients = all.seenBy(env.clock(), loadChanges);
    queues =
        sources.stream()
            .map(
                source ->
                    new CallQueue(
                        env,
                        fileSystem,
                        source,
                        clients.of(source),
                        BatchSize.of(source.callers, sources)))
            .toArray(CallQueue[]::new);
    retrying = new RetryingRegions(env, queues);
    scheduler = new RpcScheduler(env, location, disk, queues);
    replan = env.clock().task(this::replan);
    nextChange = env.clock().timer(loadChanges);
  }

  public CallQueue queue(RequestSource source) {
    return queues[source.index];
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

  /** Whether the share of some writes that is sent here has changed since the last call. */
  public boolean takeSharesChanged() {
    boolean changed = sharesChanged;
    sharesChanged = false;
    return changed;
  }

  void noteShareChange() {
    sharesChanged = true;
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
    scheduler.setBlock(origin);
  }

  /** Sets the work of a source's requests, and why their blocks are not in the cache. */
  public void setWork(RequestSource source, RequestWork work, Origin whyMissed) {
    loadChanges();
    queue(source).setWork(work, whyMissed);
  }

  /** Plans anew if background work has changed what is left for requests by enough to matter. */
  public void diskPlanned() {
    scheduler.followDisk(loadChanges);
  }

  public void setPace(CallerPace pace) {
    account();
    plannedInWindow = true;
    scheduler.setPace(pace);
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

  /** Reports what has finished, unless its sources do so themselves. */
  public void closeWindow() {
    if (steady) {
      return;
    }
    retrying.accountRetries();
    account();
    // A plan that changes in every window would gain nothing.
    if (!plannedInWindow && retrying.isEmpty() && allSteady()) {
      steady = true;
      for (CallQueue queue : queues) {
        queue.beginSteadyFlow(scheduler);
      }
    }
    plannedInWindow = false;
  }

  private boolean allSteady() {
    for (CallQueue queue : queues) {
      if (!queue.isSteady(scheduler)) {
        return false;
      }
    }
    return true;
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
    if (now > accountedUntil || steady) {
      steady = false;
      retrying.accountMisaddressed(now - accountedUntil);
      for (CallQueue queue : queues) {
        queue.account(accountedUntil, now, scheduler);
      }
      accountedUntil = now;
    }
  }

  private void replan() {
    account();
    plannedInWindow = true;
    nextChange.set(retrying.plan(scheduler, this::applyRates));
    listener.planned();
  }

  /** Passes on the accepted rates, and returns whether some load meter has changed its pace. */
  private boolean applyRates() {
    ResourceUse accepted = new ResourceUse();
    double putRate = 0;
    double heapRate = 0;
    double clusterWalRate = 0;
    for (CallQueue queue : queues) {
      double rate = retrying.accepted(queue) + queue.accepted();
      accepted.add(queue.cost(), rate);
      putRate += queue.source.isRead() ? 0 : rate;
      heapRate += rate * queue.source.size.heap();
      clusterWalRate += queue.sent() * queue.source.work.bytes().wal();
    }
    puts.setRate(putRate);
    scheduler.accept(accepted, clusterWalRate);
    listener.writeRatesChanged(accepted.walBytes(), heapRate);
    boolean newPace = false;
    for (TableMeter table : tables) {
      newPace |= table.setPace(accepted.walBytes() > 0);
    }
    return newPace;
  }
}
