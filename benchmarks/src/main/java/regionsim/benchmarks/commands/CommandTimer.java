package regionsim.benchmarks.commands;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Runs the checkout's launcher under GNU time, and adds each timing to the report. */
final class CommandTimer {
  private static final int OBJECTIVE_MISSED = 1;
  private static final int REPEATS = 5;

  /** Commands run in here, so that their results land in their default folders. */
  private final Path work;

  private final TargetReport report;

  CommandTimer(Path work, TargetReport report) {
    this.work = work.toAbsolutePath();
    this.report = report;
  }

  /** The launcher builds and archives classes on its first use, which must not be timed. */
  void build() throws IOException {
    execute(List.of(), "--version");
  }

  Timing once(String what, Object... arguments) throws IOException {
    return noted(what, execute(List.of(), arguments));
  }

  /** Times a command several times, as it is so short that one run says little. */
  Timing median(String what, Object... arguments) throws IOException {
    List<Timing> timings = new ArrayList<>();
    for (int i = 0; i < REPEATS; i++) {
      timings.add(execute(List.of(), arguments));
    }
    timings.sort(Comparator.comparingDouble(Timing::seconds));
    return noted(what, timings.get(REPEATS / 2));
  }

  /** Times a command on some cores, which are listed as taskset takes them. */
  Timing onCores(String cores, String what, Object... arguments) throws IOException {
    return noted(what, execute(List.of("taskset", "--cpu-list", cores), arguments));
  }

  TimedRun run(String what, Path scenario) throws IOException {
    Path results = work.resolve("results");
    return TimedRun.of(once(what, "run", scenario, "--out", results), results);
  }

  private Timing noted(String what, Timing timing) {
    report.timing(what, timing);
    return timing;
  }

  private Timing execute(List<String> wrapper, Object... arguments) throws IOException {
    Path usage = work.resolve("usage.txt");
    Path errors = work.resolve("errors.txt");
    List<String> command = new ArrayList<>(List.of("time", "-qf", "%U %S %M", "-o", "" + usage));
    command.addAll(wrapper);
    command.add(Path.of("scripts/regionsim").toAbsolutePath().toString());
    for (Object argument : arguments) {
      command.add(String.valueOf(argument instanceof Path path ? path.toAbsolutePath() : argument));
    }
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(work.toFile())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(errors.toFile());
    long start = System.nanoTime();
    int status = waitFor(builder.start());
    double seconds = (System.nanoTime() - start) / 1e9;
    if (status > OBJECTIVE_MISSED) {
      throw new IOException(
          List.of(arguments) + " ended with " + status + ": " + Files.readString(errors).strip());
    }
    String[] used = Files.readString(usage).strip().split(" ", -1);
    return new Timing(
        seconds,
        Double.parseDouble(used[0]) + Double.parseDouble(used[1]),
        Double.parseDouble(used[2]) / 1024);
  }

  private static int waitFor(Process process) throws InterruptedIOException {
    try {
      return process.waitFor();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
  }
}
