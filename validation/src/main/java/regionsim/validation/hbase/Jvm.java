package regionsim.validation.hbase;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The command line of a JVM in which HBase can run. */
public final class Jvm {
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

  private Jvm() {}

  /**
   * Returns the command, with this JVM's class path.
   *
   * @param folder for temporary files; its {@code conf} leads the class path
   * @param words further options, the main class and its arguments
   */
  public static List<String> command(Path folder, String... words) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    OPENED.forEach(name -> command.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
    Collections.addAll(
        command,
        "-XX:-UsePerfData",
        "-Djava.net.preferIPv4Stack=true",
        "-Djava.io.tmpdir=" + folder,
        "-Dorg.apache.hbase.thirdparty.io.netty.tryReflectionSetAccessible=true",
        "-cp",
        folder.resolve("conf") + ":" + System.getProperty("java.class.path"));
    Collections.addAll(command, words);
    return command;
  }
}
