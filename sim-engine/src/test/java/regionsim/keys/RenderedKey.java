package regionsim.keys;

import java.util.Map;
import java.util.function.Function;
import regionsim.keys.model.ListedDomain;
import regionsim.keys.template.Form;
import regionsim.keys.template.PartValue;
import regionsim.keys.template.TemplateParser;

/** Renders a template with chosen values in place of drawn ones. */
final class RenderedKey {
  private RenderedKey() {}

  /**
   * The key for the given values of the fields, as they print. The salts of {@code random(n)} go by
   * the names random, random#2, and so on.
   */
  static RowKey of(KeyTemplate template, Map<String, String> values, long epochMillis) {
    Function<String, PartValue> request =
        name -> {
          String value = name.equals(TemplateParser.TIME) ? "" + epochMillis : values.get(name);
          if (value == null) {
            throw new IllegalArgumentException("give a value for '" + name + "'");
          }
          Field field = template.fields().get(name);
          boolean number = field == null || Fields.shape(name, field).form() == Form.NUMBER;
          return number
              ? PartValue.of(Long.parseLong(value))
              : ListedDomain.valueOf(Fields.bytes(value));
        };
    return RowKey.ofChars(template.parser().parse().render(request));
  }
}
