package regionsim.reports;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import regionsim.reports.data.PlanJson;
import regionsim.reports.plan.Changes;
import regionsim.reports.plan.PlanPage;
import regionsim.studies.plan.Plan;

/** The files of a plan. */
public final class PlanFolder extends OutputFolder {
  private static final String JSON = "plan.json";
  private static final String SITE = "hbase-site.xml";

  public PlanFolder(Path out, Plan.Goal goal) throws IOException {
    super(out, goal == Plan.Goal.SETTINGS ? List.of(JSON, SITE) : List.of(JSON));
  }

  /** The notes tell the page of settings that are not modelled. */
  public void write(Plan plan, List<String> notes) throws IOException {
    String site = plan.answer().map(Changes::siteFile).orElse("");
    publish(
        List.of(),
        () -> {
          PlanJson.write(plan, create(JSON));
          if (!site.isEmpty()) {
            save(SITE, site.getBytes(StandardCharsets.UTF_8));
          }
        },
        charts -> PlanPage.of(plan, notes));
  }
}
