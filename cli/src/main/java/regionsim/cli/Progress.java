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
  private static final int STEPS = 1000;
  private static final int WIDTH = 72;

  private final long startNanos = System.nanoTime();
  private final PrintWriter err;
  private final Duration quiet;
  private @Nullable ProgressBar bar;

  Progress(PrintWriter err, Duration quiet) {
    this.err = err;
    this.quiet = quiet;
  }

  /** Java cannot tell whether standard error is a terminal, so the launcher says. */
  static Progress onTerminal(PrintWriter err) {
    boolean terminal = Boolean.getBoolean("regionsim.terminal");
    return new Progress(err, Duration.ofNanos(terminal ? 1_000_000_000 : Long.MAX_VALUE));
  }

  @Override
  public void accept(double share) {
    long step = Math.round(share * STEPS);
    if (bar != null) {
      bar.stepTo(step);
    } else if (System.nanoTime() - startNanos >= quiet.toNanos()) {
      bar =
          new ProgressBarBuilder()
              .setTaskName("Simulating")
              .setInitialMax(STEPS)
              .startsFrom(step, quiet)
              .continuousUpdate()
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
