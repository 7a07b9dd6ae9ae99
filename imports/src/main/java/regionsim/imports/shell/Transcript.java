package regionsim.imports.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Problems;

/** Cuts a script, or a paste from the shell, into what was typed and what was printed. */
final class Transcript {
  /** Consecutive lines, without their prompts. */
  record Part(Kind kind, FilePosition start, List<String> lines) {
    FilePosition place(int index) {
      return new FilePosition(start.source(), start.line() + index);
    }
  }

  enum Kind {
    SCRIPT,
    DESCRIBE,
    STATUS,
    LISTING,
    OTHER_OUTPUT,
    /** A command that the shell answered with an error. */
    FAILED
  }

  static final Pattern DESCRIBE_START =
      Pattern.compile("\\h*+Table\\h(\\H++)\\his\\h(EN|DIS)ABLED\\h*+");
  static final Pattern STATUS_START = Pattern.compile("\\h*+(\\d{1,9}) live servers\\h*+");

  static final Pattern LISTING_START = Pattern.compile("\\h*+(?:SERVER|REGION)_NAME\\h*+\\|.*");

  private static final String PROMPT_TEXT =
      "(?:hbase|irb)(?:\\(main\\))?(?::\\d++:\\d++)?[>*\"'] ?";
  private static final Pattern PROMPT = Pattern.compile("\\h*+" + PROMPT_TEXT);
  private static final Pattern CHANGE = Pattern.compile("\\h*+(?:create|alter)\\b[ \\t(]*+['\"]");
  private static final Pattern ANY_CHANGE =
      Pattern.compile(
          "(?:^|[=;|>*\"'])\\h*+(?:create|alter|alter_async)(?:[ \\t(]*+['\"\\u2018\\u201C]|[ \\t(]++[\\w$@]++\\h*+,)");
  private static final Pattern OPEN_END = Pattern.compile("(?:[,\\\\]|=>)\\h*+$");
  private static final Pattern ERROR = Pattern.compile("\\h*+(?:ERROR|\\w*Error)\\b");

  private final List<Part> parts = new ArrayList<>();
  private int openBrackets;

  private Transcript() {}

  static boolean hasOutput(List<String> lines, Pattern start) {
    return lines.stream().anyMatch(line -> start.matcher(line).matches());
  }

  static boolean hasChanges(List<String> lines) {
    return lines.stream()
        .anyMatch(line -> !line.stripLeading().startsWith("#") && ANY_CHANGE.matcher(line).find());
  }

  static List<Part> parts(String file, List<String> lines, Problems problems) {
    boolean pasted =
        hasOutput(lines, DESCRIBE_START)
            || hasOutput(lines, STATUS_START)
            || hasOutput(lines, LISTING_START)
            || lines.stream().anyMatch(line -> PROMPT.matcher(line).lookingAt());
    if (!pasted) {
      return List.of(
          new Part(
              Kind.SCRIPT, new FilePosition(file, 1), BashWrapper.unwrap(file, lines, problems)));
    }
    Transcript transcript = new Transcript();
    for (int i = 0; i < lines.size(); i++) {
      transcript.add(lines.get(i), new FilePosition(file, i + 1));
    }
    return transcript.parts;
  }

  private void add(String line, FilePosition place) {
    Matcher prompt = PROMPT.matcher(line);
    Kind last = parts.isEmpty() ? Kind.OTHER_OUTPUT : last().kind();
    Optional<Kind> output = outputBegunBy(line);
    if (prompt.lookingAt()) {
      type(line.substring(prompt.end()), place, last == Kind.SCRIPT && goesOn(prompt.group()));
    } else if (output.isPresent()) {
      start(output.get(), line, place);
    } else if (last == Kind.SCRIPT && ERROR.matcher(line).lookingAt()) {
      Part failed = parts.remove(parts.size() - 1);
      parts.add(new Part(Kind.FAILED, failed.start(), failed.lines()));
    } else if (last == Kind.SCRIPT && (line.isBlank() || goesOn(""))) {
      type(line, place, true);
    } else if (CHANGE.matcher(line).lookingAt()) {
      type(line, place, false);
    } else if (last == Kind.DESCRIBE || last == Kind.STATUS || last == Kind.LISTING) {
      last().lines().add(line);
    } else {
      start(Kind.OTHER_OUTPUT, line, place);
    }
  }

  private Optional<Kind> outputBegunBy(String line) {
    if (DESCRIBE_START.matcher(line).matches()) {
      return Optional.of(Kind.DESCRIBE);
    }
    if (STATUS_START.matcher(line).matches()) {
      return Optional.of(Kind.STATUS);
    }
    // A terminal may break a listing's header just before its second column.
    boolean inHeader =
        !parts.isEmpty() && last().kind() == Kind.LISTING && last().lines().size() == 1;
    return !inHeader && LISTING_START.matcher(line).matches()
        ? Optional.of(Kind.LISTING)
        : Optional.empty();
  }

  /** A prompt shows the depth of open blocks, and ends otherwise than in '>' within a command. */
  private boolean goesOn(String prompt) {
    List<String> typed = last().lines();
    return openBrackets > 0
        || OPEN_END.matcher(typed.get(typed.size() - 1)).find()
        || !prompt.strip().matches("|[^:]*>|.*:0>");
  }

  private void type(String code, FilePosition place, boolean goesOn) {
    if (goesOn) {
      last().lines().add(code);
    } else {
      start(Kind.SCRIPT, code, place);
    }
    String bare = code.replaceAll("'[^']*+'|\"[^\"]*+\"|#.*", "");
    openBrackets += bare.replaceAll("[^(\\[{]", "").length();
    openBrackets -= bare.replaceAll("[^)\\]}]", "").length();
  }

  private void start(Kind kind, String line, FilePosition place) {
    parts.add(new Part(kind, place, new ArrayList<>(List.of(line))));
    openBrackets = 0;
  }

  private Part last() {
    return parts.get(parts.size() - 1);
  }
}
