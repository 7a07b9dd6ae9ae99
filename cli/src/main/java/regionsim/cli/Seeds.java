package regionsim.cli;

import picocli.CommandLine.Option;
import regionsim.studies.runs.RefusedInputException;

/** The option that repeats every run on further seeds. */
final class Seeds {
  private static final int MAX = 100;

  @Option(
      names = "--seeds",
      paramLabel = "N",
      description = "Run on N seeds, counted from the scenario's, and give 95%% intervals.")
  private int count = 1;

  int count() {
    if (count < 1 || count > MAX) {
      throw new RefusedInputException(
          "--seeds",
          "is a number of seeds from 1 to " + MAX + "; to choose the seed itself, use --seed");
    }
    return count;
  }
}
