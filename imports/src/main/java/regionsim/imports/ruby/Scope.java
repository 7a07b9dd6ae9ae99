package regionsim.imports.ruby;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import regionsim.scenarios.tree.FilePosition;

/** The variables in sight, and what a script may call. */
record Scope(Map<String, Object> variables, Commands commands, Budget budget) {
  Object get(String name) {
    Object value = variables.get(name);
    return value == null ? commands.constant(name) : value;
  }

  Object set(String name, Object value) {
    variables.put(name, value);
    return value;
  }

  Object call(String name, List<Expression> arguments, FilePosition place) {
    if (name.equals("sprintf") || name.equals("format")) {
      List<Object> all = Expression.values(arguments, this);
      return Sprintf.format(Values.string(Values.at(all, 0)), all.subList(1, all.size()), budget);
    }
    commands.call(name, () -> plain(Expression.values(arguments, this)), place);
    return Values.NIL;
  }

  /** What a command does with its arguments takes time in proportion to their size. */
  private List<Object> plain(List<Object> arguments) {
    charge(arguments, 0);
    return arguments;
  }

  private void charge(Object value, int depth) {
    Values.checkDepth(depth);
    budget.spend(1);
    if (value instanceof Map<?, ?> map) {
      map.values().forEach(each -> charge(each, depth + 1));
    } else if (value instanceof List<?> || value instanceof Range) {
      Values.list(value).forEach(each -> charge(each, depth + 1));
    } else if (value instanceof String text) {
      budget.text(text.length());
    }
  }

  /** Runs a block, whose parameters hide outer variables of the same names meanwhile. */
  Object run(List<String> parameters, Expression body, Object argument) {
    List<Object> given = parameters.size() > 1 ? Values.list(argument) : List.of(argument);
    Map<String, Object> hidden = new HashMap<>();
    for (int i = 0; i < parameters.size(); i++) {
      Object outer = variables.put(parameters.get(i), Values.at(given, i));
      if (outer != null) {
        hidden.put(parameters.get(i), outer);
      }
    }
    budget.spend(1L + parameters.size());
    Object result = body.value(this);
    parameters.forEach(variables::remove);
    variables.putAll(hidden);
    return result;
  }
}
