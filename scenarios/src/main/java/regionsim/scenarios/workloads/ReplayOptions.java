package regionsim.scenarios.workloads;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import regionsim.scenario.Rate;
import regionsim.scenarios.replay.Curve;
import regionsim.scenarios.replay.Format;
import regionsim.scenarios.replay.Remark;
import regionsim.scenarios.tree.YamlValue;
import regionsim.settings.Quantity;

/** Reads the keys that rate files and traces share: the file's format, repeats and scale. */
final class ReplayOptions {
  private static final List<String> KEYS =
      List.of("repeat", "scale", "separator", "time_unit", "dates", "malformed");
  private static final Map<String, Double> UNITS =
      new TreeMap<>(Map.of("s", 1e3, "ms", 1.0, "us", 1e-3, "ns", 1e-6, "days", 8.64e7));

  final int repeat;
  final double scale;
  final Format format;
  private final YamlValue block;

  /** {@code ownKeys} are the block's other keys. */
  ReplayOptions(YamlValue block, String... ownKeys) {
    this.block = block;
    block.allow(Stream.concat(Stream.of(ownKeys), KEYS.stream()).toList());
    repeat = block.get("repeat").as(Quantity.count(1, 1_000_000)).orElse(1);
    scale = block.get("scale").as(Quantity.number(1e-6, 1e9)).orElse(1.0);
    format =
        new Format(
            Format.readSeparator(block.get("separator")),
            block.get("time_unit").optionalOneOf("unit", UNITS.keySet()).map(UNITS::get),
            block
                .get("dates")
                .optionalOneOf("order", List.of("day-first", "month-first"))
                .map("day-first"::equals),
            block
                .get("malformed")
                .optionalOneOf("choice", List.of("error", "skip"))
                .filter("skip"::equals)
                .isPresent());
  }

  void report(List<Remark> remarks) {
    remarks.forEach(remark -> block.note(remark.toString()));
  }

  Rate.Plain rate(Curve curve, double duration) {
    if (curve.length() * repeat < duration) {
      block.note(
          "the recording ends before the run does, and its load with it; repeat: %s would fill the run"
              .formatted((long) Math.ceil(duration / curve.length())));
    }
    try {
      if (curve.steps().stream().anyMatch(step -> step.rate() * scale > RateReader.MAX)) {
        throw new IllegalArgumentException("the rate passes the limit of 1000M/s; lower the scale");
      }
      return curve.played(repeat, scale, duration);
    } catch (IllegalArgumentException e) {
      block.error(String.valueOf(e.getMessage()));
      return Rate.constant(0);
    }
  }
}
