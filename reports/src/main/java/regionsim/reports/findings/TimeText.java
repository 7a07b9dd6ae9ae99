package regionsim.reports.findings;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import regionsim.result.TimeUse;
import regionsim.studies.text.Units;

/** Where the time of an operation's requests went, ready for a table. */
public record TimeText(String mean, List<Part> parts) {
  public static final List<String> HEADINGS =
      Stream.of(TimeUse.values()).map(TimeText::heading).toList();

  /** A part below this share is shown as none. */
  private static final double SLIGHT = 0.005;

  /** One use of the time. */
  public record Part(String share, String duration, boolean largest) {}

  /** Empty if no request was done. */
  static List<TimeText> of(Map<TimeUse, Double> time) {
    double mean = time.values().stream().mapToDouble(Double::doubleValue).sum();
    if (!(mean > 0)) {
      return List.of();
    }
    double most = Collections.max(time.values());
    List<Part> parts =
        time.values().stream()
            .map(
                part ->
                    part < SLIGHT * mean
                        ? new Part("-", "", false)
                        : new Part(Units.percent(part / mean), Units.duration(part), part == most))
            .toList();
    return List.of(new TimeText(Units.duration(mean), parts));
  }

  private static String heading(TimeUse use) {
    return switch (use) {
      case QUEUE -> "Queue";
      case LOCK -> "Row lock";
      case PROCESSOR -> "Processor";
      case WAL -> "WAL";
      case DISK -> "Disk";
      case NETWORK -> "Network";
      case COLLECTOR -> "Collector";
    };
  }
}
