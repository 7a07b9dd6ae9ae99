package regionsim.studies.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.function.DoubleConsumer;

/**
 * Does runs side by side. A thread that has no run left helps with the others' servers. The threads
 * play no part in a result.
 *
 * @param progress told what share of a batch is done, by one thread at a time
 */
public record ParallelRuns(int threads, DoubleConsumer progress) {
  /** A run, which tells its progress now and then. */
  public interface Job<T> {
    T run(DoubleConsumer progress);
  }

  public static ParallelRuns onAllCores(DoubleConsumer progress) {
    return new ParallelRuns(Runtime.getRuntime().availableProcessors(), progress);
  }

  /** Gives the results in the order of the jobs. The first in that order to fail ends them all. */
  public <T> List<T> all(List<Job<T>> jobs) {
    BatchProgress shares = new BatchProgress(jobs.size(), progress);
    ExecutorService pool = new ForkJoinPool(threads);
    try {
      List<CompletableFuture<T>> results = new ArrayList<>();
      for (Job<T> job : jobs) {
        int index = results.size();
        results.add(
            CompletableFuture.supplyAsync(() -> job.run(share -> shares.set(index, share)), pool));
      }
      return results.stream().map(CompletableFuture::join).toList();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) Objects.requireNonNull(e.getCause());
    } finally {
      pool.shutdownNow();
    }
  }

  private static final class BatchProgress {
    private final double[] shares;
    private final DoubleConsumer progress;
    private double sum;

    BatchProgress(int count, DoubleConsumer progress) {
      shares = new double[count];
      this.progress = progress;
    }

    synchronized void set(int index, double share) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      sum += share - shares[index];
      shares[index] = share;
      progress.accept(sum / shares.length);
    }
  }
}
