package regionsim.reports.findings;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import regionsim.imports.history.HardwareFit;
import regionsim.imports.history.HardwareFit.Estimate;
import regionsim.imports.history.History;
import regionsim.reports.text.Screen;
import regionsim.settings.HBaseVersion;
import regionsim.studies.text.Units;

/** Fitted hardware as a block for a scenario. What the samples cannot support is a comment. */
public final class HardwareText {
  private static final MathContext DIGITS = new MathContext(3);

  private HardwareText() {}

  /** The block as YAML, ending with a line feed. */
  public static String of(History history) {
    HardwareFit fit = history.hardware();
    DoubleFunction<String> speed = bytes -> plain(bytes / (1 << 20)) + "MB/s";
    // A log's clock ticks in milliseconds.
    DoubleFunction<String> time = seconds -> plain(Math.max(1, seconds * 1000)) + "ms";
    List<String> lines =
        new ArrayList<>(List.of(version(history.version()), "cluster:", "  hardware:"));
    lines.add(commented("preset: ssd", "for what logs do not tell; or hdd, nvme"));
    lines.add(line("flush", fit.flush(), speed, "unthrottled flush", "es"));
    lines.add(line("compaction", fit.compaction(), speed, "unthrottled compaction", "s"));
    lines.add(line("file_commit", fit.fileCommit(), time, "file", "s of varied size"));
    lines.add(line("region_close", fit.regionClose(), time, "close", "s"));
    lines.add(line("region_open", fit.regionOpen(), time, "split", "s"));
    if (fit.throttled() > 0) {
      lines.add(
          "    # Left out, as a throttle slowed them: " + Units.count(fit.throttled(), "write"));
    }
    return String.join("\n", lines) + "\n";
  }

  private static String version(History.Version version) {
    if (version.release().isEmpty()) {
      return "# hbase_version is "
          + (version.versionOne() ? "1.x" : "2.0 or later")
          + " by the wording; only a log from a server's start says which";
    }
    String release = version.release().get();
    HBaseVersion line = HBaseVersion.nearest(release);
    return "hbase_version: "
        + (line.covers(release) ? release : line + "  # the nearest to " + release);
  }

  private static String line(
      String key, Estimate estimate, DoubleFunction<String> unit, String noun, String plural) {
    String samples =
        Units.count(estimate.samples()) + " " + noun + (estimate.samples() == 1 ? "" : plural);
    return estimate.value().isPresent()
        ? commented(key + ": " + unit.apply(estimate.value().getAsDouble()), "from " + samples)
        : "    # " + key + " cannot be told from " + samples;
  }

  private static String commented(String setting, String comment) {
    return "    " + Screen.padded(setting, 24) + "# " + comment;
  }

  private static String plain(double value) {
    return BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros().toPlainString();
  }
}
