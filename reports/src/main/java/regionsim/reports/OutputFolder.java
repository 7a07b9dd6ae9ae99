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
import regionsim.reports.folder.StagedFolder;
import regionsim.studies.text.Words;

/** A staged folder with a page and charts, whose exceptions have messages ready for the user. */
final class OutputFolder implements Closeable {
  static final String REPORT = "report.html";

  /** Work on the folder's files. */
  interface Step {
    void run() throws IOException;
  }

  private final Path out;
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

  /** The path of a folder's page, for the terminal. */
  static String report(Path out) {
    return Words.printable(out.resolve(REPORT).toString());
  }

  void attempt(Step step) throws IOException {
    try {
      step.run();
    } catch (IOException | UncheckedIOException e) {
      throw explained(e);
    }
  }

  OutputStream create(String name) throws IOException {
    return folder.create(name);
  }

  /** Keeps the files that were created, before the result is whole. */
  void checkpoint() throws IOException {
    folder.checkpoint();
  }

  /** Adds the page and the charts, and puts all files in place. */
  void publish(String page, ChartFiles charts) throws IOException {
    save(REPORT, page.getBytes(StandardCharsets.UTF_8));
    for (Map.Entry<String, byte[]> file : charts.files().entrySet()) {
      save(file.getKey(), file.getValue());
    }
    folder.publish();
  }

  @Override
  public void close() throws IOException {
    attempt(folder::close);
  }

  private void save(String name, byte[] content) throws IOException {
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
