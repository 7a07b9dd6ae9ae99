package regionsim.imports.logs;

import java.io.Closeable;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.BoundedGzipStream;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.InputFile;
import regionsim.scenarios.tree.LineReader;

/** Reads one file's event lines one at a time. The file is open only while it is being read. */
final class LogCursor implements Closeable {
  /** Threads write their lines a little out of order. */
  private static final long DISORDER = 60_000;

  private static final int LONGEST_HEADER = 400;
  private static final Pattern LOGGER =
      Pattern.compile("\\.([A-Z]\\w++)(?:\\(\\d+\\))?(?:: | ++- )");

  final LogFile file;
  final String server;
  private final LogNotes notes;
  private final LoggedVersion version;
  private @Nullable LineReader lines;
  private @Nullable LogEntry latest;
  private @Nullable EventLine current;
  private boolean wentBack;
  private boolean regionServer;
  private long earliest;
  private long last;

  LogCursor(LogFile file, String server, LogNotes notes, LoggedVersion version) {
    this.version = version;
    this.file = file;
    this.server = server;
    this.notes = notes;
    earliest = file.first();
    last = file.first();
  }

  /** The event line that was read last; null before the first step. */
  @Nullable EventLine current() {
    return current;
  }

  long time() {
    return current == null ? file.first() : current.time();
  }

  long earliest() {
    return earliest;
  }

  long last() {
    return last;
  }

  /** Whether a class of a RegionServer wrote any of the lines so far. */
  boolean isOfRegionServer() {
    return regionServer;
  }

  /** Moves to the next event line, and returns false at the file's end. */
  boolean step() throws IOException {
    if (lines == null) {
      lines = new LineReader(InputFile.openLeniently(file.path()));
    }
    try {
      for (String line = LogFile.nextLine(lines); line != null; line = LogFile.nextLine(lines)) {
        current = eventLine(line, lines.getLineNumber());
        if (current != null) {
          return true;
        }
      }
    } catch (BoundedGzipStream.BombException e) {
      throw new BadInputException(place(0), "cannot be read: " + e.getMessage());
    } catch (IOException e) {
      notes.add(
          "%s: the file is damaged, and nothing after this line was read: %s"
              .formatted(place(lines.getLineNumber()), LogFile.reason(e)));
    }
    close();
    return false;
  }

  private @Nullable EventLine eventLine(String line, int number) {
    LogEntry entry = LogEntry.of(line);
    if (entry == null) {
      return continuation(line, number);
    }
    if (latest != null && entry.time() < latest.time() - DISORDER && !wentBack) {
      wentBack = true;
      notes.add(
          place(number)
              + ": the clock goes back here. Times are taken as written; if several logs were"
              + " joined, give them as separate files");
    }
    latest = entry;
    earliest = Math.min(earliest, entry.time());
    last = Math.max(last, entry.time());
    regionServer = regionServer || LogMessage.isKnown(entry.logger());
    LogMessage kind = LogMessage.of(entry);
    version.read(entry, kind);
    return kind == null ? null : new EventLine(kind, entry, server, place(number));
  }

  /** Of a stack trace or a message of several lines, only a refusal's exception counts. */
  private @Nullable EventLine continuation(String line, int number) {
    if (line.startsWith("at ")) {
      version.readStackFrame(line);
      return null;
    }
    if (latest != null && line.startsWith("org.apache.hadoop.hbase.RegionTooBusyException")) {
      LogEntry entry = new LogEntry(latest.time(), latest.thread(), latest.logger(), line);
      LogMessage kind = LogMessage.of(entry);
      return kind == LogMessage.REFUSED || kind == LogMessage.REFUSED_1
          ? new EventLine(kind, entry, server, place(number))
          : null;
    }
    Matcher logger = LOGGER.matcher(line).region(0, Math.min(line.length(), LONGEST_HEADER));
    while (logger.find()) {
      if (LogMessage.of(new LogEntry(0, "", logger.group(1), line.substring(logger.end())))
          != null) {
        notes.unreadable(place(number), "it does not start with a time, a level and a logger");
        break;
      }
    }
    return null;
  }

  private FilePosition place(int number) {
    return new FilePosition(file.path(), number);
  }

  @Override
  public void close() throws IOException {
    if (lines != null) {
      lines.close();
      lines = null;
    }
  }
}
