package regionsim.scenarios.values;

import java.util.Map;
import regionsim.scenario.Rate;
import regionsim.settings.Quantity;

/** Reads growth that compounds, such as {@code 5%/month}. */
public final class Growths {
  private static final int MAX_SHARE = 1_000_000;
  private static final Map<String, Double> PERIODS =
      Map.of(
          "hour",
          3600.0,
          "day",
          Times.DAY,
          "week",
          7 * Times.DAY,
          "month",
          365 * Times.DAY / 12,
          "year",
          365 * Times.DAY);

  private Growths() {}

  public static Rate.Growth parse(String text) {
    String[] parts = text.strip().split("\\h*/\\h*", -1);
    Double period = parts.length == 2 && parts[0].endsWith("%") ? PERIODS.get(parts[1]) : null;
    if (period == null) {
      throw new IllegalArgumentException(
          "'%s' is not a percentage for each hour, day, week, month or year, such as 5%%/month"
              .formatted(text));
    }
    return new Rate.Growth(Quantity.number(-1, MAX_SHARE).parse(parts[0]), period);
  }
}
