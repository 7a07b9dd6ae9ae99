package regionsim.imports.history;

import java.util.Optional;
import java.util.regex.Pattern;
import regionsim.scenarios.tree.FilePosition;
import regionsim.settings.HBaseVersion;

/**
 * A release of HBase as a file names it, with any vendor's suffix.
 *
 * @param source what named it, such as "the status"
 */
public record StatedVersion(String release, String source, FilePosition place) {
  private static final Pattern JAR =
      Pattern.compile(
          "hbase-(?:server|common)-(\\d{1,2}\\.\\d{1,2}\\.\\d[\\w.-]*?)(?:-tests)?\\.jar");

  /** The release in the name of one of HBase's jars, if the text has one. */
  public static Optional<String> ofJar(String text) {
    return JAR.matcher(text).results().map(match -> match.group(1)).findFirst();
  }

  public HBaseVersion line() {
    return HBaseVersion.nearest(release);
  }

  /** What to write as {@code hbase_version}: the release, or the nearest line that is modelled. */
  public String modelled() {
    return line().covers(release) ? release : line().toString();
  }
}
