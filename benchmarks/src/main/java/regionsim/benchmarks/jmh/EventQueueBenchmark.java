package regionsim.benchmarks.jmh;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import regionsim.clock.Clock;
import regionsim.clock.Timer;

/** The engine's clock under the bare heap's load: each timer sets itself up to a second later. */
public class EventQueueBenchmark extends ShortBenchmark {
  private static final int BATCH = 1000;
  private static final double MEAN_DELAY = 0.5;

  @Param({"1000", "100000"})
  public int queued;

  private final SplittableRandom random = new SplittableRandom(1);
  private final Clock clock = new Clock();
  private final List<Timer> timers = new ArrayList<>();

  @Setup
  public void fill() {
    for (int i = 0; i < queued; i++) {
      int index = i;
      timers.add(clock.timer(() -> set(index)));
      set(index);
    }
  }

  /** Runs for the time in which a batch of timers fires on average. */
  @Benchmark
  @OperationsPerInvocation(BATCH)
  public void fire() {
    clock.runUntil(clock.now() + BATCH * MEAN_DELAY / queued);
  }

  /** Moves a timer that is still set, as a change of rate does. */
  @Benchmark
  public void move() {
    set(random.nextInt(queued));
  }

  private void set(int index) {
    timers.get(index).set(clock.now() + random.nextDouble(2 * MEAN_DELAY));
  }
}
