package regionsim.keys.template;

import java.util.List;
import java.util.function.Function;

/** A template as it was read: literal bytes, then parts. */
public record ParsedTemplate(String prefix, List<Part> parts) {
  public String render(Function<String, PartValue> request) {
    StringBuilder key = new StringBuilder(prefix);
    for (Part part : parts) {
      key.append(part.render(request));
    }
    return key.toString();
  }

  /** The most bytes that a key can have. */
  public int width() {
    int width = prefix.length();
    for (Part part : parts) {
      width += part.output().width() + part.suffix().length();
    }
    return width;
  }
}
