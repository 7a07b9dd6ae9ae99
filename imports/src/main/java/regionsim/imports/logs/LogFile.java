package regionsim.imports.logs;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.InputFile;
import regionsim.scenarios.tree.LineReader;

/**
 * What the start of a file tells about it.
 *
 * @param first the time of its first entry
 * @param server the server as its threads name it; empty if they do not
 */
record LogFile(Path path, long first, String server) {
  static final String ACCEPTED =
      "logs reads RegionServer logs of HBase 1.2 to 3.0, as UTF-8 text or gzip, with lines like"
          + " '2027-01-02 07:18:42,638 INFO [thread] logger: message'";

  private static final int LINES_TO_AN_ENTRY = 2000;
  private static final int LINES_TO_A_SERVER = 100_000;
  private static final String USUAL_PORT = "16020";

  /** Threads name their server, as in regionserver/rs1:16020.logRoller or RS:0;rs1:37745. */
  private static final Pattern THREAD =
      Pattern.compile("(?:regionserver/|RS:\\d+;)([\\w.-]+)(?:/[\\d.]+)?:([1-9]\\d*)");

  private static final Pattern ROLLED = Pattern.compile("\\.log\\b.*|(?:\\.\\d+)?(?:\\.gz)?$");
  private static final Pattern HOST = Pattern.compile("(?i).*-regionserver-(.+)");

  /** Reads a file's start; empty for one without lines, such as one that has just been rolled. */
  static Optional<LogFile> survey(Path path) {

    if (!Files.isRegularFile(path)) {
      throw new BadInputException(
          path,
          Files.exists(path)
              ? "is a folder or a pipe; name the log files themselves"
              : "no such file");
    }
    try (LineReader lines = new LineReader(InputFile.openLeniently(path))) {
      for (String line = nextLine(lines);
          line != null && lines.getLineNumber() <= LINES_TO_AN_ENTRY;
          line = nextLine(lines)) {
        LogEntry entry = LogEntry.of(line);
        if (entry != null) {
          return Optional.of(new LogFile(path, entry.time(), server(entry, lines)));
        }
      }
      if (lines.getLineNumber() > 0) {
        throw new BadInputException(path, "is not a log that can be read; " + ACCEPTED);
      }
      return Optional.empty();
    } catch (AccessDeniedException e) {
      throw new BadInputException(path, "permission denied");
    } catch (IOException e) {
      throw new BadInputException(path, "cannot be read: " + reason(e));
    }
  }

  /** Logs that were joined have a byte-order mark at the start of each part. */
  static @Nullable String nextLine(LineReader lines) throws IOException {
    String line = lines.readLine();
    if (line == null) {
      return null;
    }
    String plain = PastedText.withPlainBlanks(PastedText.withoutColours(line));
    return plain.substring(plain.startsWith("\uFEFF") ? 1 : 0).strip();
  }

  static String reason(IOException e) {
    return Objects.requireNonNullElse(e.getMessage(), "it ends too early");
  }

  /** The path without the suffix that rolling adds, which the files of one server share. */
  Path stem() {
    return path.resolveSibling(ROLLED.matcher(path.getFileName().toString()).replaceFirst(""));
  }

  /** The host in a name such as hbase-hbase-regionserver-rs1.log, or else the stem. */
  String serverByName() {
    Matcher name = HOST.matcher(stem().toString());
    return name.matches() ? shortName(name.group(1)) : stem().toString();
  }

  private static String server(LogEntry first, LineReader lines) {
    Matcher thread = THREAD.matcher(first.thread());
    try {
      while (!thread.find()) {
        String line = nextLine(lines);
        if (line == null || lines.getLineNumber() > LINES_TO_A_SERVER) {
          return "";
        }
        LogEntry entry = LogEntry.of(line);
        thread.reset(entry == null ? "" : entry.thread());
      }
    } catch (IOException e) {
      return ""; // The reading proper meets the same damage, and reports it.
    }
    return serverAt(thread.group(1), thread.group(2));
  }

  static String serverAt(String host, String port) {
    return shortName(host) + (port.equals(USUAL_PORT) ? "" : ":" + port);
  }

  private static String shortName(String host) {
    return host.matches("[\\d.]+") ? host : host.replaceFirst("\\..*", "");
  }
}
