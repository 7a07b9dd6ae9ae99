package regionsim.validation.load;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Operation;
import org.jspecify.annotations.Nullable;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.validation.probe.RunClock;
import regionsim.workload.RateCurve;

/** One workload's requests, evenly spaced, which its callers take in turn. */
final class RequestStream {
  final Outcomes outcomes;

  private final Workload workload;
  private final IntFunction<Operation> requests;
  private final RunClock clock;
  private final double duration;
  private int taken;

  private record Batch(int first, List<Operation> requests) {}

  RequestStream(
      Workload workload, IntFunction<Operation> requests, Scenario scenario, RunClock clock) {
    this.workload = workload;
    this.requests = requests;
    this.clock = clock;
    duration = scenario.duration();
    outcomes = new Outcomes(RateCurve.of(workload, scenario), duration);
  }

  /** Sends each batch when its last request is due, until the run ends. */
  @SuppressWarnings("FutureReturnValueIgnored") // The callback takes the failure too.
  void call(Sender sender) {
    for (Batch batch = take(); batch != null; batch = take()) {
      clock.sleepUntil(outcomes.batch(batch.first, batch.requests.size()));
      int next = batch.first;
      for (CompletableFuture<?> end : sender.send(batch.requests)) {
        int ordinal = next++;
        end.whenComplete((result, error) -> outcomes.ended(ordinal, clock.now(), error != null));
      }
    }
  }

  /** A batch that is not full by the end is never sent. */
  private synchronized @Nullable Batch take() {
    Batch batch = new Batch(taken, new ArrayList<>());
    long heap = 0;
    while (taken < outcomes.count() && clock.now() < duration) {
      Operation request = requests.apply(taken++);
      batch.requests.add(request);
      heap += request instanceof Mutation mutation ? mutation.heapSize() : 0;
      if (workload.writeBuffer() > 0
          ? heap > workload.writeBuffer()
          : batch.requests.size() == workload.batch()) {
        return batch;
      }
    }
    return null;
  }
}
