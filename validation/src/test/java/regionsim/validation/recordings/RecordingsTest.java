package regionsim.validation.recordings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import regionsim.scenarios.ScenarioFile;
import regionsim.studies.check.FigureError;
import regionsim.validation.accuracy.Prediction;

/**
 * Holds the model to recordings of a real HBase, and prints its errors. With {@code -Drenew=true}
 * it also writes them to recordings/errors.md.
 */
class RecordingsTest {
  /** Flushes, compactions, splits and stalls under puts alone. */
  private static final List<String> WRITE_PATH =
      List.of(
          "steady-flush",
          "stepping-split",
          "multiplier-stall",
          "global-pressure",
          "wal-limit",
          "two-families",
          "salted-three-servers",
          "blocking-clients");

  /** Each has a figure of its own. */
  private static final List<String> FEATURES =
      List.of(
          "reads-over-files",
          "gets-of-sparse-keys",
          "buffered-mutator",
          "retries-exhausted",
          "expiring-files",
          "bulk-loads",
          "server-crash",
          "date-tiered");

  private static final Path RECORDINGS = Path.of("recordings");
  private static final Map<String, List<FigureError>> BY_CASE = new LinkedHashMap<>();

  @BeforeAll
  static void runEveryCase() throws IOException {
    for (Path folder : folders(RECORDINGS)) {
      Prediction prediction = new Prediction(new ScenarioFile(folder.resolve("scenario.yaml")));
      List<Path> runs = folders(folder).stream().map(run -> run.resolve("summary.json")).toList();
      BY_CASE.put(folder.getFileName().toString(), prediction.against(runs));
    }
    String page = errorPage();
    System.out.print(page);
    if (Boolean.getBoolean("renew")) {
      Files.writeString(RECORDINGS.resolve("errors.md"), page);
    }
  }

  private static String errorPage() {
    ErrorTables page = new ErrorTables();
    page.paragraph("# The model's errors against the recordings");
    page.paragraph(
        "`RecordingsTest` writes this page. The [README](README.md) has the command and the terms.");
    page.paragraph("## The write path");
    page.cases(only(WRITE_PATH));
    page.paragraph("## Reads, failures and other policies");
    page.cases(only(FEATURES));
    page.paragraph("Each is also judged, within 15%, on a figure of its own:");
    page.figures(only(FEATURES), each -> isOwn(each) || !each.holds());
    page.paragraph("## Every figure");
    page.figures(BY_CASE, each -> !each.absent());
    return page.text();
  }

  @Test
  void everyRecordingIsJudged() {
    assertThat(BY_CASE.keySet())
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(WRITE_PATH.stream(), FEATURES.stream()).toList());
    assertThat(only(FEATURES).values())
        .allMatch(all -> all.stream().anyMatch(RecordingsTest::isOwn));
  }

  @Test
  void theWritePathHoldsWithAMeanErrorOfAtMostThreePercent() {
    assertThat(missed(WRITE_PATH)).isEmpty();
    assertThat(ErrorTables.meanError(only(WRITE_PATH))).isLessThanOrEqualTo(0.03);
  }

  @Test
  void theFeaturesHoldOnEveryFigure() {
    assertThat(missed(FEATURES)).isEmpty();
  }

  private static boolean isOwn(FigureError error) {
    return error.figure().startsWith("own.");
  }

  private static Map<String, List<String>> missed(List<String> names) {
    Map<String, List<String>> missed = new LinkedHashMap<>();
    for (String name : names) {
      BY_CASE.get(name).stream()
          .filter(each -> !each.holds())
          .forEach(each -> missed.computeIfAbsent(name, n -> new ArrayList<>()).add(each.figure()));
    }
    return missed;
  }

  private static Map<String, List<FigureError>> only(List<String> names) {
    Map<String, List<FigureError>> some = new LinkedHashMap<>();
    names.forEach(name -> some.put(name, BY_CASE.get(name)));
    return some;
  }

  private static List<Path> folders(Path parent) throws IOException {
    try (Stream<Path> children = Files.list(parent)) {
      return children.filter(Files::isDirectory).sorted().toList();
    }
  }
}
