package regionsim.benchmarks.commands;

import java.math.BigDecimal;
import java.util.function.LongToDoubleFunction;
import java.util.stream.DoubleStream;
import regionsim.benchmarks.baseline.BareHeap;
import regionsim.benchmarks.baseline.PerRequestModel;

/** Events a second on the bare heap, and requests a second in the per-request model. */
record Baselines(double heapEvents, double modelRequests) {
  private static final long BATCH = 3_000_000;
  private static final int BATCHES = 5;

  /** The bare heap's events a second on the machine for which the targets were set. */
  private static final double REFERENCE_HEAP_EVENTS = 12.5e6;

  static Baselines measure(TargetReport report) {
    BareHeap heap = new BareHeap(BareHeap.QUEUED);
    Baselines measured =
        new Baselines(bestRate(events -> fire(heap, events)), bestRate(PerRequestModel::serve));
    report.heading(
        "BASELINES on %d cores, Java %s"
            .formatted(Runtime.getRuntime().availableProcessors(), Runtime.version()));
    report.figure("bare heap with 100,000 queued: events", measured.heapEvents, "/s");
    report.figure("per-request model on SSJ: requests", measured.modelRequests, "/s");
    return measured;
  }

  /**
   * Judges a time by the events that the bare heap fires in it, so that a slower machine may take
   * longer.
   */
  void atMost(TargetReport report, String what, Timing timing, double referenceSeconds) {
    report.atMost(
        "%s (%s s)"
            .formatted(
                what, BigDecimal.valueOf(referenceSeconds).stripTrailingZeros().toPlainString()),
        timing.seconds() * heapEvents / (referenceSeconds * REFERENCE_HEAP_EVENTS),
        1,
        "x");
  }

  private static double fire(BareHeap heap, long events) {
    double now = 0;
    for (long i = 0; i < events; i++) {
      now = heap.fire();
    }
    return now;
  }

  /** The best batch is one that ran compiled and undisturbed, and is the hardest to match. */
  private static double bestRate(LongToDoubleFunction batch) {
    return DoubleStream.generate(() -> rate(batch)).limit(BATCHES).max().orElseThrow();
  }

  private static double rate(LongToDoubleFunction batch) {
    long start = System.nanoTime();
    // Using the outcome keeps the compiler from leaving out the work.
    if (!(batch.applyAsDouble(BATCH) > 0)) {
      throw new IllegalStateException("no simulated time passed in a baseline");
    }
    return BATCH * 1e9 / (double) (System.nanoTime() - start);
  }
}
