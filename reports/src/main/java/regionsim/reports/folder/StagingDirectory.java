package regionsim.reports.folder;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * A hidden folder for files that are not yet a result. It lies inside the output folder, so that a
 * rename publishes a file, and is locked, so that a run can tell one that is still writing from one
 * that was killed.
 */
final class StagingDirectory implements Closeable {
  private final Path folder;
  private final Path lockFile;
  private final FileChannel lock;

  StagingDirectory(Path out) throws IOException {
    folder = Files.createDirectories(out.resolve(".regionsim-partial"));
    lockFile = folder.resolve("lock");
    lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (!tryLock()) {
      lock.close();
      throw new IOException("another run is writing there; wait, or choose another folder");
    }
    clear();
  }

  Path resolve(String name) {
    return folder.resolve(name);
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      clear();
    }
    Files.delete(lockFile);
    Files.delete(folder);
  }

  private boolean tryLock() throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
  }

  private void clear() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        if (!path.equals(folder) && !path.equals(lockFile)) {
          Files.delete(path);
        }
      }
    }
  }
}
