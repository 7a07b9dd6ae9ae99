package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import regionsim.result.FinalRegion;
import regionsim.result.ReadWork;
import regionsim.result.Result;

/** Neither the order of the workloads nor the names of the fields mean anything. */
class WorkloadOrderTest {
  private static final double CHANCE = 0.02;

  private static final String HEAD =
      """
      duration: 100s
      cluster: {servers: 2}
      hbase: {hbase.hstore.compaction.min: 4}
      tables:
        t: {rowkey: '%s', splits: ['4', '8'], families: {a: {ttl: %s}, b: {versions: 2}}}
      fields: {ID: {sequence: 1}, USER: %s, OTHER: {uniform: 3000}}
      actions: [{at: 15s, every: 15s, flush: t}]
      workloads:
      """;

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("scenarios", 8));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void swappingWorkloadsAndRenamingFieldsChangesNothing(long seed) {
    Random random = new Random(new Random(seed).nextLong());
    String head =
        HEAD.formatted(
            any(
                random,
                "{USER|md5}",
                "{USER|pad(4)}_{ID|pad(8)}",
                "{ID|pad(8)}",
                "{USER|pad(4)}{time}"),
            any(random, "forever", "40s"),
            any(random, "{uniform: 2000}", "{zipf: 5000}"));
    List<String> workloads = workloads(random);
    String yaml = head + String.join("", workloads);
    Collections.reverse(workloads);
    String swapped = head + String.join("", workloads);

    Result one = Runs.run(yaml.replace("ID", "a").replace("USER", "b").replace("OTHER", "c"));
    Result other = Runs.run(swapped.replace("ID", "z").replace("USER", "y").replace("OTHER", "x"));

    assertAlike(yaml, bytes(one), bytes(other));
    assertThat(reads(other).keySet()).hasSize(2).isEqualTo(reads(one).keySet());
    for (Map.Entry<String, ReadWork> read : reads(other).entrySet()) {
      ReadWork work = read.getValue();
      assertThat(reads(one))
          .hasEntrySatisfying(
              read.getKey(),
              same -> {
                assertThat(work.access()).as(yaml).isEqualTo(same.access());
                assertThat(work.fanOut()).as(yaml).isEqualTo(same.fanOut());
                assertAlike(yaml, same.rowsScanned(), work.rowsScanned());
                assertAlike(yaml, same.rowsReturned(), work.rowsReturned());
                assertAlike(yaml, same.files(), work.files());
              });
    }
  }

  private static List<String> workloads(Random random) {
    List<String> workloads = new ArrayList<>();
    for (int i = random.nextInt(2, 4); i > 0; i--) {
      String put =
          "put: t, cells: {%s: {size: %s}}"
              .formatted(any(random, "a", "b"), any(random, "50B", "1KB"));
      workloads.add(
          "  w%s: {%s, rowkey: %s, rate: %s}\n"
              .formatted(
                  i,
                  i == 1 ? put : any(random, put, put, "delete: t", "increment: t"),
                  any(random, "null", "null", "'{OTHER|md5}'", "'{OTHER|pad(4)}_{ID|pad(8)}'"),
                  any(random, "50/s", "300/s", "[{at: 30s, rate: 200/s}]")));
    }
    workloads.add(
        "  r1: {get: t, %s, rate: 20/s}\n"
            .formatted(
                any(
                    random,
                    "families: [b]",
                    "last: 20s",
                    "by: USER",
                    "by: ID",
                    "rowkey: '{OTHER|md5}'")));
    workloads.add(
        "  r2: {scan: t, %s, rate: 1/s}\n"
            .formatted(
                any(random, "by: USER", "by: OTHER, limit: 5", "last: 10s", "range: {ID: 100}")));
    Collections.shuffle(workloads, random);
    return workloads;
  }

  private static String any(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static void assertAlike(String yaml, double one, double other) {
    assertThat(other).as(yaml).isCloseTo(one, within(CHANCE * one + 1e-9));
  }

  private static double bytes(Result result) {
    return result.regions().stream().mapToDouble(FinalRegion::bytes).sum();
  }

  private static Map<String, ReadWork> reads(Result result) {
    Map<String, ReadWork> reads = new TreeMap<>();
    result
        .operations()
        .forEach(each -> each.work().ifPresent(work -> reads.put(each.name(), work)));
    return reads;
  }
}
