package regionsim.studies.compare;

import java.util.ArrayList;
import java.util.List;
import regionsim.studies.runs.Sample;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.text.Intervals;

/**
 * One figure of one scenario over its seeds.
 *
 * @param column its name in data files, such as {@code put.p99_ms}
 */
public record Statistic(String column, String label, Unit unit, boolean main, Sample sample) {
  /** The figures of the comparison's table that apply to these runs. */
  public static List<Statistic> of(SeedResults runs) {
    List<Statistic> all = new ArrayList<>();
    List<OperationId> operations = runs.first().operations().stream().map(OperationId::of).toList();
    for (Section section : Section.of(List.of(new Design("", runs)), operations)) {
      for (ComparisonRow row : section.rows().stream().filter(ComparisonRow::applies).toList()) {
        all.add(
            new Statistic(
                section.operation().map(id -> id.name() + ".").orElse("") + row.measure().column(),
                section.label(row),
                row.measure().unit(),
                row.isMain(),
                row.samples().get(0)));
      }
    }
    return all;
  }

  /** The mean, and the half-width of its interval. */
  public String text() {
    return Intervals.brief(sample, unit::text);
  }
}
