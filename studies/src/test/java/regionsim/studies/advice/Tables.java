package regionsim.studies.advice;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import regionsim.keys.Field;
import regionsim.keys.KeyTemplate;
import regionsim.keys.RowKey;
import regionsim.scenario.ClusterSpec;
import regionsim.scenario.HardwarePreset;
import regionsim.scenario.Rate;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.settings.Settings;

/** An hour of 500 requests a second on ten servers, to one table. */
final class Tables {
  static final double DURATION = 3600;
  static final Rate RATE = Rate.constant(500);
  static final OffsetDateTime START = OffsetDateTime.parse("2027-01-04T00:00:00Z");
  static final Map<String, Field> FIELDS =
      Map.of(
          "id", new Field.Sequence(1_000_000),
          "user", new Field.Uniform(0, 999_999),
          "shop", new Field.Uniform(0, 999),
          "hot", new Field.Zipf(100_000, 1.3),
          "warm", new Field.Zipf(1_000_000, 0.7),
          "mixed", new Field.ScrambledZipf(1_000_000, 0.7),
          "zone", new Field.Choice(Map.of("eu", 1.0, "us", 3.0)),
          "uuid", new Field.Uuid(),
          "flake", new Field.Snowflake(0, 4),
          "recent", new Field.Latest(100_000, 50, 0.99));

  private Tables() {}

  static Write write(Write.Kind kind, String rowkey, long size, double weight) {
    return new Write(
        kind,
        "t",
        KeyTemplate.parse(rowkey, FIELDS),
        List.of(new Write.Cells("cf", 1, size)),
        weight,
        Write.Durability.SYNC_WAL);
  }

  static Write put(String rowkey) {
    return write(Write.Kind.PUT, rowkey, 1000, 1);
  }

  static KeyAdvice advice(
      List<RowKey> splits, OptionalInt regions, List<Read> reads, Write... writes) {
    TableSpec table = new TableSpec("t", splits, Settings.DEFAULTS, List.of(), Optional.empty());
    Scenario scenario =
        new Scenario(
            "s",
            START,
            DURATION,
            0,
            OptionalDouble.empty(),
            1,
            new ClusterSpec(10, 16L << 30, 10, HardwarePreset.SSD.hardware()),
            Settings.DEFAULTS,
            List.of(table),
            FIELDS,
            List.of(
                new Workload(
                    "w", List.of(writes), reads, RATE, new Workload.Pace.Due(), 0, 1, 1, 0)),
            1,
            List.of(),
            List.of());
    return KeyAdvice.of(scenario, table, regions).orElseThrow();
  }

  static KeyAdvice advice(String rowkey, List<RowKey> splits) {
    return advice(splits, OptionalInt.empty(), List.of(), put(rowkey));
  }

  static KeyAdvice.Proposal proposal(int regions, Write... writes) {
    return advice(List.of(), OptionalInt.of(regions), List.of(), writes).proposal().orElseThrow();
  }
}
