package regionsim.validation.verify;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that go with {@code --hdfs}. */
final class HdfsOptions {
  /** What can be done to a case, in this order. */
  enum Step {
    PREDICT,
    RECORD,
    SCORE
  }

  @Option(
      names = "--hdfs",
      required = true,
      arity = "1..*",
      paramLabel = "CASE",
      description = "Folders of cases to judge for latency and capacity, on HDFS and slow drives.")
  List<Path> cases = List.of();

  @Option(
      names = "--steps",
      split = ",",
      paramLabel = "STEP",
      description = "Some of predict, record and score (default: all). Only record needs root.")
  List<Step> steps = List.of(Step.values());

  @Option(
      names = "--machine",
      paramLabel = "FILE",
      description = "Describes the machine to the model (default: validation/lab/machine.yaml).")
  Path machine = Path.of(System.getProperty("regionsim.root", ""), "validation/lab/machine.yaml");

  @Option(
      names = "--warm-up",
      paramLabel = "SECONDS",
      description = "How long a new cluster runs flat out before its case (default: 120).")
  int warmUp = 120;
}
