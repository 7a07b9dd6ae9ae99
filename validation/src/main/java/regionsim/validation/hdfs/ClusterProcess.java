package regionsim.validation.hdfs;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import regionsim.validation.hbase.Jvm;

/** One JVM of the cluster, and its log. */
final class ClusterProcess {
  private final String name;
  private final Path log;
  private final Process process;

  ClusterProcess(String name, Path folder, List<String> words) throws IOException {
    this.name = name;
    log = folder.resolve(name + ".log");
    process =
        new ProcessBuilder(Jvm.command(folder, words.toArray(String[]::new)))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
  }

  String log() throws IOException {
    return new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
  }

  long pid() {
    return process.pid();
  }

  /** Throws, with the end of the log, if the process has ended. */
  void requireAlive() throws IOException {
    if (!process.isAlive()) {
      throw new IOException(
          name + " has stopped. Its log ends:\n" + StringUtils.right(log(), 3000));
    }
  }

  void kill() {
    Programs.kill(process);
  }
}
