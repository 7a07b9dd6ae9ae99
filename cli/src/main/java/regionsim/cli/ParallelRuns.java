package regionsim.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.DoubleConsumer;
import regionsim.Simulation;
import regionsim.reports.compare.Design;
import regionsim.reports.text.Names;
import regionsim.result.Result;
import regionsim.scenario.LimitExceededException;
import regionsim.scenario.Scenario;

/** Runs scenarios side by side. They share nothing, so the threads play no part in a result. */
final class ParallelRuns {
  private final double[] shares;
  private final DoubleConsumer progress;

  private ParallelRuns(int count, DoubleConsumer progress) {
    shares = new double[count];
    this.progress = progress;
  }

  /** The designs in the order given; the first in that order to fail ends them all. */
  static List<Design> of(Map<String, Scenario> scenarios, int threads, DoubleConsumer progress) {
    ParallelRuns runs = new ParallelRuns(scenarios.size(), progress);
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<CompletableFuture<Design>> designs = new ArrayList<>();
      scenarios.forEach(
          (name, scenario) -> {
            int index = designs.size();
            designs.add(CompletableFuture.supplyAsync(() -> runs.run(index, name, scenario), pool));
          });
      return designs.stream().map(CompletableFuture::join).toList();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) Objects.requireNonNull(e.getCause());
    } finally {
      pool.shutdownNow();
    }
  }

  private Design run(int index, String name, Scenario scenario) {
    Result run;
    try {
      run = Simulation.run(scenario, share -> report(index, share), null);
    } catch (LimitExceededException e) {
      throw new LimitExceededException(Names.printable(name) + ": " + e.getMessage());
    }
    // A comparison shows no events, and a million of them for each design would fill the heap.
    return new Design(
        name,
        new Result(
            scenario,
            run.summary(),
            run.timeline(),
            run.spikes(),
            run.operations(),
            run.spread(),
            run.upkeep(),
            run.regions(),
            List.of(),
            run.eventCount()));
  }

  private synchronized void report(int index, double share) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    shares[index] = share;
    progress.accept(Arrays.stream(shares).sum() / shares.length);
  }
}
