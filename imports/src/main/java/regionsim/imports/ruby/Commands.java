package regionsim.imports.ruby;

import java.util.List;
import java.util.function.Supplier;
import regionsim.scenarios.tree.FilePosition;

/** What a script's commands mean. */
public interface Commands {
  /**
   * Throws {@link IllegalArgumentException} to refuse the command.
   *
   * @param arguments worked out only on request; strings, numbers, booleans, symbols, lists and
   *     maps, as {@link Values} reads them
   */
  void call(String name, Supplier<List<Object>> arguments, FilePosition place);

  /**
   * The value of a constant that the script did not define. Throws {@link IllegalArgumentException}
   * if there is none.
   */
  Object constant(String name);
}
