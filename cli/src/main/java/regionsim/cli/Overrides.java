package regionsim.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that change values of a scenario. */
final class Overrides {
  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description =
          "Change an HBase key or a path in the scenario, such as cluster.servers=20. May be repeated.")
  private List<String> assignments = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N", description = "Replace the scenario's seed.")
  private @Nullable Long seed;

  /** All the changes, each as NAME=VALUE. */
  List<String> all() {
    List<String> all = new ArrayList<>(assignments);
    if (seed != null) {
      all.add("seed=" + seed);
    }
    return all;
  }
}
