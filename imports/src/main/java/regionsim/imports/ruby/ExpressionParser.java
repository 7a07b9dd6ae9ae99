package regionsim.imports.ruby;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import regionsim.scenarios.tree.FilePosition;

/** Parses values, operators and method calls. */
final class ExpressionParser {
  /** The binary operators, from the loosest binding to the tightest. */
  private static final List<Pattern> OPERATORS =
      Stream.of(
              "\\.\\.\\.?",
              "\\|\\|",
              "&&",
              "[=!]=",
              "<=|>=|<(?!<)|>(?!>)",
              "&(?!&)",
              "<<|>>",
              "[-+]",
              "\\*(?!\\*)|[/%]")
          .map(Pattern::compile)
          .toList();

  private static final Pattern METHOD = Pattern.compile("\\s*+\\.(?!\\.)\\s*+([a-z_]\\w*+[?!]?)");
  private static final Pattern METHOD_AS_BLOCK = Pattern.compile("\\( *&:(\\w++) *\\)");
  private static final Pattern LABEL =
      Pattern.compile("(?:(\\w++)|'([^'\\n]*+)'|\"([^\"\\n]*+)\"):(?!:)");
  private static final Pattern CLOSER = Pattern.compile("[)\\]}]");
  private static final Pattern FRACTION =
      Pattern.compile("\\d{1,30}(?:\\.\\d{1,30}(?:[eE]-?\\d{1,2})?|[eE]-?\\d{1,2})");
  private static final Pattern INTEGER =
      Pattern.compile("0[xX](\\p{XDigit}[_\\p{XDigit}]{0,63})|(0[0-7_]{0,60})|([1-9][\\d_]{0,60})");
  private static final Pattern WORDS =
      Pattern.compile("%w(?:\\[([^]]*+)]|\\(([^)]*+)\\)|\\{([^}]*+)})");
  private static final Pattern SYMBOL = Pattern.compile(":(\\w++)");
  private static final Pattern CONSTANT =
      Pattern.compile("(?:(?:org|java)\\.(?:[a-z]++\\.)*+)?([A-Z]\\w*+(?:::\\w++)*+)");
  private static final Pattern NAME = Pattern.compile("[$@]?[a-z_]\\w*+\\??");
  private static final Map<String, Object> KEYWORDS =
      Map.of("true", true, "false", false, "nil", Values.NIL);

  /** An operator or call on the value to its left. Steps run in a loop, to spare the stack. */
  private interface Step {
    Object apply(Object left, Scope scope);
  }

  private final ScriptCursor cursor;
  private final StatementParser statements;

  ExpressionParser(ScriptCursor cursor, StatementParser statements) {
    this.cursor = cursor;
    this.statements = statements;
  }

  Expression expression() {
    return cursor.nested(this::conditional);
  }

  private Expression conditional() {
    Expression test = binary(0);
    if (!cursor.take("?")) {
      return test;
    }
    Expression yes = expression();
    cursor.expect(":");
    Expression no = expression();
    return scope -> (Values.isTrue(test.value(scope)) ? yes : no).value(scope);
  }

  /** Values between commas. Pairs at the end make one hash, as if they had braces. */
  List<Expression> arguments() {
    List<Expression> values = new ArrayList<>();
    List<Expression> pairs = new ArrayList<>();
    do {
      cursor.skipLines();
      if (cursor.sees(CLOSER)) {
        break;
      }
      Optional<Expression> label = cursor.take(LABEL).map(m -> constant(new Symbol(firstOf(m))));
      Expression first = label.orElseGet(this::expression);
      if (label.isPresent() || cursor.take("=>")) {
        cursor.skipLines();
        pairs.add(first);
        pairs.add(expression());
      } else if (pairs.isEmpty()) {
        values.add(first);
      } else {
        throw cursor.refusal("a value follows KEY => value pairs; put the pairs in { }");
      }
    } while (cursor.take(","));
    if (!pairs.isEmpty()) {
      values.add(scope -> Values.hash(Expression.values(pairs, scope)));
    }
    return values;
  }

  private List<Expression> argumentsUpTo(String closer) {
    List<Expression> arguments = arguments();
    cursor.expect(closer);
    return arguments;
  }

  private Expression binary(int level) {
    if (level == OPERATORS.size()) {
      return unary();
    }
    Expression first = binary(level + 1);
    List<Step> steps = new ArrayList<>();
    Pattern operators = OPERATORS.get(level);
    while (cursor.sees(operators)) {
      String operator = cursor.take(operators).orElseThrow().group();
      cursor.skipLines();
      steps.add(operator(operator, binary(level + 1)));
    }
    return chain(first, steps);
  }

  private static Step operator(String operator, Expression right) {
    if (operator.equals("&&") || operator.equals("||")) {
      boolean settles = operator.equals("||");
      return (left, scope) -> Values.isTrue(left) == settles ? left : right.value(scope);
    }
    return (left, scope) -> Operators.apply(left, operator, right.value(scope), scope.budget());
  }

  private Expression unary() {
    if (cursor.take("-")) {
      return chain(constant(BigInteger.ZERO), List.of(operator("-", cursor.nested(this::unary))));
    }
    Expression first = primary();
    List<Step> steps = new ArrayList<>();
    while (true) {
      Optional<MatchResult> method = cursor.takeHere(METHOD);
      if (method.isPresent()) {
        steps.add(method(method.get().group(1)));
      } else if (cursor.takeHere("[")) {
        List<Expression> index = argumentsUpTo("]");
        steps.add(call("[]", index, Optional.empty()));
      } else {
        break;
      }
    }
    if (cursor.take("**")) {
      steps.add(operator("**", cursor.nested(this::unary)));
    }
    return chain(first, steps);
  }

  private Step method(String name) {
    Optional<MatchResult> named = cursor.takeHere(METHOD_AS_BLOCK);
    if (named.isPresent()) {
      Step inner = call(named.get().group(1), List.of(), Optional.empty());
      return call(name, List.of(), Optional.of(scope -> item -> inner.apply(item, scope)));
    }
    List<Expression> arguments = cursor.takeHere("(") ? argumentsUpTo(")") : List.of();
    return call(name, arguments, statements.block());
  }

  private static Step call(
      String name,
      List<Expression> arguments,
      Optional<Function<Scope, UnaryOperator<Object>>> block) {
    return (left, scope) ->
        new MethodCall(
                name,
                Expression.values(arguments, scope),
                block.map(unbound -> unbound.apply(scope)),
                scope.budget())
            .on(left);
  }

  private Expression chain(Expression first, List<Step> steps) {
    Expression whole =
        scope -> {
          scope.budget().spend(steps.size());
          Object value = first.value(scope);
          for (Step step : steps) {
            value = step.apply(value, scope);
          }
          return value;
        };
    return steps.isEmpty() ? first : whole.at(cursor.place());
  }

  private Expression primary() {
    if (cursor.take("'")) {
      return constant(StringLiteral.singleQuoted(cursor));
    }
    if (cursor.take("\"")) {
      return StringLiteral.doubleQuoted(cursor, statements::statements);
    }
    if (cursor.take("(")) {
      Expression inner = statements.statements();
      cursor.expect(")");
      return inner;
    }
    if (cursor.take("[")) {
      List<Expression> items = argumentsUpTo("]");
      return scope -> Expression.values(items, scope);
    }
    if (cursor.take("{")) {
      List<Expression> pairs = argumentsUpTo("}");
      return scope -> pairs.isEmpty() ? Map.of() : onlyHash(Expression.values(pairs, scope));
    }
    FilePosition place = cursor.place();
    if (cursor.take("Array.new(")) {
      Expression count = expression();
      cursor.expect(")");
      Step times = call("times", List.of(), Optional.empty());
      return chain(count, List.of(times, call("map", List.of(), statements.block())));
    }
    return cursor
        .take(FRACTION)
        .map(number -> constant(Double.parseDouble(number.group())))
        .or(() -> cursor.take(INTEGER).map(number -> constant(integer(number))))
        .or(() -> cursor.take(SYMBOL).map(symbol -> constant(new Symbol(symbol.group(1)))))
        .or(() -> cursor.take(WORDS).map(words -> words(firstOf(words))))
        .or(() -> cursor.take(CONSTANT).map(name -> variable(name.group(1)).at(place)))
        .or(() -> cursor.take(NAME).map(name -> named(name.group(), place)))
        .orElseThrow(() -> cursor.unexpected("a value"));
  }

  private Expression named(String name, FilePosition place) {
    if (KEYWORDS.containsKey(name)) {
      return constant(KEYWORDS.get(name));
    }
    if (statements.isVariable(name)) {
      return variable(name);
    }
    List<Expression> arguments = cursor.take("(") ? argumentsUpTo(")") : List.of();
    Expression call = scope -> scope.call(name, arguments, place);
    return call.at(place);
  }

  private static Object onlyHash(List<Object> values) {
    if (values.size() != 1 || !(values.get(0) instanceof Map)) {
      throw new IllegalArgumentException("braces hold KEY => value pairs, and nothing else");
    }
    return values.get(0);
  }

  private static Expression words(String text) {
    List<Expression> words =
        Stream.of(text.split("\\s+"))
            .filter(word -> !word.isEmpty())
            .map(word -> constant(word.replace("\\\\", "\\")))
            .toList();
    return scope -> Expression.values(words, scope);
  }

  private static BigInteger integer(MatchResult number) {
    int radix = number.group(1) != null ? 16 : number.group(2) != null ? 8 : 10;
    return new BigInteger(firstOf(number).replace("_", ""), radix);
  }

  private static String firstOf(MatchResult alternatives) {
    return IntStream.rangeClosed(1, alternatives.groupCount())
        .mapToObj(alternatives::group)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow();
  }

  private static Expression variable(String name) {
    return scope -> scope.get(name);
  }

  private static Expression constant(Object value) {
    return scope -> value;
  }
}
