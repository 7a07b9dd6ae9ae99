package regionsim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final StringWriter screen = new StringWriter();

  @Test
  void theBarIsDrawnOnOneLineAndThenWiped() {
    try (Progress progress = new Progress(new PrintWriter(screen), Duration.ZERO)) {
      progress.accept(0.1);
      progress.accept(0.5);
    }

    assertThat(screen.toString())
        .contains("Simulating", "50%")
        .doesNotContain("\n")
        .endsWith("    \r");
  }

  @Test
  void nothingIsDrawnWithoutATerminal() {
    try (Progress progress = Progress.onTerminal(new PrintWriter(screen))) {
      progress.accept(0.5);
    }

    assertThat(screen.toString()).isEmpty();
  }
}
