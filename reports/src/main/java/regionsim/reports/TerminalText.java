package regionsim.reports;

import java.nio.file.Path;
import java.util.List;
import regionsim.reports.text.Screen;
import regionsim.studies.text.Words;

/** A study's text for the terminal, which opens with its outline and ends with its page's path. */
final class TerminalText {
  private final List<String> lines;

  TerminalText(String name, String outline) {
    lines = Screen.wrap("", Words.brief(name, 40) + ": " + outline);
  }

  /** Adds lines without wrapping them. */
  TerminalText add(List<String> more) {
    lines.addAll(more);
    return this;
  }

  TerminalText add(String... more) {
    return add(List.of(more));
  }

  TerminalText wrap(String sentences) {
    return add(Screen.wrap("", sentences));
  }

  /** Returns the text, which ends with a line feed. */
  String end(Path out) {
    return String.join("\n", lines) + "\nReport: " + OutputFolder.report(out) + "\n";
  }
}
