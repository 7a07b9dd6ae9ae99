package regionsim.reports.data;

import java.io.IOException;
import java.io.OutputStream;
import java.time.format.DateTimeFormatter;
import regionsim.reports.check.CheckText;
import regionsim.studies.check.CheckedFigure;
import regionsim.studies.check.CorrectableScenario;
import regionsim.studies.check.FigureError;
import regionsim.studies.check.ModelCheck;
import regionsim.studies.check.Suspect;
import regionsim.studies.text.Words;

/** A check's verdict and figures, in bytes and seconds. */
public final class CheckJson {
  private CheckJson() {}

  public static void write(CheckText text, OutputStream out) throws IOException {
    ModelCheck check = text.check();
    try (Json json = new Json(out)) {
      json.flag("fits", check.fits())
          .text("start", DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(check.scenario().start()))
          .number("judged_from_s", Cells.seconds(check.judged().from() - check.time().zero()))
          .number("duration_s", Cells.seconds(check.scenario().duration()))
          .array("figures");
      for (CheckedFigure figure : check.figures()) {
        FigureError error = figure.error();
        json.element()
            .text("figure", error.figure())
            .text("table", figure.table())
            .text("source", Words.of(figure.source()))
            .number("real", Cells.decimal(error.real(), 4))
            .number("simulated", Cells.decimal(error.simulated(), 4))
            .text("verdict", !error.holds() ? "miss" : figure.tooFew() ? "too_few" : "holds")
            .end();
      }
      json.end()
          .texts(
              "not_compared",
              check.unseen().stream().map(metric -> metric.subject().figure()).toList())
          .array("suspects");
      for (int i = 0; i < check.suspects().size(); i++) {
        Suspect suspect = check.suspects().get(i);
        json.element()
            .text("input", Words.of(suspect.input()))
            .text("table", suspect.table())
            .flag("higher_than_stated", suspect.higher())
            .text("text", text.suspects().get(i))
            .end();
      }
      json.end().array("fitted");
      for (CorrectableScenario.Changed change : text.changes()) {
        json.element()
            .text("path", change.path())
            .text("was", change.was())
            .text("now", change.now())
            .end();
      }
      json.end().texts("notes", text.notes());
    }
  }
}
