package regionsim.reports;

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

/** The files of one run. */
public final class ResultFolder extends OutputFolder {
  static final String SUMMARY = "summary.json";
  static final String TIMELINE = "timeline.csv";
  static final String REGIONS = "regions.csv";
  static final String EVENTS = "events.csv";

  private @Nullable EventsCsv events;

  private ResultFolder(Path out, List<String> names) throws IOException {
    super(out, names);
  }

  /** Fails at once if the folder cannot take a result. */
  public static ResultFolder open(Path out) throws IOException {
    List<String> names = new ArrayList<>(List.of(SUMMARY, TIMELINE, REGIONS, EVENTS));
    Stream.of(RunChart.values()).flatMap(RunChart::files).forEach(names::add);
    return new ResultFolder(out, names);
  }

  /** Loads fonts and chart classes. Call it on a background thread while the simulation runs. */
  public static void warmUp() {
    ChartFiles.warmUp();
  }

  /** Streams batches of events to events.csv, and throws {@link UncheckedIOException}. */
  public Consumer<List<Event>> eventOverflow() {
    return batch -> attemptUnchecked(() -> events().append(batch));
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
    boolean hasEvents = events != null || result.events().size() == result.eventCount();
    List<String> warnings =
        new ArrayList<>(
            publish(
                RunCharts.of(result),
                () -> {
                  SummaryJson.write(runs, create(SUMMARY));
                  TimelineCsv.write(result, create(TIMELINE));
                  RegionsCsv.write(result.regions(), create(REGIONS));
                  if (hasEvents) {
                    events().append(result.events());
                    closeEvents();
                  }
                },
                charts -> ReportPage.of(runs, provenance, charts, notes)));
    if (!hasEvents) {
      warnings.add(
          "%s was not written, as the run had %s; add --events to get them"
              .formatted(EVENTS, Units.count((double) result.eventCount(), "event")));
    }
    return warnings;
  }

  @Override
  public void close() throws IOException {
    try {
      attempt(this::closeEvents);
    } finally {
      super.close();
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
      events = new EventsCsv(create(EVENTS));
    }
    return events;
  }
}
