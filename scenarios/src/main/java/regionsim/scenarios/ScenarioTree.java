package regionsim.scenarios;

import java.nio.file.Path;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.Problems;
import regionsim.scenarios.tree.YamlValue;

/** A scenario that a program has put together, with the places that its values came from. */
public final class ScenarioTree {
  private ScenarioTree() {}

  /** Makes every check that a scenario file gets, and throws with all errors found so far. */
  public static void check(Node root, Problems problems) {
    new ScenarioReader(Path.of("scenario"), problems).read(YamlValue.root(root, problems), "");
  }
}
