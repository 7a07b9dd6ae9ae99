package regionsim.clock;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered parts on the threads that are free, with the outcome of running them one after
 * another. The parts share nothing that changes, except behind {@link #awaitEarlierParts}.
 */
public final class Turn {
  private static final int IDLE = Integer.MAX_VALUE;

  @SuppressWarnings("ThreadLocalUsage") // Shared samples are asked for from deep in any part.
  private static final ThreadLocal<@Nullable Worker> WORKER = new ThreadLocal<>();

  private final IntConsumer part;
  private final AtomicInteger next = new AtomicInteger();

  /** By worker: no part that it is running, or is about to, has a lower number. */
  private final AtomicIntegerArray running;

  private final @Nullable Throwable[] failures;

  private Turn(int parts, int workers, IntConsumer part) {
    this.part = part;
    running = new AtomicIntegerArray(IntStream.range(0, workers).map(worker -> IDLE).toArray());
    failures = new Throwable[parts];
  }

  /** The size of the pool in which this thread works, or else the number of processors. */
  public static int threads() {
    ForkJoinPool pool = ForkJoinTask.getPool();
    return pool == null ? Runtime.getRuntime().availableProcessors() : pool.getParallelism();
  }

  /** Throws what the first part to fail, by number, has thrown. */
  public static void run(int parts, int threads, IntConsumer part) {
    int workers = Math.min(parts, threads);
    Turn turn = new Turn(parts, workers, part);
    Deque<ForkJoinTask<?>> helpers = new ArrayDeque<>();
    for (int i = 1; i < workers; i++) {
      helpers.push(ForkJoinTask.adapt(turn.new Worker(i)).fork());
    }
    turn.new Worker(0).run();
    // A helper that has not begun finds nothing left. Joining it could wait for another whole run.
    helpers.forEach(ForkJoinTask::tryUnfork);
    turn.awaitPartsBefore(parts);
    for (Throwable failure : turn.failures) {
      if (failure instanceof Error error) {
        throw error;
      } else if (failure != null) {
        throw (RuntimeException) failure;
      }
    }
  }

  /** The turn in which this thread runs a part; null if there is none. */
  public static @Nullable Turn current() {
    Worker worker = WORKER.get();
    return worker == null ? null : worker.turn();
  }

  /** Afterwards, no other part gets past this call until the present one has ended. */
  public static void awaitEarlierParts() {
    Worker worker = WORKER.get();
    if (worker != null) {
      worker.turn().awaitPartsBefore(worker.turn().running.get(worker.index));
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // Waits are mostly shorter than waking a thread takes.
  private void awaitPartsBefore(int number) {
    for (int worker = 0; worker < running.length(); worker++) {
      while (running.get(worker) < number) {
        Thread.yield();
      }
    }
  }

  private final class Worker implements Runnable {
    final int index;

    Worker(int index) {
      this.index = index;
    }

    Turn turn() {
      return Turn.this;
    }

    @Override
    public void run() {
      running.set(index, 0);
      WORKER.set(this);
      for (int i = next.getAndIncrement(); i < failures.length; i = next.getAndIncrement()) {
        running.set(index, i);
        try {
          part.accept(i);
        } catch (RuntimeException | Error e) {
          failures[i] = e;
          next.set(failures.length);
        }
      }
      WORKER.remove();
      running.set(index, IDLE);
    }
  }
}
