package regionsim.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import regionsim.scenario.LimitExceededException;
import regionsim.scenarios.tree.BadInputException;

/**
 * The engine against the oracle. -Dscenarios=N tries more seeds, and -Dfirst=N starts elsewhere.
 * -Dfigures=returned,files compares the reads, which do not all agree; see docs/accuracy.md.
 */
class OracleTest {
  @Test
  void agreesOnRandomScenarios(@TempDir Path folder) {
    long first = Long.getLong("first", 0);
    long count = Long.getLong("scenarios", 24);
    List<String> figures = List.of(System.getProperty("figures", "rows,bytes,share").split(","));
    List<String> disagreements = new ArrayList<>();
    List<String> refusals = new ArrayList<>();
    for (long seed = first; seed < first + count; seed++) {
      Sketch sketch = RandomSketch.of(seed);
      try {
        List<OracleComparison.Pair> wrong =
            OracleComparison.of(sketch, folder, figures::contains).stream()
                .filter(pair -> !pair.agrees())
                .toList();
        if (!wrong.isEmpty()) {
          disagreements.add("seed " + seed + ": " + wrong + "\n" + SketchFiles.yaml(sketch));
        }
      } catch (BadInputException | LimitExceededException e) {
        refusals.add("seed " + seed + ": " + e.getMessage());
      }
    }
    assertThat(disagreements).isEmpty();
    assertThat((double) refusals.size()).as("%s", refusals).isLessThan(0.02 * (double) count);
  }
}
