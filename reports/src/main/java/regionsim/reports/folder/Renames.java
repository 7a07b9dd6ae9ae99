package regionsim.reports.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** Renames that can be taken back together. */
final class Renames {
  private record Rename(Path from, Path to) {}

  private final Deque<Rename> done = new ArrayDeque<>();

  /** Renames a file, and fails if the target exists. */
  void rename(Path from, Path to) throws IOException {
    Files.createDirectories(to.getParent());
    Files.move(from, to);
    done.push(new Rename(from, to));
  }

  void undo() throws IOException {
    for (Rename rename : done) {
      Files.move(rename.to(), rename.from());
    }
  }
}
