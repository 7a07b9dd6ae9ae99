package regionsim.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.DoubleConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears once a run has proved long, and is wiped when it ends. */
final class Progress implements DoubleConsumer, AutoCloseable {
  private static final Duration QUIET = Duration.ofSeconds(1);
  private static final int STEPS = 1000;
  private static final int WIDTH = 72;

  /** Java cannot tell whether standard error is a terminal, so the launcher says. */
  private final boolean onTerminal = Boolean.getBoolean("regionsim.terminal");

  private final long startNanos = System.nanoTime();
  private final PrintWriter err;
  private @Nullable ProgressBar bar;

  Progress(PrintWriter err) {
    this.err = err;
  }

  @Override
  public void accept(double share) {
    long step = Math.round(share * STEPS);
    if (bar != null) {
      bar.stepTo(step);
    } else if (onTerminal && System.nanoTime() - startNanos > QUIET.toNanos()) {
      bar =
          new ProgressBarBuilder()
              .setTaskName("Simulating")
              .setInitialMax(STEPS)
              .startsFrom(step, QUIET)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(200)
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
              .build();
    }
  }

  private void draw(String line) {
    err.print(line + "\r");
    err.flush();
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      draw(" ".repeat(WIDTH));
    }
  }
}
