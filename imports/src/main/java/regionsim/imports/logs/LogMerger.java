package regionsim.imports.logs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Merges the event lines of all files by time, so that a region can be followed across them. */
final class LogMerger {
  /** Even an idle server logs its block cache every five minutes. */
  private static final long SILENCE = 15 * 60_000;

  final LoggedVersion version = new LoggedVersion();
  private final List<LogCursor> cursors = new ArrayList<>();
  private final LogNotes notes;

  LogMerger(List<Path> paths, LogNotes notes) {
    this.notes = notes;
    List<LogFile> files = new ArrayList<>();
    for (Path path : paths.stream().distinct().sorted().toList()) {
      LogFile.survey(path).ifPresentOrElse(files::add, () -> notes.add(path + ": is empty"));
    }
    files.sort(Comparator.comparingLong(LogFile::first));
    Map<Path, String> named = new HashMap<>();
    for (LogFile file : files) {
      if (!file.server().isEmpty()) {
        named.putIfAbsent(file.stem(), file.server());
      }
    }
    for (LogFile file : files) {
      String server =
          file.server().isEmpty()
              ? named.getOrDefault(file.stem(), file.serverByName())
              : file.server();
      cursors.add(new LogCursor(file, server, notes, version));
    }
  }

  /** A line that two files of one server share is handed over once. */
  void read(Consumer<EventLine> reader) throws IOException {
    PriorityQueue<LogCursor> queue =
        new PriorityQueue<>(
            Comparator.comparingLong(LogCursor::time)
                .thenComparingLong(cursor -> cursor.file.first())
                .thenComparing(cursor -> cursor.file.path()));
    queue.addAll(cursors);
    Map<LogEntry, LogCursor> seen = new HashMap<>();
    long now = 0;
    try {
      for (LogCursor cursor = queue.poll(); cursor != null; cursor = queue.poll()) {
        EventLine eventLine = cursor.current();
        if (eventLine != null) {
          if (eventLine.time() > now) {
            now = eventLine.time();
            seen.clear();
          }
          LogCursor other =
              eventLine.time() < now ? null : seen.putIfAbsent(eventLine.entry(), cursor);
          if (other == null || other.equals(cursor) || !other.server.equals(cursor.server)) {
            reader.accept(eventLine);
          }
        }
        if (cursor.step()) {
          queue.add(cursor);
        }
      }
    } finally {
      for (LogCursor cursor : cursors) {
        cursor.close();
      }
    }
  }

  /** The times that each server's files cover, once they are read. */
  NavigableMap<String, Window> coverage() {
    NavigableMap<String, Window> covered = new TreeMap<>();
    for (LogCursor cursor : cursors) {
      if (!cursor.isOfRegionServer()) {
        notes.add(cursor.file.path() + ": has no line about regions, and was left out");
        continue;
      }
      Window before = covered.get(cursor.server);
      if (before != null && cursor.earliest() - before.to() > SILENCE) {
        notes.add(
            "no file covers %s from %s to %s; what happened then is missing"
                .formatted(
                    cursor.server, LogEntry.clock(before.to()), LogEntry.clock(cursor.earliest())));
      }
      covered.merge(cursor.server, new Window(cursor.earliest(), cursor.last()), Window::join);
    }
    return covered;
  }
}
