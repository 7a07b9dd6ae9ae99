package regionsim.reports.folder;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An output folder whose files appear together or not at all. They take the place of the files of
 * an earlier result, and of no others.
 */
public final class StagedFolder implements Closeable {
  private static final String UNFINISHED = "unfinished/";

  private final Path out;
  private final List<String> reserved;
  private final List<Path> createdFolders;
  private final Set<String> staged = new TreeSet<>();
  private final StagingDirectory staging;
  private final Thread onInterrupt = new Thread(this::discardAtExit);
  private final String checkpointFolder;
  private boolean discarded;

  /**
   * Checks the folder now, so that no run is wasted on one that cannot take its result.
   *
   * @param reserved the names of the files that are known before the result is
   */
  public StagedFolder(Path out, List<String> reserved) throws IOException {
    this.out = out;
    this.reserved = reserved;
    createdFolders = missingFolders(out);
    checkpointFolder = replaceable(Manifest.read(out), reserved).isEmpty() ? "" : UNFINISHED;
    staging = new StagingDirectory(out);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  /** Starts a file of the result. The caller closes it before {@link #publish}. */
  public synchronized OutputStream create(String name) throws IOException {
    requireOpen();
    Path file = staging.resolve("new").resolve(name);
    Files.createDirectories(file.getParent());
    staged.add(name);
    return Files.newOutputStream(file);
  }

  /**
   * Keeps the files so far, however the process ends. Each takes the place of its namesake in one
   * step. If the folder had a result, that stays, and they go into a folder beside it.
   */
  public synchronized void checkpoint() throws IOException {
    requireOpen();
    Manifest earlier = Manifest.read(out);
    Manifest next = Manifest.of(staging.resolve("new"), staged).under(checkpointFolder);
    replaceable(earlier.only(next::has), next.names());
    install(earlier.plus(next));
    for (String name : staged) {
      Path target = out.resolve(checkpointFolder + name);
      Files.createDirectories(target.getParent());
      Files.move(staging.resolve("new").resolve(name), target, StandardCopyOption.ATOMIC_MOVE);
    }
    install(earlier.only(name -> !next.has(name)).plus(next));
    staged.clear();
  }

  /** Puts the files in place. It holds the monitor, so an interrupt waits for the last rename. */
  public synchronized void publish() throws IOException {
    requireOpen();
    Manifest earlier = Manifest.read(out);
    Set<String> replaced =
        replaceable(earlier, Stream.concat(reserved.stream(), staged.stream()).toList());
    Manifest next = Manifest.of(staging.resolve("new"), staged);
    // Should the process be killed among the renames, the next run still knows every file.
    install(earlier.plus(next));
    exchange(replaced);
    install(next);
    if (replaced.stream().anyMatch(name -> name.startsWith(UNFINISHED))
        && !Files.isSymbolicLink(out.resolve(UNFINISHED))) {
      deleteWhileEmpty(List.of(out.resolve(UNFINISHED)));
    }
  }

  private void exchange(Set<String> replaced) throws IOException {
    Renames renames = new Renames();
    try {
      for (String name : replaced) {
        renames.rename(out.resolve(name), staging.resolve("old").resolve(name));
      }
      for (String name : staged) {
        renames.rename(staging.resolve("new").resolve(name), out.resolve(name));
      }
    } catch (IOException e) {
      renames.undo();
      throw e;
    }
  }

  /** Discards whatever was not published. */
  @Override
  public void close() throws IOException {
    discard();
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException exiting) {
      // The hook is running, and finds nothing left to do.
    }
  }

  private Set<String> replaceable(Manifest earlier, List<String> names) throws IOException {
    Set<String> ours = earlier.untouchedIn(out);
    for (String name : names) {
      Path file = out.resolve(name);
      missingFolders(file.getParent());
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !ours.contains(name)) {
        throw new IOException(
            name
                + " is there already, and regionsim did not write it or it has been edited since;"
                + " move it away, or choose another folder");
      }
    }
    return ours;
  }

  private void install(Manifest manifest) throws IOException {
    Path draft = staging.resolve(Manifest.FILE);
    manifest.write(draft);
    Files.move(draft, out.resolve(Manifest.FILE), StandardCopyOption.ATOMIC_MOVE);
  }

  private synchronized void discard() throws IOException {
    if (discarded) {
      return;
    }
    discarded = true;
    staging.close();
    deleteWhileEmpty(createdFolders);
  }

  private static void deleteWhileEmpty(List<Path> folders) throws IOException {
    try {
      for (Path folder : folders) {
        Files.deleteIfExists(folder.normalize());
      }
    } catch (DirectoryNotEmptyException inUse) {
      // It holds the result, or someone else's files.
    }
  }

  private void discardAtExit() {
    try {
      discard();
    } catch (IOException e) {
      // Nobody is left to tell, and the next run clears the staging directory.
    }
  }

  private void requireOpen() throws IOException {
    if (discarded) {
      throw new IOException("the run was interrupted");
    }
  }

  /** The folder and those above it that do not exist yet, innermost first. */
  private static List<Path> missingFolders(@Nullable Path folder) throws IOException {
    List<Path> missing = new ArrayList<>();
    for (Path path = folder; path != null && !Files.isDirectory(path); path = path.getParent()) {
      if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
        throw new IOException(path + " is a file, not a folder");
      }
      missing.add(path);
    }
    return missing;
  }
}
