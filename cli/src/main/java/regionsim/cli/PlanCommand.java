package regionsim.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import regionsim.reports.PlanFolder;
import regionsim.reports.PlanSummary;
import regionsim.scenarios.LoadedScenario;
import regionsim.studies.plan.Plan;
import regionsim.studies.plan.Planner;
import regionsim.studies.runs.ParallelRuns;

@Command(
    name = "plan",
    description =
        "Find the highest rate, the fewest servers or the smallest change that meets the objectives.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PlanCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "SCENARIO", description = "A scenario file (YAML) with objectives.")
  private Path file;

  @Option(
      names = "--find",
      paramLabel = "rate|servers|settings",
      required = true,
      description = "What to search for.")
  private String find;

  @Option(
      names = "--lose-one",
      description = "With --find servers: the busiest server crashes at the peak of the load.")
  private boolean losesOne;

  @Mixin private Destination destination;
  @Mixin private ScenarioOptions options;
  @Mixin private Seeds seeds;

  @Override
  public Integer call() throws IOException {
    PrintWriter err = spec.commandLine().getErr();
    Plan.Goal goal = goal();
    LoadedScenario loaded = options.load(file, err);
    Planner planner = new Planner(options.source(file), goal);
    Path folderPath = destination.folder(loaded.scenario().name());
    try (PlanFolder folder = new PlanFolder(folderPath, goal)) {
      Plan plan;
      try (Progress progress = Progress.onTerminal(err)) {
        plan = planner.plan(seeds.count(), ParallelRuns.onAllCores(progress));
      }
      folder.write(plan, loaded.notes());
      spec.commandLine().getOut().print(PlanSummary.of(plan, folderPath));
      return Statuses.of(plan.answer().isPresent());
    }
  }

  private Plan.Goal goal() {
    Plan.Goal goal =
        switch (find.toLowerCase(Locale.ROOT)) {
          case "rate" -> Plan.Goal.RATE;
          case "servers" -> Plan.Goal.SERVERS;
          case "settings" -> Plan.Goal.SETTINGS;
          default ->
              throw new ParameterException(
                  spec.commandLine(), "--find takes rate, servers or settings");
        };
    if (losesOne && goal != Plan.Goal.SERVERS) {
      throw new ParameterException(
          spec.commandLine(),
          "--lose-one goes with --find servers; otherwise add the crash, as in --set 'actions+={at: 1h, crash: rs1}'");
    }
    return losesOne ? Plan.Goal.SERVERS_WITH_ONE_LOST : goal;
  }
}
