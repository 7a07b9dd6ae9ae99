package regionsim.validation.load;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import org.apache.hadoop.hbase.client.Operation;
import regionsim.validation.load.Outcomes.Outcome;
import regionsim.validation.probe.RunClock;

/**
 * Callers that each send a batch as soon as their last has ended. They are callbacks, since a
 * thread for each would take processor time from the servers.
 */
final class FlatOutCallers {
  private final IntFunction<Operation> requests;
  private final int batch;
  private final double total;
  private final RunClock clock;
  private final double duration;
  private final List<Outcome> outcomes = new ArrayList<>();
  private int taken;

  FlatOutCallers(
      IntFunction<Operation> requests, int batch, double total, RunClock clock, double duration) {
    this.requests = requests;
    this.batch = batch;
    this.total = total;
    this.clock = clock;
    this.duration = duration;
  }

  /** Adds a caller, and returns at once. */
  @SuppressWarnings("FutureReturnValueIgnored") // The last stage takes every failure.
  void call(Sender sender) {
    double sent = clock.now();
    List<Operation> next = sent < duration ? take() : List.of();
    if (!next.isEmpty()) {
      CompletableFuture.allOf(sender.send(next).toArray(CompletableFuture<?>[]::new))
          .handle((result, error) -> new Outcome(sent, clock.now(), error != null))
          .thenAccept(outcome -> ended(outcome, next.size()))
          .thenRun(() -> call(sender))
          .whenComplete(
              (nothing, failure) -> {
                if (failure != null) {
                  Driver.abort(failure);
                }
              });
    }
  }

  /** The requests that have ended within the run. */
  synchronized List<Outcome> outcomes() {
    return List.copyOf(outcomes);
  }

  private synchronized List<Operation> take() {
    List<Operation> next = new ArrayList<>(batch);
    while (next.size() < batch && taken < total) {
      next.add(requests.apply(taken++));
    }
    return next;
  }

  private synchronized void ended(Outcome outcome, int count) {
    for (int i = 0; i < count && outcome.end() <= duration; i++) {
      outcomes.add(outcome);
    }
  }
}
