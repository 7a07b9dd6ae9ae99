package regionsim.imports.ruby;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;

/** Reads quoted text into the Java string that the shell hands to HBase. */
final class StringLiteral {
  private static final Pattern SINGLE = Pattern.compile("(?s)((?:[^'\\\\]++|\\\\.)*+)'");
  private static final Pattern PLAIN = Pattern.compile("[^\"\\\\#]++|#(?![{$@])");
  private static final Pattern ESCAPE =
      Pattern.compile("(?s)\\\\(?:x(\\p{XDigit}{1,2})|([0-7]{1,3})|u(\\p{XDigit}{4})|([^xucCM]))");
  private static final String LETTERS = "ntrsabefv";
  private static final String CONTROLS = "\n\t\r \007\b\033\f\013";

  private StringLiteral() {}

  /** Reads a string from after its opening single quote. */
  static String singleQuoted(ScriptCursor cursor) {
    return cursor
        .takeHere(SINGLE)
        .orElseThrow(() -> cursor.refusal("a string that starts here has no closing quote"))
        .group(1)
        .replaceAll("\\\\([\\\\'])", "$1");
  }

  /**
   * Reads a string from after its opening double quote; {@code code} parses what follows a <code>#{
   * </code>.
   */
  static Expression doubleQuoted(ScriptCursor cursor, Supplier<Expression> code) {
    FilePosition start = cursor.place();
    List<Expression> parts = new ArrayList<>();
    while (true) {
      String text = untilCode(cursor);
      parts.add(scope -> text);
      if (cursor.takeHere("\"")) {
        return scope -> Values.join(Expression.values(parts, scope), "", scope.budget());
      }
      if (!cursor.takeHere("#{")) {
        throw new BadInputException(
            start, "a string that starts here has no closing quote, or an escape that is not read");
      }
      parts.add(code.get());
      cursor.expect("}");
    }
  }

  /** Escapes are bytes, and the string is then decoded as UTF-8: a lone high byte is U+FFFD. */
  static String untilCode(ScriptCursor cursor) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    while (true) {
      Optional<byte[]> piece =
          cursor
              .takeHere(PLAIN)
              .map(plain -> utf8(plain.group()))
              .or(() -> cursor.takeHere(ESCAPE).map(StringLiteral::escaped));
      if (piece.isEmpty()) {
        return bytes.toString(StandardCharsets.UTF_8);
      }
      bytes.writeBytes(piece.get());
    }
  }

  private static byte[] escaped(MatchResult escape) {
    if (escape.group(1) != null) {
      return new byte[] {(byte) Integer.parseInt(escape.group(1), 16)};
    }
    if (escape.group(2) != null) {
      return new byte[] {(byte) Integer.parseInt(escape.group(2), 8)};
    }
    if (escape.group(3) != null) {
      return utf8(Character.toString(Integer.parseInt(escape.group(3), 16)));
    }
    String other = escape.group(4);
    int control = LETTERS.indexOf(other);
    return utf8(control >= 0 ? CONTROLS.substring(control, control + 1) : other.replace("\n", ""));
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
