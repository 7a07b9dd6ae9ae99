package regionsim.reports;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import regionsim.reports.data.PlanJson;
import regionsim.reports.plan.Changes;
import regionsim.reports.plan.PlanPage;
import regionsim.studies.plan.Plan;

/** The files of a plan, which appear together as those of a {@link ResultFolder} do. */
public final class PlanFolder implements Closeable {
  private static final String JSON = "plan.json";
  private static final String SITE = "hbase-site.xml";

  private final OutputFolder folder;

  /** Fails at once if the folder cannot take a result. */
  public PlanFolder(Path out, Plan.Goal goal) throws IOException {
    folder =
        new OutputFolder(out, goal == Plan.Goal.SETTINGS ? List.of(JSON, SITE) : List.of(JSON));
  }

  /** {@code notes} are sentences for the report, about settings that are not modelled. */
  public void write(Plan plan, List<String> notes) throws IOException {
    String site = plan.answer().map(Changes::siteFile).orElse("");
    folder.attempt(
        () -> {
          PlanJson.write(plan, folder.create(JSON));
          if (!site.isEmpty()) {
            try (OutputStream file = folder.create(SITE)) {
              file.write(site.getBytes(StandardCharsets.UTF_8));
            }
          }
          folder.publish(PlanPage.of(plan, notes), new ChartFiles(List.of()));
        });
  }

  @Override
  public void close() throws IOException {
    folder.close();
  }
}
