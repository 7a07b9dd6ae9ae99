package regionsim.validation.recording;

import java.io.Closeable;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import regionsim.scenario.Scenario;
import regionsim.validation.hbase.Jvm;
import regionsim.validation.lab.LabCase;

/**
 * The JVM that makes a recording, and its temporary folder. HBase sizes its memory from the heap,
 * so it needs a JVM of its own. Neither outlives this one, even after an interrupt.
 */
public final class RecorderProcess implements Closeable {
  /** Seconds allowed for the cluster's start and its tables, enough on a slow machine. */
  private static final double GRACE = 300;

  /**
   * The cluster has no authentication, so its network has nothing but loopback. When the recorder
   * ends, however that comes, the kernel ends the cluster's processes and undoes their mounts.
   */
  private static final List<String> NAMESPACES =
      List.of("unshare", "--net", "--mount", "--pid", "--mount-proc", "--kill-child");

  private final Path folder;
  private @Nullable Process process;

  public RecorderProcess(Path scratch) throws IOException {
    folder = Files.createTempDirectory(scratch, "verify-on-hbase").toAbsolutePath();
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  /** Returns the folder with the {@link Recording#FILES}, which lasts until {@link #close}. */
  public Path record(Path file, Scenario scenario, boolean operatorFiles)
      throws IOException, InterruptedException {
    long heap = scenario.cluster().heap();
    return run(
        Jvm.command(
            folder,
            "-Xms" + heap,
            "-Xmx" + heap,
            "-Xmn128m",
            "-XX:+UseG1GC",
            // The optimising compiler would compete with HBase for the processors all through a
            // run.
            "-XX:TieredStopAtLevel=1",
            "-XX:ReservedCodeCacheSize=240m",
            Recorder.class.getName(),
            file.toString(),
            folder.toString(),
            String.valueOf(operatorFiles)),
        scenario.cluster().uptime() + scenario.duration() + GRACE);
  }

  /** Returns the folder with the {@link HdfsRecording#FILES}, which lasts until {@link #close}. */
  public Path recordOnHdfs(LabCase labCase, int warmUp) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(NAMESPACES);
    command.addAll(
        Jvm.command(
            folder,
            "-Xmx2g",
            "-XX:+UseParallelGC",
            HdfsRecorder.class.getName(),
            labCase.folder().toString(),
            folder.toString(),
            String.valueOf(warmUp)));
    return run(command, warmUp + labCase.file().read(List.of()).scenario().duration() + 2 * GRACE);
  }

  /** What the recorder's JVM does. */
  interface Task {
    void run() throws IOException, InterruptedException;
  }

  /** The body of a recorder's main method. */
  static void runChild(Task task) {
    new Thread(RecorderProcess::haltWithParent).start();
    int status = 1;
    try {
      task.run();
      status = 0;
    } catch (IOException | InterruptedException | RuntimeException e) {
      System.err.println(
          "verify-on-hbase: " + (e.getClass() == IOException.class ? e.getMessage() : e));
    } finally {
      // The data is thrown away, so a slow, clean stop would gain nothing.
      Runtime.getRuntime().halt(status);
    }
  }

  /** Even a parent that is killed outright closes the pipe, and so leaves no cluster behind. */
  private static void haltWithParent() {
    try {
      System.in.readAllBytes();
    } catch (IOException e) {
      // A broken pipe means the same.
    }
    Runtime.getRuntime().halt(1);
  }

  private Path run(List<String> command, double seconds) throws IOException, InterruptedException {
    Process started = start(command);
    if (!started.waitFor((long) seconds, TimeUnit.SECONDS)) {
      throw new IOException("HBase had not finished after " + (long) seconds + " s");
    }
    if (started.exitValue() != 0) {
      throw new IOException("the recording failed");
    }
    return folder;
  }

  private synchronized Process start(List<String> command) throws IOException {
    process = new ProcessBuilder(command).inheritIO().redirectInput(Redirect.PIPE).start();
    return process;
  }

  @Override
  public synchronized void close() {
    if (process != null) {
      process.destroyForcibly().onExit().join();
    }
    FileUtils.deleteQuietly(folder.toFile());
  }
}
