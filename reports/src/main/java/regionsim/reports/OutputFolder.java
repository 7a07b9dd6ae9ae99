package regionsim.reports;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import regionsim.reports.figures.Chart;
import regionsim.reports.folder.StagedFolder;
import regionsim.reports.page.DrawnChart;
import regionsim.studies.text.Words;

/**
 * The files of one command: a page, its charts and some data files. They appear together when all
 * are written; until then, and after a failure, the folder is as it was. The message of every
 * exception is ready for the user.
 */
public class OutputFolder implements Closeable {
  static final String REPORT = "report.html";

  /** Work on the folder's files. */
  interface Step {
    void run() throws IOException;
  }

  /** Makes the HTML, once the charts are drawn. */
  interface Page {
    String with(List<DrawnChart> charts) throws IOException;
  }

  final Path out;
  private final StagedFolder folder;

  /** Fails at once if the folder cannot take files of these names. */
  OutputFolder(Path out, List<String> names) throws IOException {
    this.out = out;
    try {
      folder = new StagedFolder(out, Stream.concat(Stream.of(REPORT), names.stream()).toList());
    } catch (IOException e) {
      throw explained(e);
    }
  }

  public static Path page(Path out) {
    return out.resolve(REPORT);
  }

  /** The path of a folder's page, for the terminal. */
  static String report(Path out) {
    return Words.printable(page(out).toString());
  }

  void attempt(Step step) throws IOException {
    try {
      step.run();
    } catch (IOException | UncheckedIOException e) {
      throw explained(e);
    }
  }

  /** Like {@link #attempt}, for callbacks that cannot throw a checked exception. */
  void attemptUnchecked(Step step) {
    try {
      attempt(step);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  OutputStream create(String name) throws IOException {
    return folder.create(name);
  }

  /** Keeps the files that were created, before the result is whole. */
  void checkpoint() throws IOException {
    folder.checkpoint();
  }

  /**
   * Draws the charts while the data files are written, and puts all files in place of an earlier
   * result.
   *
   * @return warnings for standard error
   */
  List<String> publish(List<Chart> wanted, Step dataFiles, Page page) throws IOException {
    ChartFiles charts = new ChartFiles(wanted);
    attempt(
        () -> {
          dataFiles.run();
          save(REPORT, page.with(charts.drawn()).getBytes(StandardCharsets.UTF_8));
          for (Map.Entry<String, byte[]> file : charts.files().entrySet()) {
            save(file.getKey(), file.getValue());
          }
          folder.publish();
        });
    return charts.warnings();
  }

  @Override
  public void close() throws IOException {
    attempt(folder::close);
  }

  void save(String name, byte[] content) throws IOException {
    try (OutputStream file = folder.create(name)) {
      file.write(content);
    }
  }

  private IOException explained(Exception e) {
    Throwable cause = e instanceof UncheckedIOException unchecked ? unchecked.getCause() : e;
    String reason =
        cause instanceof AccessDeniedException denied
            ? "no permission for " + denied.getFile()
            : Objects.requireNonNull(cause).getMessage();
    return new IOException("cannot write results to " + out + ": " + reason, cause);
  }
}
