package regionsim.scenarios;

import java.util.Optional;
import java.util.function.Function;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.YamlFile;
import regionsim.scenarios.tree.YamlValue;

/** Reads text that stands for rowkey bytes, which YAML's own syntax gets in the way of. */
final class KeyText {
  private KeyText() {}

  static <T> Optional<T> parse(YamlValue value, Function<String, T> parser) {
    if (value.isMap() && value.name().equals("rowkey")) {
      value.error(YamlFile.QUOTE_ROWKEY);
      return Optional.empty();
    }
    if (value.node() instanceof Node.Scalar scalar && scalar.style() == Node.Style.LOST_BYTE) {
      value.error(
          "in double quotes YAML turns \\xNN into a character, not that byte; use single quotes, as in '\\x80'");
      return Optional.empty();
    }
    return value.parse(parser);
  }
}
