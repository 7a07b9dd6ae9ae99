package regionsim.validation.load;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Durability;
import org.apache.hadoop.hbase.client.Increment;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;
import regionsim.keys.Arrivals;
import regionsim.keys.RowKey;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.workload.RateCurve;

/** The rows that one workload writes. Their keys are drawn up front, so that reads can pick one. */
final class WrittenRows {
  final Write write;
  final Arrivals arrivals;

  private final List<byte[]> keys;
  private final SplittableRandom random;

  /** Random bytes, of which every cell's value is a prefix. */
  private final byte[] noise;

  WrittenRows(Workload workload, Scenario scenario, SplittableRandom random) {
    this.random = random;
    write = workload.writes().get(0);
    arrivals = RateCurve.of(workload, scenario);
    LongFunction<RowKey> generator =
        write
            .rowkey()
            .keys(arrivals, scenario.startMillis(), scenario.duration(), random.nextLong());
    keys =
        LongStream.range(0, (long) Math.ceil(arrivals.dueBefore(scenario.duration())))
            .mapToObj(ordinal -> generator.apply(ordinal).toBytes())
            .toList();
    long largest =
        write.cells().stream().mapToLong(cells -> cells.size().largest()).max().orElse(0);
    noise = new byte[(int) largest];
    random.nextBytes(noise);
  }

  byte[] key(int ordinal) {
    return keys.get(ordinal);
  }

  /** How many rows are due before the time. */
  int dueBefore(double time) {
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
      for (int i = 0; i < cells.count(); i++) {
        if (mutation instanceof Put put) {
          int size = (int) cells.size().quantile(random.nextDouble());
          put.addColumn(family, Bytes.toBytes("q" + i), Arrays.copyOf(noise, size));
        } else if (mutation instanceof Increment increment) {
          increment.addColumn(family, Bytes.toBytes("q" + i), 1);
        } else {
          ((Delete) mutation).addFamily(family);
        }
      }
    }
    return mutation.setDurability(Durability.valueOf(write.durability().name()));
  }
}
