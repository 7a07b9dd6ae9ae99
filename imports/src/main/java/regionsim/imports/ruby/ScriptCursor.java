package regionsim.imports.ruby;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;

/** A position in a script. Ruby has no tokens apart from their context, so parsers match here. */
final class ScriptCursor {
  private static final Pattern BLANKS = Pattern.compile("(?:[ \\t]++|\\\\\\n|#[^\\n]*+)*+");
  private static final Pattern WORD = Pattern.compile("\\w{1,40}|[^\\n]");

  private final String text;
  private final FilePosition start;
  private final Matcher matcher;
  private int at;
  private int line;
  private int depth;

  ScriptCursor(String text, FilePosition start) {
    this.text = text;
    this.start = start;
    this.line = start.line();
    this.matcher = BLANKS.matcher(text).useTransparentBounds(true);
  }

  FilePosition place() {
    return new FilePosition(start.source(), line);
  }

  boolean isAtEnd() {
    return at == text.length();
  }

  /** Takes a match that starts just here. */
  Optional<MatchResult> takeHere(Pattern pattern) {
    if (!seesHere(pattern)) {
      return Optional.empty();
    }
    MatchResult match = matcher.toMatchResult();
    advance(match.end());
    return Optional.of(match);
  }

  boolean takeHere(String symbol) {
    boolean found = text.startsWith(symbol, at);
    advance(found ? at + symbol.length() : at);
    return found;
  }

  boolean seesHere(Pattern pattern) {
    return matcher.usePattern(pattern).region(at, text.length()).lookingAt();
  }

  /** Takes a match after blanks and comments on this line. */
  Optional<MatchResult> take(Pattern pattern) {
    skipBlanks();
    return takeHere(pattern);
  }

  boolean take(String symbol) {
    skipBlanks();
    return takeHere(symbol);
  }

  boolean sees(Pattern pattern) {
    skipBlanks();
    return seesHere(pattern);
  }

  void skipLines() {
    do {
      skipBlanks();
    } while (takeHere("\n"));
  }

  void expect(String symbol) {
    skipLines();
    if (!takeHere(symbol)) {
      throw unexpected("'" + symbol + "'");
    }
  }

  <T> T nested(Supplier<T> parser) {
    if (++depth > Values.MAX_DEPTH) {
      throw refusal("is nested deeper than the limit of " + Values.MAX_DEPTH);
    }
    T parsed = parser.get();
    depth--;
    return parsed;
  }

  /** Quotes one word at most, since a line may hold a password. */
  BadInputException unexpected(String wanted) {
    String found =
        seesHere(WORD) ? "'" + matcher.group() + "'" : isAtEnd() ? "the end" : "the line's end";
    String mend =
        found.matches("'[\\u2018-\\u201F\\u00A0\\u3000\\uFF00-\\uFF5E]'")
            ? "retype it with plain quotes, commas and blanks"
            : "only literals, arithmetic, variables, ranges and loops over them are read, so write"
                + " the result out or import the table's 'describe'";
    return refusal("expected " + wanted + " but found " + found + "; " + mend);
  }

  BadInputException refusal(String reason) {
    return new BadInputException(place(), reason);
  }

  private void skipBlanks() {
    if (seesHere(BLANKS)) {
      advance(matcher.end());
    }
  }

  private void advance(int to) {
    for (; at < to; at++) {
      line += text.charAt(at) == '\n' ? 1 : 0;
    }
  }
}
