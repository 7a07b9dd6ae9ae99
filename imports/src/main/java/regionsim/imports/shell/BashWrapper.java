package regionsim.imports.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Problems;

/** Finds the Ruby that a Bash script hands to {@code hbase shell}, by a heredoc or an echo. */
final class BashWrapper {
  private static final Pattern HEREDOC =
      Pattern.compile(
          "(?:\\bshell\\b[^<]{0,80}|\\bcat\\h*+(?=.{0,200}\\bshell\\b))<<-? *(['\"\\\\]?)(\\w++)");
  private static final Pattern ECHO =
      Pattern.compile("\\h*+echo\\h++\"((?:[^\"\\\\]++|\\\\.)*+)\"\\h*+\\|.{0,200}\\bshell\\b.*");
  private static final Pattern PIPE = Pattern.compile("(?:\\||<<<).{0,200}\\bshell\\b|<<<");
  private final BashVariables variables;

  /** The word that ends the heredoc; empty outside one. */
  private String end = "";

  private boolean expands;

  private BashWrapper(Problems problems) {
    variables = new BashVariables(problems);
  }

  /** Returns the lines with all that is not Ruby left blank. A plain script comes back as it is. */
  static List<String> unwrap(String file, List<String> lines, Problems problems) {
    if (lines.stream().noneMatch(BashWrapper::callsShell)) {
      return lines;
    }
    BashWrapper wrapper = new BashWrapper(problems);
    List<String> script = new ArrayList<>();
    for (String line : lines) {
      script.add(wrapper.ruby(line, new FilePosition(file, script.size() + 1)));
    }
    return script;
  }

  private static boolean callsShell(String line) {
    return !isComment(line) && (HEREDOC.matcher(line).find() || ECHO.matcher(line).matches());
  }

  private static boolean isComment(String line) {
    return line.stripLeading().startsWith("#");
  }

  private String ruby(String line, FilePosition place) {
    if (end.isEmpty()) {
      return isComment(line) ? "" : outside(line, place);
    }
    if (line.strip().equals(end)) {
      end = "";
      return "";
    }
    return expands && !isComment(line) ? variables.expanded(line, place) : line;
  }

  private String outside(String line, FilePosition place) {
    Matcher echo = ECHO.matcher(line);
    if (echo.matches()) {
      return variables.expanded(echo.group(1).replace("\\\"", "\""), place);
    }
    Matcher heredoc = HEREDOC.matcher(line);
    if (heredoc.find()) {
      expands = heredoc.group(1).isEmpty();
      end = heredoc.group(2);
    } else if (PIPE.matcher(line).find()) {
      throw new BadInputException(
          place, "this way to feed the shell is not read; put its commands in a heredoc");
    }
    variables.assign(line, place);
    return "";
  }
}
