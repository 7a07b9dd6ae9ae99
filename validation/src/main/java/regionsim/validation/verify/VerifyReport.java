package regionsim.validation.verify;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import regionsim.reports.chart.Painter;
import regionsim.reports.check.FigureRow;
import regionsim.reports.folder.StagedFolder;
import regionsim.reports.page.DrawnChart;
import regionsim.reports.page.Template;
import regionsim.result.Result;
import regionsim.studies.check.FigureError;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;
import regionsim.validation.accuracy.Prediction;
import regionsim.validation.recording.Recording;

/** A recording held against its prediction, for a page and for the terminal. */
public final class VerifyReport {
  private static final String PAGE = "report.html";
  static final List<String> FILES =
      Stream.concat(Stream.of(PAGE), Recording.FILES.stream()).toList();

  private final Path recording;
  private final Result simulated;
  private final List<FigureError> errors;

  /** {@code recording} is a folder with the {@link Recording#FILES}. */
  public VerifyReport(Prediction prediction, Path recording) throws IOException {
    this.recording = recording;
    simulated = prediction.result();
    errors =
        prediction.against(List.of(recording.resolve(Recording.SUMMARY))).stream()
            .filter(error -> !error.absent())
            .toList();
  }

  boolean holds() {
    return errors.stream().allMatch(FigureError::holds);
  }

  String text() {
    return String.join("\n", FigureRow.lines(rows())) + "\n" + headline();
  }

  private List<FigureRow> rows() {
    return errors.stream().map(FigureRow::of).toList();
  }

  public String page(List<String> notes) throws IOException {
    JsonNode run = new ObjectMapper().readTree(recording.resolve(Recording.CONDITIONS).toFile());
    Map<String, Object> values =
        Map.of(
            "name", Words.printable(simulated.scenario().name()),
            "headline", headline(),
            "holds", holds(),
            "rows", rows(),
            "version", run.path("hbase_version").asText(),
            "load", Units.percent(run.path("machine_cpu_mean").asDouble()),
            "saturated", run.path("machine_cpu_seconds_over_90_percent").asInt());
    List<DrawnChart> charts =
        Painter.hasFonts()
            ? PairedCharts.of(recording.resolve(Recording.TIMELINE), simulated)
            : List.of();
    return Template.fill("/regionsim/validation/verify/report", values, charts, notes);
  }

  void write(StagedFolder out, List<String> files, List<String> notes) throws IOException {
    for (String name : files) {
      try (OutputStream file = out.create(name)) {
        file.write(
            name.equals(PAGE)
                ? page(notes).getBytes(StandardCharsets.UTF_8)
                : Files.readAllBytes(recording.resolve(name)));
      }
    }
    out.publish();
  }

  private String headline() {
    long within = errors.stream().filter(FigureError::holds).count();
    return within
        + " of "
        + errors.size()
        + " figures within tolerance; mean error "
        + Units.percent(FigureError.meanError(errors));
  }
}
