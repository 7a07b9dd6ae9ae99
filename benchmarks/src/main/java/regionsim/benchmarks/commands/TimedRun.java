package regionsim.benchmarks.commands;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;

/** A timed {@code run}, and how much it simulated. Its work is its flushes and compactions. */
record TimedRun(Timing timing, double work, double puts, double storeFiles) {
  static TimedRun of(Timing timing, Path results) throws IOException {
    JsonNode summary = new ObjectMapper().readTree(results.resolve("summary.json").toFile());
    return new TimedRun(
        timing,
        summary.requiredAt("/flushes/count").asDouble()
            + summary.requiredAt("/compactions/count").asDouble(),
        summary.at("/puts/offered").asDouble(),
        summary.requiredAt("/store_files").asDouble());
  }
}
