package regionsim.scenarios.hbase;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.Problems;
import regionsim.settings.ModelledKeys;

/** Reads hbase-site.xml with Hadoop's own reader, so that it means here what it means to HBase. */
public final class SiteFile {
  private SiteFile() {}

  /**
   * The modelled keys, as an {@code hbase:} block. No other value leaves the file.
   *
   * @param overridden keys to pass over, so that a scenario can replace a value that is refused
   */
  public static Node read(Path file, Set<String> overridden, Problems problems) {
    Map<String, FilePosition> places = SiteOutline.of(file);
    places.keySet().removeAll(overridden);
    return sift(load(file), places, new FilePosition(file, 0), problems);
  }

  /** The same of a site's keys that another file holds. An empty value counts as none. */
  public static Node read(
      Map<String, Node.Entry> properties, FilePosition place, Problems problems) {
    Configuration site = empty();
    Map<String, FilePosition> places = new LinkedHashMap<>();
    properties.forEach(
        (key, entry) -> {
          if (!entry.value().isNull() && !entry.value().text().isBlank()) {
            site.set(key, entry.value().text());
            places.put(key.strip(), entry.place());
          }
        });
    return sift(site, places, place, problems);
  }

  private static Node sift(
      Configuration site, Map<String, FilePosition> places, FilePosition whole, Problems problems) {
    StoredKeys keys = new StoredKeys(problems);
    places.forEach(
        (key, place) -> {
          boolean modelled = ModelledKeys.find(key).isPresent();
          try {
            keys.add(key, Objects.toString(modelled ? site.get(key) : site.getRaw(key), ""), place);
          } catch (IllegalStateException e) {
            problems.error(place, key + ": its ${...} variables refer to each other without end");
          }
        });
    return keys.block(whole);
  }

  private static Configuration empty() {
    Configuration site = new Configuration(/* loadDefaults= */ false);
    // Neither this program's class path nor its environment is the cluster's.
    site.setClassLoader(new URLClassLoader(new URL[0], null));
    site.setRestrictSystemProperties(true);
    return site;
  }

  private static Configuration load(Path file) {
    Configuration site = empty();
    try {
      site.addResource(file.toUri().toURL(), /* restrictedParser= */ false);
      site.size();
      return site;
    } catch (MalformedURLException | RuntimeException e) {
      throw new BadInputException(
          file, "Hadoop cannot read it: " + ExceptionUtils.getRootCause(e).getMessage());
    }
  }
}
