package regionsim.reports;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import regionsim.reports.check.CheckText;
import regionsim.reports.check.FigureRow;
import regionsim.reports.check.OverlayCharts;
import regionsim.reports.data.CheckJson;
import regionsim.reports.page.DrawnChart;
import regionsim.reports.page.Template;
import regionsim.reports.text.Screen;
import regionsim.studies.check.ModelCheck;
import regionsim.studies.text.Words;

/** The files of a check. */
public final class CheckFolder extends OutputFolder {
  private static final String DATA = "check.json";
  private static final String FITTED = "fitted.yaml";

  public CheckFolder(Path out, boolean fitted) throws IOException {
    super(out, fitted ? List.of(DATA, FITTED) : List.of(DATA));
  }

  /** Returns warnings. The notes tell the page of settings that are not modelled. */
  public List<String> write(CheckText text, List<String> notes) throws IOException {
    Optional<String> fitted = fitted(text);
    List<String> warnings =
        publish(
            OverlayCharts.of(text),
            () -> {
              CheckJson.write(text, create(DATA));
              if (fitted.isPresent()) {
                save(FITTED, fitted.get().getBytes(StandardCharsets.UTF_8));
              }
            },
            charts ->
                page(text, charts, Stream.concat(text.notes().stream(), notes.stream()).toList()));
    return Stream.concat(text.notes().stream(), warnings.stream()).toList();
  }

  /** For a terminal: the table, the verdict, and after a fit the corrected scenario. */
  public String summary(CheckText text) {
    TerminalText lines =
        new TerminalText(text.check().scenario().name(), text.outline())
            .add("")
            .add(FigureRow.lines(text.rows()))
            .add("");
    text.unseen().ifPresent(unseen -> lines.wrap(unseen).add(""));
    lines.wrap(text.headline() + ". " + text.outcome());
    text.suspects().forEach(suspect -> lines.add(Screen.wrap("* ", suspect)));
    return lines.end(out)
        + fitted(text)
            .map(
                yaml ->
                    "Corrected scenario: "
                        + Words.printable(out.resolve(FITTED).toString())
                        + "\n\n"
                        + yaml)
            .orElse("");
  }

  private Optional<String> fitted(CheckText text) {
    return text.check().fit().map(fit -> fit.scenario().text(out));
  }

  private static String page(CheckText text, List<DrawnChart> charts, List<String> notes)
      throws IOException {
    ModelCheck check = text.check();
    Map<String, Object> page =
        Template.opening(
            check.scenario().name(),
            text.outline(),
            check.fits() ? "kept_up" : "stalled",
            text.headline());
    page.put("outcome", text.outcome());
    page.put("suspects", text.suspects());
    page.put("rows", text.rows());
    page.put("unseen", text.unseen().stream().toList());
    page.put("changes", text.changes());
    return Template.fill("check", page, charts, notes);
  }
}
