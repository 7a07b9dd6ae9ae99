package regionsim.validation.load;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Durability;
import org.apache.hadoop.hbase.client.Increment;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;
import regionsim.keys.Arrivals;
import regionsim.keys.Field;
import regionsim.keys.KeyScheme;
import regionsim.keys.KeyTemplate;
import regionsim.keys.RowKey;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Rate;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.validation.lab.LabCase;
import regionsim.workload.RateCurve;

/**
 * The rows that one workload writes. Their keys are drawn up front, so that reads can pick one,
 * unless its callers run flat out. Those of existing rows are in order, and all due before the run.
 */
final class WrittenRows {
  /** So many keys fit in the clients' heap. */
  private static final long MOST_LISTED = 10_000_000;

  final Write write;
  final Arrivals arrivals;
  final boolean existing;

  private final LongFunction<RowKey> generator;
  private final List<byte[]> keys;
  private final SplittableRandom random;
  private final Map<String, CellValues> values = new HashMap<>();

  WrittenRows(Workload workload, Scenario scenario, SplittableRandom random) {
    this.random = random;
    write = workload.writes().get(0);
    arrivals = RateCurve.of(workload, scenario);
    existing = describesExisting(workload, scenario);
    generator =
        write
            .rowkey()
            .keys(arrivals, scenario.startMillis(), scenario.duration(), random.nextLong());
    boolean flatOut = workload.pace() instanceof Workload.Pace.FlatOut;
    keys =
        existing
            ? everyKey(write.rowkey())
            : draw(generator, flatOut ? 0 : arrivals.dueBefore(scenario.duration())).toList();
    for (Write.Cells cells : write.cells()) {
      FamilySpec family = scenario.table(write.table()).family(cells.family());
      values.put(cells.family(), new CellValues(family));
    }
  }

  static boolean describesExisting(Workload workload, Scenario scenario) {
    return LabCase.isIdle(workload)
        && workload.writes().stream()
            .anyMatch(write -> scenario.table(write.table()).existing().isPresent());
  }

  /** Whether the rowkey has just one key for each value of one uniform field. */
  static boolean canList(KeyScheme rowkey) {
    return rowkey instanceof KeyTemplate template
        && !template.hasTime()
        && !template.text().contains("random(")
        && template.fields().size() == 1
        && template.fields().values().stream()
            .allMatch(
                field ->
                    field instanceof Field.Uniform even && even.high() - even.low() < MOST_LISTED);
  }

  byte[] key(int ordinal) {
    return ordinal < keys.size() ? keys.get(ordinal) : generator.apply(ordinal).toBytes();
  }

  /** How many rows are due before the time. */
  int dueBefore(double time) {
    if (existing) {
      return time == Double.NEGATIVE_INFINITY ? 0 : keys.size();
    }
    return (int) Math.min(keys.size(), Math.ceil(arrivals.dueBefore(time)));
  }

  /** Draws the sizes of the row's values, so only one thread may call it at a time. */
  Mutation mutation(int ordinal) {
    Mutation mutation =
        switch (write.kind()) {
          case PUT, BULK_LOAD -> new Put(key(ordinal));
          case DELETE -> new Delete(key(ordinal));
          case INCREMENT -> new Increment(key(ordinal));
          case APPEND -> throw new IllegalStateException("only a trace appends");
        };
    for (Write.Cells cells : write.cells()) {
      byte[] family = Bytes.toBytes(cells.family());
      CellValues source = Objects.requireNonNull(values.get(cells.family()));
      for (int i = 0; i < cells.count(); i++) {
        if (mutation instanceof Put put) {
          int size = (int) cells.size().quantile(random.nextDouble());
          put.addColumn(family, Bytes.toBytes("q" + i), source.next(size));
        } else if (mutation instanceof Increment increment) {
          increment.addColumn(family, Bytes.toBytes("q" + i), 1);
        } else {
          ((Delete) mutation).addFamily(family);
        }
      }
    }
    return mutation.setDurability(Durability.valueOf(write.durability().name()));
  }

  private static List<byte[]> everyKey(KeyScheme rowkey) {
    String name = rowkey.fields().keySet().iterator().next();
    Field.Uniform field = (Field.Uniform) Objects.requireNonNull(rowkey.fields().get(name));
    double count = (double) (field.high() - field.low()) + 1;
    LongFunction<RowKey> inTurn =
        KeyTemplate.parse(rowkey.text(), Map.of(name, new Field.Sequence(field.low())))
            .keys(RateCurve.of(Rate.constant(count), 0, 1), 0, 1, 0);
    return draw(inTurn, count).sorted(Bytes.BYTES_COMPARATOR).toList();
  }

  private static Stream<byte[]> draw(LongFunction<RowKey> generator, double count) {
    return LongStream.range(0, (long) Math.ceil(count)).mapToObj(generator).map(RowKey::toBytes);
  }
}
