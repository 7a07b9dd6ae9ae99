package regionsim.reports;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.reports.data.EventsCsv;
import regionsim.reports.data.RegionsCsv;
import regionsim.reports.data.SummaryJson;
import regionsim.reports.data.TimelineCsv;
import regionsim.reports.figures.RunChart;
import regionsim.reports.figures.RunCharts;
import regionsim.reports.page.Provenance;
import regionsim.reports.page.ReportPage;
import regionsim.result.Event;
import regionsim.result.Result;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.text.Units;

/**
 * The files of one run. They appear when {@link #write} succeeds; until then, and after a failure,
 * the folder is as it was. The message of every exception is ready for the user.
 */
public final class ResultFolder implements Closeable {

  static final String SUMMARY = "summary.json";
  static final String TIMELINE = "timeline.csv";
  static final String REGIONS = "regions.csv";
  static final String EVENTS = "events.csv";

  private final OutputFolder folder;
  private @Nullable EventsCsv events;

  private ResultFolder(OutputFolder folder) {
    this.folder = folder;
  }

  /** Fails at once if the folder cannot take a result. */
  public static ResultFolder open(Path out) throws IOException {
    List<String> names = new ArrayList<>(List.of(SUMMARY, TIMELINE, REGIONS, EVENTS));
    Stream.of(RunChart.values()).flatMap(RunChart::files).forEach(names::add);
    return new ResultFolder(new OutputFolder(out, names));
  }

  /** Loads fonts and chart classes. Call it on a background thread while the simulation runs. */
  public static void warmUp() {
    ChartFiles.warmUp();
  }

  /** Streams batches of events to events.csv, and throws {@link UncheckedIOException}. */
  public Consumer<List<Event>> eventOverflow() {
    return batch -> {
      try {
        folder.attempt(() -> events().append(batch));
      } catch (IOException e) {
        throw new UncheckedIOException(e.getMessage(), e);
      }
    };
  }

  /**
   * Writes the result in place of an earlier one. Of several seeds, charts and tables show the
   * first.
   *
   * @param modelNotes sentences for the report, about settings that are not modelled
   * @return warnings for standard error
   */
  public List<String> write(SeedResults runs, Provenance provenance, List<String> modelNotes)
      throws IOException {
    Result result = runs.first();
    List<String> notes =
        Stream.concat(SeedTable.notes(runs).stream(), modelNotes.stream()).toList();
    ChartFiles charts = new ChartFiles(RunCharts.of(result));
    List<String> warnings = new ArrayList<>(charts.warnings());
    folder.attempt(
        () -> {
          SummaryJson.write(runs, folder.create(SUMMARY));
          TimelineCsv.write(result, folder.create(TIMELINE));
          RegionsCsv.write(result.regions(), folder.create(REGIONS));
          if (events != null || result.events().size() == result.eventCount()) {
            events().append(result.events());
            closeEvents();
          } else {
            warnings.add(
                "%s was not written, as the run had %s; add --events to get them"
                    .formatted(EVENTS, Units.count((double) result.eventCount(), "event")));
          }
          folder.publish(ReportPage.of(runs, provenance, charts.drawn(), notes), charts);
        });
    return warnings;
  }

  @Override
  public void close() throws IOException {
    try (folder) {
      folder.attempt(this::closeEvents);
    }
  }

  private void closeEvents() throws IOException {
    EventsCsv open = events;
    events = null;
    if (open != null) {
      open.close();
    }
  }

  private EventsCsv events() throws IOException {
    if (events == null) {
      events = new EventsCsv(folder.create(EVENTS));
    }
    return events;
  }
}
