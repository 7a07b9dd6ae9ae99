package regionsim.validation.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Holds the model's latency and capacity to the runs on HDFS, and prints its errors. */
class LabTest {
  @Test
  void theModelHoldsOnTheCasesThatItWasBuiltAgainst() throws IOException {
    LabScore score =
        LabScore.of(
            LabCase.allIn(Path.of("lab", "cases")),
            LabMachine.read(Path.of("lab", "machine.yaml")));
    System.out.println(score.text());

    assertThat(score.figures()).isEqualTo(38);
    assertThat(score.mean()).isLessThanOrEqualTo(1.25);
    assertThat(score.misses()).isLessThanOrEqualTo(3);
    assertThat(score.worst()).isLessThanOrEqualTo(3);
  }

  /** A first prediction that was made again would no longer be blind. */
  @Test
  void theFirstPredictionsAreAsTheDocsReportThem() throws IOException {
    LabScore first = LabScore.asFirstPredicted(LabCase.allIn(Path.of("lab", "own-cases")));

    assertThat(Files.readString(Path.of("../docs/verify-on-hbase.md")))
        .contains(
            first.misses() + " of " + first.figures() + " figures",
            String.format(Locale.ROOT, "off by %.2f times", first.mean()));
  }
}
