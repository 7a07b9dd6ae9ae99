package regionsim.benchmarks.commands;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code scripts/benchmark} runs, from the root of the checkout. */
@Command(
    name = "scripts/benchmark",
    description = "Times whole commands, and prints each target beside its measurement.",
    footer = {
      "Exits with 1 if a target is missed or a command fails. Needs Linux and GNU time.",
      "'scripts/benchmark jmh [PATTERN] [OPTION]...' runs the JMH benchmarks instead."
    })
public final class BenchmarkCommand implements Callable<Integer> {
  /** The script empties the folder above this before each run. */
  private static final Path WORK = Path.of("benchmarks/target/harness/work");

  @Parameters(
      paramLabel = "GROUP",
      description = "Any of ${COMPLETION-CANDIDATES}, in either case; the default is all.")
  private List<Group> groups = List.of(Group.values());

  @Option(names = "--help", usageHelp = true, description = "Show this help and exit.")
  boolean help;

  enum Group {
    SMALL,
    SCENARIOS,
    SHAPES,
    SCALING,
    LARGE,
    PLAN,
    SWEEP,
    REPLAY,
  }

  public static void main(String[] args) {
    CommandLine command = new CommandLine(new BenchmarkCommand());
    System.exit(command.setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws IOException {
    TargetReport report =
        new TargetReport(new PrintWriter(System.out, true, StandardCharsets.UTF_8));
    CommandTimer timer = new CommandTimer(Files.createDirectories(WORK), report);
    timer.build();
    Baselines baselines = Baselines.measure(report);
    CommandTimings commands = new CommandTimings(timer, report, new Inputs(WORK), baselines);
    for (Group group : groups) {
      report.heading(group.name());
      try {
        switch (group) {
          case SMALL -> commands.small();
          case SCENARIOS -> new ScenarioTimings(timer, report, baselines).measure();
          case SHAPES -> new ScenarioTimings(timer, report, baselines).measureShapes();
          case SCALING -> new ScalingTimings(timer, report, new Inputs(WORK), baselines).measure();
          case LARGE -> commands.large();
          case PLAN -> commands.plan();
          case REPLAY -> commands.replay();
          case SWEEP -> commands.sweepOnTwoCores();
        }
      } catch (IOException e) {
        report.failed(String.valueOf(e.getMessage()));
      }
    }
    return report.conclude() ? 0 : 1;
  }
}
