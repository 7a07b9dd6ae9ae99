package regionsim.studies.sweep;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import regionsim.result.Result;
import regionsim.scenario.LimitExceededException;
import regionsim.studies.runs.ParallelRuns;
import regionsim.studies.runs.RefusedInputException;
import regionsim.studies.runs.SeedRuns;

/** Runs a grid. A run that fails is recorded as such, and the others go on. */
public final class Sweeper {
  private static final int MAX_RUNS = 2000;

  private final Grid grid;
  private final int seeds;
  private final Consumer<Sweep> afterEachRun;
  private final Map<List<String>, NavigableMap<Integer, Result>> results = new HashMap<>();
  private final Map<List<String>, String> failures = new HashMap<>();
  private @Nullable Throwable fault;

  /** {@code afterEachRun} is given all that has finished so far, by one thread at a time. */
  public Sweeper(Grid grid, int seeds, Consumer<Sweep> afterEachRun) {
    if (seeds * grid.combinations.size() > MAX_RUNS) {
      throw Axes.refusal(
          "", "the limit is " + MAX_RUNS + " runs; give fewer values or fewer --seeds");
    }
    this.grid = grid;
    this.seeds = seeds;
    this.afterEachRun = afterEachRun;
  }

  public Sweep run(ParallelRuns parallel) {
    List<ParallelRuns.Job<Boolean>> jobs = new ArrayList<>();
    // Runs go seed by seed, so that an interrupted sweep covers as many values as it can.
    for (int seed = 0; seed < seeds; seed++) {
      int offset = seed;
      grid.combinations.forEach(values -> jobs.add(progress -> run(values, offset, progress)));
    }
    parallel.all(jobs);
    return soFar();
  }

  /** Throws the first failure that was regionsim's own and not the scenario's, if there was one. */
  public synchronized void throwAnyFault() {
    if (fault instanceof Error error) {
      throw error;
    }
    if (fault instanceof RuntimeException exception) {
      throw exception;
    }
  }

  private boolean run(List<String> values, int offset, DoubleConsumer progress) {
    Result result;
    try {
      result = SeedRuns.totals(grid.read(values).scenario(), offset, progress);
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      failed(values, e);
      return false;
    }
    finished(values, offset, result);
    return true;
  }

  private synchronized void finished(List<String> values, int offset, Result result) {
    results.computeIfAbsent(values, unused -> new TreeMap<>()).put(offset, result);
    afterEachRun.accept(soFar());
  }

  private synchronized void failed(List<String> values, Throwable e) {
    boolean refused = e instanceof RefusedInputException || e instanceof LimitExceededException;
    fault = fault == null && !refused ? e : fault;
    String reason = refused ? String.valueOf(e.getMessage()) : e.toString();
    failures.putIfAbsent(values, grid.reworded(reason.lines().findFirst().orElse("")));
  }

  private synchronized Sweep soFar() {
    List<Sweep.Point> points = new ArrayList<>();
    for (List<String> values : grid.combinations) {
      points.add(
          new Sweep.Point(
              values,
              List.copyOf(results.getOrDefault(values, Collections.emptyNavigableMap()).values()),
              Optional.ofNullable(failures.get(values))));
    }
    return new Sweep(grid.name(), grid.axes, seeds, points);
  }
}
