package regionsim.reports;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import regionsim.reports.data.EventsCsv;
import regionsim.reports.data.RegionsCsv;
import regionsim.reports.data.SummaryJson;
import regionsim.reports.data.TimelineCsv;
import regionsim.reports.figures.RunChart;
import regionsim.reports.folder.StagedFolder;
import regionsim.reports.page.ReportPage;
import regionsim.reports.text.Units;
import regionsim.result.Event;
import regionsim.result.Result;

/**
 * The files of one run. They appear when {@link #write} succeeds; until then, and after a failure,
 * the folder is as it was. The message of every exception is ready for the user.
 */
public final class ResultFolder implements Closeable {
  static final String REPORT = "report.html";
  private static final String SUMMARY = "summary.json";
  private static final String TIMELINE = "timeline.csv";
  private static final String REGIONS = "regions.csv";
  private static final String EVENTS = "events.csv";

  private final Path out;
  private final StagedFolder folder;
  private @Nullable EventsCsv events;

  private ResultFolder(Path out, StagedFolder folder) {
    this.out = out;
    this.folder = folder;
  }

  /** Fails at once if the folder cannot take a result. */
  public static ResultFolder open(Path out) throws IOException {
    List<String> names = new ArrayList<>(List.of(REPORT, SUMMARY, TIMELINE, REGIONS, EVENTS));
    names.addAll(ChartFiles.names());
    try {
      return new ResultFolder(out, new StagedFolder(out, names));
    } catch (IOException e) {
      throw explained(out, e);
    }
  }

  /** Loads fonts and chart classes. Call it on a background thread while the simulation runs. */
  public static void warmUp() {
    ChartFiles.warmUp();
  }

  /** Streams batches of events to events.csv, and throws {@link UncheckedIOException}. */
  public Consumer<List<Event>> eventOverflow() {
    return batch -> {
      try {
        events().append(batch);
      } catch (IOException | UncheckedIOException e) {
        IOException explained = explained(out, e);
        throw new UncheckedIOException(explained.getMessage(), explained);
      }
    };
  }

  /**
   * Writes the result in place of an earlier one.
   *
   * @param notes sentences for the report, about settings that are not modelled
   * @return warnings for standard error
   */
  public List<String> write(Result result, List<String> notes) throws IOException {
    ChartFiles charts = new ChartFiles(result);
    List<String> warnings = new ArrayList<>(charts.warnings());
    try {
      SummaryJson.write(result, folder.create(SUMMARY));
      TimelineCsv.write(result.timeline(), folder.create(TIMELINE));
      RegionsCsv.write(result.regions(), folder.create(REGIONS));
      if (events != null || result.events().size() == result.eventCount()) {
        events().append(result.events());
        closeEvents();
      } else {
        warnings.add(
            "%s was not written, as the run had %s; add --events to get them"
                .formatted(EVENTS, Units.count((double) result.eventCount(), "event")));
      }
      Map<RunChart, byte[]> svgs = charts.svgs();
      save(REPORT, ReportPage.of(result, svgs, notes).getBytes(StandardCharsets.UTF_8));
      save(svgs, "svg");
      save(charts.pngs(), "png");
      folder.publish();
    } catch (IOException | UncheckedIOException e) {
      throw explained(out, e);
    }
    return warnings;
  }

  @Override
  public void close() throws IOException {
    try (folder) {
      closeEvents();
    } catch (IOException e) {
      throw explained(out, e);
    }
  }

  private void save(Map<RunChart, byte[]> charts, String extension) throws IOException {
    for (Map.Entry<RunChart, byte[]> chart : charts.entrySet()) {
      save(chart.getKey().file(extension), chart.getValue());
    }
  }

  private void save(String name, byte[] content) throws IOException {
    try (OutputStream file = folder.create(name)) {
      file.write(content);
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

  private static IOException explained(Path out, Exception e) {
    Throwable cause = e instanceof UncheckedIOException unchecked ? unchecked.getCause() : e;
    String reason =
        cause instanceof AccessDeniedException denied
            ? "no permission for " + denied.getFile()
            : Objects.requireNonNull(cause).getMessage();
    return new IOException("cannot write results to " + out + ": " + reason, cause);
  }
}
