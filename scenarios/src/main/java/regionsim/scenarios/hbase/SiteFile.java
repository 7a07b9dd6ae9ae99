package regionsim.scenarios.hbase;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.Node.Entry;
import regionsim.scenarios.tree.Place;
import regionsim.scenarios.tree.Problems;
import regionsim.settings.ModelledKeys;
import regionsim.settings.Quantity;
import regionsim.settings.Setting;

/** Reads hbase-site.xml with Hadoop's own reader, so that it means here what it means to HBase. */
public final class SiteFile {
  /** What Hadoop's getLong or getFloat accepts. */
  private static final Pattern PLAIN_NUMBER = Pattern.compile("[-+]?[\\d.]+([eE][-+]?\\d+)?[fF]?");

  private static final Pattern HEX_NUMBER = Pattern.compile("0[xX]\\p{XDigit}{1,15}");

  /** A site file holds keys of other software too, so only a very close one counts as misspelt. */
  private static final int MAX_EDITS = 2;

  private SiteFile() {}

  /**
   * The modelled keys, as an {@code hbase:} block. No other value leaves the file.
   *
   * @param overridden keys to pass over, so that a scenario can replace a value that is refused
   */
  public static Node read(Path file, Set<String> overridden, Problems problems) {
    Map<String, Place> places = SiteOutline.of(file);
    places.keySet().removeAll(overridden);
    Configuration site = load(file);
    Map<String, Entry> block = new LinkedHashMap<>();
    places.forEach(
        (key, place) -> {
          Optional<Setting<?>> setting = ModelledKeys.find(key);
          if (setting.isPresent()) {
            value(site, setting.get(), place, problems)
                .ifPresent(
                    text ->
                        block.put(
                            key,
                            new Entry(place, new Node.Scalar(text, Node.Style.QUOTED, place))));
          } else if (!RealKeys.contains(key)) {
            RealKeys.nearestModelled(key, MAX_EDITS)
                .ifPresent(
                    real ->
                        problems.note(
                            place,
                            key
                                + ": HBase has no such key and ignores it, as the run does; did you mean '"
                                + real
                                + "'?"));
          } else if (RealKeys.couldChangeResult(
              key, Objects.toString(site.getRaw(key), "").strip())) {
            problems.note(place, key + ": a real key, but not modelled; the run ignores it");
          }
        });
    return new Node.Mapping(block, new Place(file.toString(), 0));
  }

  private static Configuration load(Path file) {
    Configuration site = new Configuration(/* loadDefaults= */ false);
    // Neither this program's class path nor its environment is the cluster's.
    site.setClassLoader(new URLClassLoader(new URL[0], null));
    site.setRestrictSystemProperties(true);
    try {
      site.addResource(file.toUri().toURL(), /* restrictedParser= */ false);
      site.size();
      return site;
    } catch (MalformedURLException | RuntimeException e) {
      throw new BadInputException(
          new Place(file.toString(), 0),
          "Hadoop cannot read it: " + ExceptionUtils.getRootCause(e).getMessage());
    }
  }

  private static Optional<String> value(
      Configuration site, Setting<?> setting, Place place, Problems problems) {
    String text;
    try {
      text = site.getTrimmed(setting.key());
    } catch (IllegalStateException e) {
      problems.error(place, setting + ": its ${...} variables refer to each other without end");
      return Optional.empty();
    }
    if (text == null
        || !(setting.type() instanceof Quantity)
        || PLAIN_NUMBER.matcher(text).matches()) {
      return Optional.ofNullable(text);
    }
    if (HEX_NUMBER.matcher(text).matches()) {
      return Optional.of(Long.decode(text).toString());
    }
    String mend =
        text.contains("${")
            ? "define the variable in the file"
            : "write a plain number, without a unit";
    problems.error(place, setting + ": HBase cannot read '" + text + "'; " + mend);
    return Optional.empty();
  }
}
