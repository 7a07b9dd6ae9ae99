package regionsim.reports.data;

import java.io.IOException;
import java.util.function.DoubleFunction;
import regionsim.scenario.Objective;
import regionsim.studies.compare.Statistic;
import regionsim.studies.compare.Unit;
import regionsim.studies.objectives.Check;
import regionsim.studies.runs.Sample;
import regionsim.studies.runs.Score;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.text.Words;

/** The objectives and the spread over seeds, as JSON files have them. */
final class ObjectivesJson {
  private ObjectivesJson() {}

  static void fields(SeedResults runs, Json json) throws IOException {
    json.flag("objectives_met", runs.allMet()).array("objectives");
    for (Score score : runs.scores()) {
      objective(score, json);
    }
    json.end();
    if (runs.count() > 1) {
      json.count("seeds", runs.count()).object("intervals");
      for (Statistic each : Statistic.of(runs)) {
        interval(each.sample(), value -> Cells.of(each.unit(), value), json.object(each.column()));
      }
      json.end();
    }
  }

  /** Fills and ends the open object. */
  static void interval(Sample sample, DoubleFunction<String> cell, Json json) throws IOException {
    json.number("mean", cell.apply(sample.mean()))
        .number("low", cell.apply(sample.low()))
        .number("high", cell.apply(sample.high()))
        .number("min", cell.apply(sample.min()))
        .number("max", cell.apply(sample.max()))
        .end();
  }

  /** Latency is in milliseconds, as everywhere in the data files. Infinity is left empty. */
  static String cell(Objective objective, double value) {
    return Cells.exact(objective.metric() instanceof Objective.Latency ? 1000 * value : value);
  }

  private static void objective(Score score, Json json) throws IOException {
    Objective objective = score.objective();
    Check worst = score.worst();
    json.element()
        .text("objective", objective.text())
        .flag("met", score.met())
        .text("unit", unit(Unit.of(objective)))
        .number("measured", cell(objective, worst.measured()))
        .number("limit", cell(objective, worst.limit()))
        .number("margin", Cells.exact(worst.margin()))
        .number("at_s", Cells.exact(worst.reading().at().orElse(Double.NaN)))
        .text(
            "cause",
            worst
                .reading()
                .blame()
                .filter(blame -> !score.met())
                .map(blame -> Words.of(blame.cause()))
                .orElse(""));
    if (score.bySeed().size() > 1) {
      json.count("seeds_missed", score.misses());
      interval(score.measured(), value -> cell(objective, value), json.object("interval"));
    }
    json.end();
  }

  private static String unit(Unit unit) {
    return switch (unit) {
      case LATENCY -> "ms";
      case SECONDS -> "s";
      case AMOUNT -> "ratio";
      default -> Words.of(unit);
    };
  }
}
