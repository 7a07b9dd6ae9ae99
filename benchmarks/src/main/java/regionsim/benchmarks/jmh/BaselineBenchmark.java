package regionsim.benchmarks.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import regionsim.benchmarks.baseline.BareHeap;
import regionsim.benchmarks.baseline.PerRequestModel;

/** Events a second on the bare heap, and requests a second in the per-request model. */
public class BaselineBenchmark extends ShortBenchmark {
  private static final int REQUESTS = 100_000;

  private final BareHeap heap = new BareHeap(BareHeap.QUEUED);

  @Benchmark
  public double bareHeap() {
    return heap.fire();
  }

  @Benchmark
  @OperationsPerInvocation(REQUESTS)
  public double perRequestModel() {
    return PerRequestModel.serve(REQUESTS);
  }
}
