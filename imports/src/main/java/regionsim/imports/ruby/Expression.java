package regionsim.imports.ruby;

import java.util.ArrayList;
import java.util.List;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;

/** A parsed piece of a script. */
interface Expression {
  Object value(Scope scope);

  /** Wraps this expression so that its errors are reported at the given line. */
  default Expression at(FilePosition place) {
    return scope -> {
      try {
        scope.budget().spend(1);
        return value(scope);
      } catch (IllegalArgumentException | ArithmeticException e) {
        throw new BadInputException(place, String.valueOf(e.getMessage()));
      }
    };
  }

  static List<Object> values(List<Expression> expressions, Scope scope) {
    scope.budget().spend(expressions.size());
    List<Object> values = new ArrayList<>();
    expressions.forEach(expression -> values.add(expression.value(scope)));
    return values;
  }
}
