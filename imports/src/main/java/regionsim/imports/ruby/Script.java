package regionsim.imports.ruby;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Set;
import regionsim.scenarios.tree.FilePosition;

/** Reads a script, which may come in pieces that share their variables. */
public final class Script {
  private final Scope scope;
  private final Set<String> declared = new HashSet<>();

  public Script(Commands commands) {
    scope = new Scope(new HashMap<>(), commands, new Budget());
  }

  /** Hands the commands over in order. Throws {@link BadInputException} at what it cannot read. */
  public void read(String text, FilePosition start) {
    new StatementParser(new ScriptCursor(text, start), declared).script().value(scope);
  }

  /** The string for which Ruby's {@code dump} printed this text, with its quotes. */
  public static String undump(String quoted, FilePosition place) {
    ScriptCursor cursor = new ScriptCursor(quoted.substring(1), place);
    String text = StringLiteral.untilCode(cursor);
    if (!cursor.takeHere("\"") || !cursor.isAtEnd()) {
      throw cursor.refusal("expected one string in double quotes");
    }
    return text;
  }
}
