package regionsim.scenarios.hbase;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.Node.Entry;
import regionsim.scenarios.tree.Problems;
import regionsim.settings.ModelledKeys;
import regionsim.settings.Quantity;
import regionsim.settings.Setting;

/**
 * Sifts keys as HBase stores them, in a site file or a descriptor, into an {@code hbase:} block.
 * Only the values of modelled keys get through.
 */
public final class StoredKeys {
  /** What Hadoop's getLong or getFloat accepts. */
  private static final Pattern PLAIN_NUMBER = Pattern.compile("[-+]?[\\d.]+([eE][-+]?\\d+)?[fF]?");

  private static final Pattern HEX_NUMBER = Pattern.compile("0[xX]\\p{XDigit}{1,15}");

  /** Site files hold other software's keys too, so only a very close key counts as misspelt. */
  private static final int MAX_EDITS = 2;

  private final Map<String, Entry> block = new LinkedHashMap<>();
  private final Problems problems;

  public StoredKeys(Problems problems) {
    this.problems = problems;
  }

  public void add(String key, String stored, FilePosition place) {
    String text = stored.trim();
    Optional<Setting<?>> setting = ModelledKeys.find(key);
    if (setting.isPresent()) {
      value(setting.get(), text, place)
          .map(value -> new Node.Scalar(value, Node.Style.QUOTED, place))
          .ifPresent(value -> block.put(key, new Entry(place, value)));
    } else if (!RealKeys.contains(key)) {
      RealKeys.nearestModelled(key, MAX_EDITS)
          .map(
              ": HBase has no such key and ignores it, as the run does; did you mean '%s'?"
                  ::formatted)
          .ifPresent(question -> problems.note(place, key + question));
    } else if (RealKeys.couldChangeResult(key, text)) {
      problems.note(place, key + ": " + RealKeys.unmodelled(key));
    }
  }

  public Node block(FilePosition place) {
    return new Node.Mapping(block, place);
  }

  private Optional<String> value(Setting<?> setting, String text, FilePosition place) {
    if (!(setting.type() instanceof Quantity) || PLAIN_NUMBER.matcher(text).matches()) {
      return Optional.of(text);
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
