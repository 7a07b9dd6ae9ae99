package regionsim.benchmarks.commands;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Prints measurements as they arrive, each target beside its own, and the misses again at the end.
 */
final class TargetReport {
  private final PrintWriter out;
  private final List<String> misses = new ArrayList<>();
  private int held;

  TargetReport(PrintWriter out) {
    this.out = out;
  }

  void heading(String title) {
    out.println();
    out.println(title);
  }

  void timing(String what, Timing timing) {
    String usage = number(timing.megabytes()) + " MB, " + number(timing.cpuSeconds()) + " s of CPU";
    out.println(line(what, timing.seconds(), "s", usage));
  }

  void figure(String what, double value, String unit) {
    out.println(line(what, value, unit, ""));
  }

  void atMost(String what, double value, double limit, String unit) {
    judge(value <= limit, line(what, value, unit, "at most " + number(limit) + " " + unit));
  }

  void atLeast(String what, double value, double limit, String unit) {
    judge(value >= limit, line(what, value, unit, "at least " + number(limit) + " " + unit));
  }

  void failed(String why) {
    judge(false, "  " + why);
  }

  /** Returns whether every target holds. */
  boolean conclude() {
    heading(held + " of " + (held + misses.size()) + " targets hold");
    misses.forEach(out::println);
    return misses.isEmpty();
  }

  private void judge(boolean holds, String line) {
    String judged = String.format("%-98s %s", line, holds ? "holds" : "MISSES");
    out.println(judged);
    if (holds) {
      held++;
    } else {
      misses.add(judged);
    }
  }

  private static String line(String what, double value, String unit, String beside) {
    return String.format("  %-56s %11s %-3s  %s", what, number(value), unit, beside)
        .stripTrailing();
  }

  /** Rounds to three digits, as timings repeat no better. */
  private static String number(double value) {
    DecimalFormat format = new DecimalFormat("#,##0.####", new DecimalFormatSymbols(Locale.ROOT));
    return Double.isFinite(value)
        ? format.format(new BigDecimal(value, new MathContext(3)))
        : String.valueOf(value);
  }
}
