package regionsim.validation.hdfs;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Runs the system's tools, and this package's programs in C. */
final class Programs {
  private Programs() {}

  /** Returns what the command printed, and throws if it failed. */
  static String run(Object... words) throws IOException, InterruptedException {
    Process process = start(words);
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(List.of(words) + " failed");
    }
    return output.strip();
  }

  /** Starts a program that prints a line when it is ready, and waits for that. */
  static Process startReady(Object... words) throws IOException {
    Process process = start(words);
    if (process.inputReader().readLine() == null) {
      throw new IOException(List.of(words) + " failed");
    }
    return process;
  }

  /** Builds the program from its source among the resources, and returns its path. */
  static Path compile(String name, Path folder, String... libraries)
      throws IOException, InterruptedException {
    Path program = folder.resolve(name);
    List<Object> command =
        new ArrayList<>(List.of("gcc", "-O2", "-o", program, unpack(name + ".c", folder)));
    for (String library : libraries) {
      command.addAll(List.of(run("pkg-config", "--cflags", "--libs", library).split(" +")));
    }
    run(command.toArray());
    return program;
  }

  static Path unpack(String resource, Path folder) throws IOException {
    try (InputStream source = Programs.class.getResourceAsStream(resource)) {
      Files.copy(Objects.requireNonNull(source), folder.resolve(resource));
    }
    return folder.resolve(resource);
  }

  static void kill(Process process) {
    process.destroyForcibly().onExit().join();
  }

  private static Process start(Object... words) throws IOException {
    return new ProcessBuilder(Stream.of(words).map(Object::toString).toList())
        .redirectError(Redirect.INHERIT)
        .start();
  }
}
