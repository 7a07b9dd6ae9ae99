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

/** The sightings of all files in order of time, so that a region can be followed across them. */
final class Merge {
  /** Even an idle server logs its block cache every five minutes. */
  private static final long SILENCE = 15 * 60_000;

  private final List<Cursor> cursors = new ArrayList<>();
  private final Notes notes;

  Merge(List<Path> paths, Notes notes) {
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
      cursors.add(new Cursor(file, server, notes));
    }
  }

  /** A line that two files of one server share is handed over once. */
  void read(Consumer<Sighting> reader) throws IOException {
    PriorityQueue<Cursor> queue =
        new PriorityQueue<>(
            Comparator.comparingLong(Cursor::time)
                .thenComparingLong(cursor -> cursor.file.first())
                .thenComparing(cursor -> cursor.file.path()));
    queue.addAll(cursors);
    Map<Entry, Cursor> seen = new HashMap<>();
    long now = 0;
    try {
      for (Cursor cursor = queue.poll(); cursor != null; cursor = queue.poll()) {
        Sighting sighting = cursor.current();
        if (sighting != null) {
          if (sighting.time() > now) {
            now = sighting.time();
            seen.clear();
          }
          Cursor other = sighting.time() < now ? null : seen.putIfAbsent(sighting.entry(), cursor);
          if (other == null || other.equals(cursor) || !other.server.equals(cursor.server)) {
            reader.accept(sighting);
          }
        }
        if (cursor.step()) {
          queue.add(cursor);
        }
      }
    } finally {
      for (Cursor cursor : cursors) {
        cursor.close();
      }
    }
  }

  /** The times that each server's files cover, once they are read. */
  NavigableMap<String, Window> coverage() {
    NavigableMap<String, Window> covered = new TreeMap<>();
    for (Cursor cursor : cursors) {
      if (!cursor.isOfRegionServer()) {
        notes.add(cursor.file.path() + ": has no line about regions, and was left out");
        continue;
      }
      Window before = covered.get(cursor.server);
      if (before != null && cursor.earliest() - before.to() > SILENCE) {
        notes.add(
            "no file covers %s from %s to %s; what happened then is missing"
                .formatted(
                    cursor.server, Entry.clock(before.to()), Entry.clock(cursor.earliest())));
      }
      covered.merge(cursor.server, new Window(cursor.earliest(), cursor.last()), Window::join);
    }
    return covered;
  }
}
