package regionsim.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import regionsim.reports.PlanFolder;
import regionsim.reports.PlanSummary;
import regionsim.scenarios.LoadedScenario;
import regionsim.studies.plan.Plan;
import regionsim.studies.plan.Planner;

@Command(
    name = "plan",
    description =
        "Find the highest rate, the fewest servers or the smallest change that meets the objectives.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PlanCommand extends Subcommand {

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

  @Mixin private Destination destination = new Destination("NAME-plan");
  @Mixin private ScenarioOptions.WithFile options;
  @Mixin private Seeds seeds;

  @Override
  public Integer call() throws IOException {

    Plan.Goal goal = goal();
    LoadedScenario loaded = load(options.source());
    Planner planner = new Planner(options.source(), goal);
    Path folderPath = destination.folder(loaded.scenario().name());
    try (PlanFolder folder = new PlanFolder(folderPath, goal)) {
      Plan plan = simulate(parallel -> planner.plan(seeds.count(), parallel));
      folder.write(plan, loaded.notes());
      out().print(PlanSummary.of(plan, folderPath));
      return status(plan.answer().isPresent());
    }
  }

  private Plan.Goal goal() {
    Plan.Goal goal =
        switch (find.toLowerCase(Locale.ROOT)) {
          case "rate" -> Plan.Goal.RATE;
          case "servers" -> Plan.Goal.SERVERS;
          case "settings" -> Plan.Goal.SETTINGS;
          default -> throw misuse("--find takes rate, servers or settings");
        };
    if (losesOne && goal != Plan.Goal.SERVERS) {
      throw misuse(
          "--lose-one goes with --find servers; otherwise add the crash, as in --set 'actions+={at: 1h, crash: rs1}'");
    }
    return losesOne ? Plan.Goal.SERVERS_WITH_ONE_LOST : goal;
  }
}
