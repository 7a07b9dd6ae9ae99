package regionsim.scenarios.tree;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Turns YAML into a tree, and the parser's complaints into advice. */
public final class YamlFile {
  /** What to say when a rowkey's braces were taken for a map. */
  static final String QUOTE_ROWKEY =
      "YAML reads an unquoted { as the start of a map; put the rowkey in quotes, as in rowkey: '{id|pad(12)}'";

  /** The limit leaves room for an imported cluster, whose every region has a line. */
  public static final int MAX_MEGABYTES = 16;

  private static final Pattern UNQUOTED_ROWKEY =
      Pattern.compile("rowkey:\\h*+[^\\s'\"{,]{0,200}+\\{");

  private static final Pattern LOOKALIKE = Pattern.compile("^[^#'\"]*[\\u00A0\\u3000\\uFF1A]");

  private YamlFile() {}

  public static String text(Path file) {
    return InputFile.text(file, MAX_MEGABYTES);
  }

  public static Node read(Path file, String text, Problems problems) {
    return parse(text, line -> new FilePosition(file, line), problems);
  }

  static Node parse(String text, IntFunction<FilePosition> places, Problems problems) {
    try {
      return new TreeBuilder(text, places, problems).document();
    } catch (MarkedYamlEngineException e) {
      int line = lineOf(e.getProblemMark());
      // The parser notices a key that did not end only on the line after it.
      for (int near = Math.max(1, line - 1); near <= line; near++) {
        if (LOOKALIKE.matcher(lineAt(text, near)).find()) {
          throw problems.fatal(
              places.apply(near),
              "this line has a no-break space or a full-width colon; retype it with plain ones");
        }
      }
      throw problems.fatal(places.apply(line), explain(e, lineAt(text, line)));
    } catch (ReaderException e) {
      int line = (int) text.substring(0, text.indexOf(e.getCodePoint()) + 1).lines().count();
      throw problems.fatal(
          places.apply(line),
          "YAML does not allow the character U+%04X; remove it, or save the file as UTF-8 text"
              .formatted(e.getCodePoint()));
    } catch (NumberFormatException e) {
      // The parser throws this if the text ends in a \x, or an escape's code overflows an int.
      throw problems.fatal(
          places.apply(0),
          "a backslash in double quotes starts no valid escape; use single quotes");
    } catch (YamlEngineException e) {
      throw problems.fatal(places.apply(0), "is not valid YAML: " + e.getMessage());
    }
  }

  static int lineOf(Optional<Mark> mark) {
    return mark.map(m -> m.getLine() + 1).orElse(0);
  }

  private static String lineAt(String text, int line) {
    return text.lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
  }

  private static String explain(MarkedYamlEngineException e, String line) {
    if (UNQUOTED_ROWKEY.matcher(line).find()) {
      return QUOTE_ROWKEY;
    }
    if (line.contains("\t")) {
      return "YAML does not allow a tab here; use spaces";
    }
    String context =
        e.getContextMark().isEmpty()
            ? ""
            : " (" + e.getContext() + " from line " + lineOf(e.getContextMark()) + ")";
    return "not valid YAML: "
        + e.getProblem()
        + context
        + "; check the indentation, quotes and brackets";
  }
}
