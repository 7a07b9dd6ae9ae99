package regionsim.scenarios;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;

/** The scenarios that are bundled with the program. */
public final class Examples {
  private Examples() {}

  /** The text of each example, by name. */
  public static SortedMap<String, String> all() throws IOException {
    Path classes;
    try {
      classes = Path.of(Examples.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
    if (Files.isDirectory(classes)) {
      return under(classes);
    }
    try (FileSystem jar = FileSystems.newFileSystem(classes)) {
      return under(jar.getPath("/"));
    }
  }

  /** An example's first comment line. */
  public static String description(String text) {
    return text.lines()
        .filter(line -> line.startsWith("#"))
        .findFirst()
        .orElse("#")
        .substring(1)
        .strip();
  }

  private static SortedMap<String, String> under(Path root) throws IOException {
    SortedMap<String, String> examples = new TreeMap<>();
    try (var files = Files.newDirectoryStream(root.resolve("regionsim/examples"), "*.yaml")) {
      for (Path file : files) {
        examples.put(file.getFileName().toString().replace(".yaml", ""), Files.readString(file));
      }
    }
    return examples;
  }
}
