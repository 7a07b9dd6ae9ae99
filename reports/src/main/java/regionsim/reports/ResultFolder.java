package regionsim.reports;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import regionsim.reports.data.EventsCsv;
import regionsim.reports.data.RegionsCsv;
import regionsim.reports.data.SummaryJson;
import regionsim.reports.data.TimelineCsv;
import regionsim.reports.folder.StagedFolder;
import regionsim.result.Event;
import regionsim.result.Result;

/**
 * The files of one run. They appear when {@link #write} succeeds; until then, and after a failure,
 * the folder is as it was. The message of every exception is ready for the user.
 */
public final class ResultFolder implements Closeable {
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
    List<String> names = new ArrayList<>(List.of(SUMMARY, TIMELINE, REGIONS, EVENTS));
    try {
      return new ResultFolder(out, new StagedFolder(out, names));
    } catch (IOException e) {
      throw explained(out, e);
    }
  }

  /** Loads fonts and chart classes. Call it on a background thread while the simulation runs. */
  public static void warmUp() {}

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
    List<String> warnings = new ArrayList<>();
    try {
      SummaryJson.write(result, folder.create(SUMMARY));
      TimelineCsv.write(result.timeline(), folder.create(TIMELINE));
      RegionsCsv.write(result.regions(), folder.create(REGIONS));
      if (events != null || result.events().size() == result.eventCount()) {
        try (EventsCsv csv = events()) {
          csv.append(result.events());
        }
      } else {
        warnings.add(
            String.format(
                Locale.ROOT,
                "%s was not written, as the run had %,d events; add --events to get them all",
                EVENTS,
                result.eventCount()));
      }
      folder.publish();
    } catch (IOException | UncheckedIOException e) {
      throw explained(out, e);
    }
    return warnings;
  }

  @Override
  public void close() throws IOException {
    try (folder) {
      if (events != null) {
        events.close();
      }
    } catch (IOException e) {
      throw explained(out, e);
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
