package regionsim.imports.observed;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import regionsim.scenario.Scenario;
import regionsim.studies.check.Observed;
public final class ExportFigures {
  public static List<Observed.Series> of(List<Path> files, Scenario scenario, Instant zero, ZoneOffset zone, List<String> notes) { return List.of(); }
}
