package regionsim.imports.ruby;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import regionsim.scenarios.tree.FilePosition;

/** Parses assignments, commands, loops and blocks. */
final class StatementParser {
  private static final Pattern CLOSER = Pattern.compile("[})]|end\\b|\\z");
  private static final Pattern SEPARATOR = Pattern.compile("[;\\n]");
  private static final Pattern ASSIGNMENT =
      Pattern.compile("([$@]?[A-Za-z_]\\w*+)[ \\t]*+([-+*]?)=(?![=>~])");
  private static final Pattern FOR = Pattern.compile("for +([a-z_]\\w*+) +in\\b");
  private static final Pattern DO = Pattern.compile("do\\b");
  private static final Pattern PARAMETERS = Pattern.compile("\\|([\\w, ]++)\\|");
  private static final Pattern JAVA_IMPORT =
      Pattern.compile("(?:java_import|import|include) +[\\w.:'\"]++");

  /** A name and the start of its first argument, without brackets. */
  private static final Pattern COMMAND =
      Pattern.compile("([a-z_]\\w*+\\??)(?=[ \\t]*+['\"]|[ \\t]++(?:[\\w:\\[$@]|%w|\\\\\\n))");

  private static final Pattern CONTROL_FLOW =
      Pattern.compile("(?:if|unless|while|until|def|begin|case|class|module|loop)\\b");

  private final ScriptCursor cursor;
  private final Set<String> declared;
  private final ExpressionParser expressions;

  /** As in Ruby, a name is a variable from its first assignment on, and a command before. */
  StatementParser(ScriptCursor cursor, Set<String> declared) {
    this.cursor = cursor;
    this.declared = declared;
    this.expressions = new ExpressionParser(cursor, this);
  }

  Expression script() {
    Expression all = statements();
    if (!cursor.isAtEnd()) {
      throw cursor.unexpected("a command");
    }
    return all;
  }

  boolean isVariable(String name) {
    return declared.contains(name);
  }

  /** Parses statements up to a closing bracket or {@code end}. Their value is that of the last. */
  Expression statements() {
    List<Expression> all = new ArrayList<>();
    while (!cursor.sees(CLOSER)) {
      if (cursor.take(SEPARATOR).isEmpty()) {
        FilePosition place = cursor.place();
        all.add(cursor.nested(this::statement).at(place));
        if (!cursor.sees(CLOSER) && !cursor.sees(SEPARATOR)) {
          throw cursor.unexpected("a comma or the command's end");
        }
      }
    }
    return scope -> {
      List<Object> values = Expression.values(all, scope);
      return values.isEmpty() ? Values.NIL : values.get(values.size() - 1);
    };
  }

  private Expression statement() {
    if (cursor.sees(CONTROL_FLOW)) {
      throw cursor.unexpected("a command");
    }
    if (cursor.take(JAVA_IMPORT).isPresent()) {
      return scope -> Values.NIL;
    }
    return cursor
        .take(FOR)
        .map(loop -> loop(loop.group(1)))
        .or(() -> cursor.take(ASSIGNMENT).map(this::assignment))
        .or(() -> cursor.take(COMMAND).map(command -> command(command.group(1))))
        .orElseGet(expressions::expression);
  }

  private Expression command(String name) {
    FilePosition place = cursor.place();
    List<Expression> arguments = expressions.arguments();
    return scope -> scope.call(name, arguments, place);
  }

  private Expression assignment(MatchResult target) {
    String name = target.group(1);
    String operator = target.group(2);
    declared.add(name);
    cursor.skipLines();
    Expression right = cursor.nested(this::statement);
    return scope ->
        scope.set(
            name,
            operator.isEmpty()
                ? right.value(scope)
                : Operators.apply(scope.get(name), operator, right.value(scope), scope.budget()));
  }

  private Expression loop(String variable) {
    declared.add(variable);
    Expression items = expressions.expression();
    cursor.take(DO);
    Expression body = statements();
    cursor.expect("end");
    return scope -> {
      for (Object item : List.copyOf(Values.list(items.value(scope)))) {
        scope.budget().spend(1);
        scope.set(variable, item);
        body.value(scope);
      }
      return Values.NIL;
    };
  }

  /** The block after a method, if there is one. */
  Optional<Function<Scope, UnaryOperator<Object>>> block() {
    boolean braces = cursor.take("{");
    if (!braces && cursor.take(DO).isEmpty()) {
      return Optional.empty();
    }
    cursor.skipLines();
    List<String> parameters =
        cursor.take(PARAMETERS).stream()
            .flatMap(names -> Stream.of(names.group(1).split(",")).map(String::strip))
            .toList();
    declared.addAll(parameters);
    Expression body = statements();
    cursor.expect(braces ? "}" : "end");
    return Optional.of(scope -> item -> scope.run(parameters, body, item));
  }
}
