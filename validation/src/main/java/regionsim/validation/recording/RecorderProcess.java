package regionsim.validation.recording;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import regionsim.scenario.Scenario;

/**
 * The JVM that holds the cluster, and its temporary folder. HBase sizes its memory from the heap,
 * so it needs a JVM of its own. Neither outlives this one, even after an interrupt.
 */
public final class RecorderProcess implements Closeable {
  /** Seconds allowed for the warm-up and the cluster's start, enough on a slow machine. */
  private static final double GRACE = 300;

  private static final List<String> OPENED =
      List.of(
          "java.lang",
          "java.lang.reflect",
          "java.io",
          "java.nio",
          "java.util",
          "java.util.concurrent",
          "sun.nio.ch",
          "jdk.internal.misc",
          "jdk.internal.ref");

  private final Path folder;
  private @Nullable Process process;

  public RecorderProcess(Path scratch) throws IOException {
    folder = Files.createTempDirectory(scratch, "verify-on-hbase").toAbsolutePath();
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  /** Returns the folder with the {@link Recording#FILES}, which lasts until {@link #close}. */
  public Path record(Path file, Scenario scenario) throws IOException, InterruptedException {
    long limit = (long) (scenario.cluster().uptime() + scenario.duration() + GRACE);
    Process started = start(file, scenario.cluster().heap());
    if (!started.waitFor(limit, TimeUnit.SECONDS)) {
      throw new IOException("HBase had not finished after " + limit + " s");
    }
    if (started.exitValue() != 0) {
      throw new IOException("the recording failed");
    }
    return folder;
  }

  private synchronized Process start(Path file, long heap) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    OPENED.forEach(name -> command.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
    Collections.addAll(
        command,
        "-Xms" + heap,
        "-Xmx" + heap,
        "-Xmn128m",
        "-XX:+UseG1GC",
        "-XX:-UsePerfData",
        // The optimising compiler would compete with HBase for the processors all through a run.
        "-XX:TieredStopAtLevel=1",
        "-XX:ReservedCodeCacheSize=240m",
        "-Djava.net.preferIPv4Stack=true",
        "-Djava.io.tmpdir=" + folder,
        "-Dorg.apache.hbase.thirdparty.io.netty.tryReflectionSetAccessible=true",
        "-cp",
        System.getProperty("java.class.path"),
        Recorder.class.getName(),
        file.toString(),
        folder.toString());
    process = new ProcessBuilder(command).inheritIO().start();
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
