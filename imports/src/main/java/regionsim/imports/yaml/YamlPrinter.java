package regionsim.imports.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lays a document out. Whatever a text holds, it stays inside its scalar or its comment. */
final class YamlPrinter {
  private static final int WIDTH = 100;

  /** YAML wants a '?' before a key of over 1,024 characters. */
  private static final int LONG_KEY = 1000;

  private static final Pattern PLAIN = Pattern.compile("(?!(?i:null)$)-?\\w[-\\w./]*");
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{C}\\p{Z}&&[^ ]]");

  private final StringBuilder out = new StringBuilder();

  private YamlPrinter() {}

  static String print(Yaml root) {
    YamlPrinter printer = new YamlPrinter();
    root.comments.forEach(comment -> printer.out.append("# " + oneLine(comment) + "\n"));
    root.entries.forEach(
        (key, value) -> {
          printer.out.append(value.isScalar() ? "" : "\n");
          printer.entry("", key(key), value);
        });
    return printer.out.toString();
  }

  static String oneLine(String text) {
    return INVISIBLE.matcher(text).replaceAll("?");
  }

  private void entry(String indent, String head, Yaml value) {
    String comment =
        value.comments.isEmpty()
            ? "\n"
            : "  # " + oneLine(String.join("; ", value.comments)) + "\n";
    String inner = indent + "  ";
    out.append(indent).append(head);
    if (value.children().isEmpty() || (canFlow(value) && fits(indent + head, value))) {
      out.append(' ').append(flow(value)).append(comment);
    } else if (canFlow(value) && value.children().stream().allMatch(Yaml::isScalar)) {
      out.append(comment);
      fill(inner, value);
    } else {
      out.append(comment);
      value.entries.forEach((key, child) -> entry(inner, key(key), child));
      value.items.forEach(item -> entry(inner, "-", item));
    }
  }

  private static boolean fits(String head, Yaml value) {
    return head.endsWith(" -") || head.length() + flow(value).length() < WIDTH;
  }

  private static boolean canFlow(Yaml value) {
    return value.shape != Yaml.Shape.BLOCK
        && value.children().stream().allMatch(child -> child.comments.isEmpty() && canFlow(child));
  }

  /** Prints a flow collection with as many items on each line as fit. */
  private void fill(String indent, Yaml value) {
    boolean list = value.shape == Yaml.Shape.LIST;
    int lineStart = out.length();
    String before = indent + (list ? "[" : "{");
    for (String item : flowItems(value)) {
      if (before.equals(", ") && out.length() - lineStart + item.length() + 3 > WIDTH) {
        lineStart = out.length() + 2;
        before = ",\n " + indent;
      }
      out.append(before).append(item);
      before = ", ";
    }
    out.append(list ? "]\n" : "}\n");
  }

  static String flow(Yaml value) {
    return switch (value.shape) {
      case WORD -> word(value.text);
      case NULL -> value.text;
      case QUOTED -> quote(value.text);
      case LIST -> "[" + String.join(", ", flowItems(value)) + "]";
      case MAP, BLOCK -> "{" + String.join(", ", flowItems(value)) + "}";
    };
  }

  private static List<String> flowItems(Yaml value) {
    List<String> items = new ArrayList<>();
    value.items.forEach(item -> items.add(flow(item)));
    value.entries.forEach(
        (key, child) ->
            items.add((key(key).length() > LONG_KEY ? "? " : "") + key(key) + " " + flow(child)));
    return items;
  }

  private static String key(String key) {
    return (key.matches("(?s)[-\\d].*") ? quote(key) : word(key)) + ":";
  }

  private static String word(String text) {
    return PLAIN.matcher(text).matches() ? text : quote(text);
  }

  private static String quote(String text) {
    if (!INVISIBLE.matcher(text).find()) {
      return "'" + text.replace("'", "''") + "'";
    }
    String escaped =
        INVISIBLE
            .matcher(text.replace("\\", "\\\\").replace("\"", "\\\""))
            .replaceAll(
                c -> Matcher.quoteReplacement("\\U%08X".formatted(c.group().codePointAt(0))));
    return '"' + escaped + '"';
  }
}
