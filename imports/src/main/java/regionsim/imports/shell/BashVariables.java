package regionsim.imports.shell;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Problems;

/**
 * The variables of a Bash script that can be known without running it: those that are set to a
 * plain word, or to a default. The environment is taken to be empty.
 */
final class BashVariables {
  private static final String WORD = "[\\w.:/|-]{0,200}+";
  private static final String QUOTED_WORD = "(?<quote>['\"]?)(?<word>" + WORD + ")\\k<quote>";
  private static final String DEFAULT =
      "\\$\\{(?<of>\\w++)(?<colon>:?)(?<how>[-=])" + QUOTED_WORD + "}";
  private static final String COMMENT = "\\h*+(?:#.*)?";

  private static final Pattern ASSIGNMENT = Pattern.compile("(?<![\\w$])(\\w++)(?:\\+?=| in )");
  private static final Pattern CONSTANT =
      Pattern.compile("(?:export )?(?<name>\\w++)=" + QUOTED_WORD + COMMENT);
  private static final Pattern DEFAULTED =
      Pattern.compile("(?:(?:export )?(?<name>\\w++)=|: )\"?" + DEFAULT + "\"?" + COMMENT);

  /** OpenTSDB's script puts its defaults into upper case in this way. */
  private static final Pattern UPPER_CASE =
      Pattern.compile("(\\w++)=(?:`|\\$\\()echo \"?\\$\\1\"? \\| tr '?a-z'? '?A-Z'?[`)]" + COMMENT);

  private static final Pattern EXPANSION =
      Pattern.compile(
          "\\\\(?<escaped>[\\\\$`])|\\$\\{(?<braced>\\w++)}|\\$(?<bare>\\w++)|"
              + DEFAULT
              + "|\\$[{(]|`");

  private final Map<String, String> values = new HashMap<>();

  /** The variables that some line sets in a way that is not read. */
  private final Set<String> unknown = new HashSet<>();

  /** What to say of a variable, once it is used, if a default gave its value. */
  private final Map<String, Runnable> notes = new HashMap<>();

  private final Problems problems;

  BashVariables(Problems problems) {
    this.problems = problems;
  }

  void assign(String line, FilePosition place) {
    Matcher constant = CONSTANT.matcher(line);
    Matcher defaulted = DEFAULTED.matcher(line);
    Matcher upper = UPPER_CASE.matcher(line);
    if (constant.matches()) {
      set(constant.group("name"), constant.group("word"));
    } else if (defaulted.matches() && !unknown.contains(defaulted.group("of"))) {
      String of = defaulted.group("of");
      String name = defaulted.group("name");
      boolean taken = takesDefault(defaulted);
      String value = taken ? defaulted.group("word") : values.getOrDefault(of, "");
      if (name != null || defaulted.group("how").equals("=")) {
        String target = name == null ? of : name;
        Runnable note = taken ? () -> noteDefault(of, value, place) : notes.get(of);
        set(target, value);
        notes.compute(target, (unused, old) -> note);
      }
    } else if (upper.matches()) {
      values.computeIfPresent(upper.group(1), (name, value) -> value.toUpperCase(Locale.ROOT));
    } else {
      // An indented assignment may stand in a branch or a loop, so its value is not known.
      ASSIGNMENT.matcher(line).results().forEach(name -> forget(name.group(1)));
    }
  }

  private void set(String name, String value) {
    values.put(name, value);
    unknown.remove(name);
    notes.remove(name);
  }

  private void forget(String name) {
    values.remove(name);
    unknown.add(name);
  }

  private boolean takesDefault(Matcher expansion) {
    String value = values.get(expansion.group("of"));
    return value == null || (value.isEmpty() && !expansion.group("colon").isEmpty());
  }

  private void noteDefault(String name, String value, FilePosition place) {
    problems.note(
        place,
        "$%s has its default, '%s'; write its value if yours was set".formatted(name, value));
  }

  String expanded(String text, FilePosition place) {
    Matcher expansion = EXPANSION.matcher(text);
    StringBuilder result = new StringBuilder();
    while (expansion.find()) {
      expansion.appendReplacement(result, Matcher.quoteReplacement(value(expansion, place)));
    }
    return expansion.appendTail(result).toString();
  }

  private String value(Matcher expansion, FilePosition place) {
    if (expansion.group("escaped") != null) {
      return expansion.group("escaped");
    }
    String of = expansion.group("of");
    if (of != null && !unknown.contains(of) && takesDefault(expansion)) {
      // In a heredoc, single quotes are plain characters.
      String quote = expansion.group("quote").replace("\"", "");
      String value = quote + expansion.group("word") + quote;
      noteDefault(of, value, place);
      if (expansion.group("how").equals("=")) {
        set(of, value);
      }
      return value;
    }
    Optional<String> name =
        Stream.of("of", "braced", "bare")
            .map(expansion::group)
            .filter(Objects::nonNull)
            .findFirst();
    name.map(notes::get).ifPresent(Runnable::run);
    return name.map(values::get)
        .orElseThrow(
            () ->
                new BadInputException(
                    place,
                    "Bash fills in %s here, and only variables set to a plain word or a default are read; write its value"
                        .formatted(name.map(known -> "$" + known).orElse("an expression"))));
  }
}
