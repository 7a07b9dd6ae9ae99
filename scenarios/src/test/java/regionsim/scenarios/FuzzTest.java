package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import regionsim.scenarios.sources.ScenarioFileSource;
import regionsim.settings.ModelledKeys;
import regionsim.studies.runs.RefusedInputException;
import regionsim.studies.sweep.Grid;

/** Whatever is typed is read or cleanly refused. {@code -Dfuzz=100} tries 100 times as much. */
class FuzzTest extends ScenarioFixture {
  private static final int SCALE = Integer.getInteger("fuzz", 1);
  private static final String FIELDS =
      "fields: {id: {sequence: 1}, u: {zipf: 100}, c: {choice: [a, bb]}, g: uuid, l: {latest: 9, grows: 1/s}}\n";
  private static final List<String> AMOUNTS =
      words(
          "0 1 -1 7 0.5 . 1e99 1e-99 9223372036854775807 99999999999999999999 _ % s ms us h y B KB PB / /s k M , : + - é ٣ NaN never");
  private static final List<String> VALUES =
      words(
          "null 0 1 -1 0.5 1e99 2147483648 0s 1ms 100y 1B 1PB 0/s 1000M/s '' x true 23:59 rs1 rs9 cf time [] {} [1] [[]] [null] [{}] {a:\t1} {a:\tnull}");

  private final Random random = new Random(Long.getLong("seed", 1));
  private int accepted;

  private static List<String> words(String text) {
    return Stream.of(text.split(" ")).map(word -> word.replace('\t', ' ')).toList();
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String some(int most, String between, Supplier<String> piece) {
    return Stream.generate(piece)
        .limit(1 + random.nextInt(most))
        .collect(Collectors.joining(between));
  }

  private boolean isRead(String input, Runnable reading) {
    try {
      reading.run();
      accepted++;
      return true;
    } catch (RefusedInputException refusal) {
      assertThat(refusal.getMessage())
          .as(input)
          .doesNotContain("Exception", "java.", "For input string")
          .doesNotEndWith(": null");
      return false;
    } catch (RuntimeException fault) {
      throw new AssertionError(input, fault);
    }
  }

  private void overrides(int count, Supplier<String> overrides) {
    ScenarioFile file = file(SMALL + FIELDS + "actions: [{at: 1s, flush: t}]");
    for (int i = 0; i < count * SCALE; i++) {
      String override = overrides.get();
      isRead(override, () -> file.read(List.of(override)));
    }
    assertThat(accepted).isBetween(count / 200, count * SCALE - 1);
  }

  @Test
  void rowkeys() {
    List<String> sources =
        words("id u c g l time random(9) random(0) random rest ({id}{c}) 'x' { }");
    List<String> filters =
        words(
            "md5 md5raw fnv hashcode murmur3(#) crc32 take(#) pad(#) mod(#) div(#) salt(#) mask(#) floor(#) bytes(#) rpad(#) invert reverse hex unhex flip number abs date(yyyyMM) date(#) date(' (");
    overrides(
        800,
        () -> {
          String rowkey =
              some(
                  3,
                  any(List.of("", "_", "\\x00", "\\x", "{{")),
                  () ->
                      "{"
                          + any(sources)
                          + "|"
                          + some(
                              3, "|", () -> any(filters).replace("#", any(AMOUNTS.subList(0, 10))))
                          + "}");
          return "tables.t.rowkey=" + (random.nextInt(4) == 0 ? Damage.to(rowkey, random) : rowkey);
        });
  }

  @Test
  void quantitiesAndTimes() {
    List<String> names =
        words(
            "duration start warm_up window seed load cluster.heap cluster.hardware.disk tables.t.families.cf.ttl workloads.w.rate workloads.w.rows workloads.w.growth workloads.w.write_buffer actions.0.every");
    overrides(
        800,
        () ->
            (random.nextBoolean() ? any(names) : "hbase." + any(ModelledKeys.all()).key())
                + "="
                + some(4, "", () -> any(AMOUNTS)));
  }

  @Test
  void objectives() {
    List<String> clean =
        List.of(
            "put t p99.9 < 50ms in every 5m window",
            "failed puts <= 0.1%",
            "no stalls",
            "disk use under 5TB",
            "skew of t at most 1.5",
            "regions per server = 3",
            "w max < 1s",
            "stall time < 1%");
    overrides(
        800,
        () ->
            "objectives+="
                + (random.nextBoolean()
                    ? Damage.to(any(clean), random)
                    : any(clean)
                        .replaceFirst(
                            any(List.of("[\\d.]+", "(?<=[<=] )\\S+", "5m")),
                            some(2, "", () -> any(AMOUNTS)))));
  }

  @Test
  void paths() {
    List<String> steps =
        words(
            "tables t families cf hbase workloads w rate cells size actions 0 1 -1 fields id variants cluster hardware objectives  <<");
    overrides(
        800, () -> some(4, ".", () -> any(steps)) + any(List.of("=", "=", "+=", "")) + any(VALUES));
  }

  @Test
  void sweeps() {
    ScenarioFileSource source = new ScenarioFileSource(file(SMALL), Optional.empty(), List.of());
    List<String> clean =
        List.of(
            "load=1..9:4",
            "cluster.servers=1,2",
            "tables.t.splits=[a,b],null",
            "tables.t.rowkey='{time|pad(20)}',x{time}");
    for (int i = 0; i < 500 * SCALE; i++) {
      String axis = Damage.to(any(clean), random);
      isRead(axis, () -> new Grid(source, List.of(axis)));
    }
    assertThat(accepted).isPositive();
  }

  @Test
  void damagedExamples() throws IOException {
    List<Path> examples = SchemaTest.files(".yaml", "examples");
    for (int i = 0; i < 300 * SCALE; i++) {
      String yaml =
          Damage.to(Files.readString(any(examples)).replaceAll("(?m)^ *#.*\n", ""), random);
      isRead(yaml, () -> read(yaml));
    }
    assertThat(accepted).isPositive();
  }

  @Test
  void theSchemaTakesEveryChangedExampleThatTheReaderTakes() throws IOException {
    List<Path> examples = SchemaTest.files(".yaml", "examples", "../validation/recordings");
    for (int i = 0; i < 300 * SCALE; i++) {
      ObjectNode tree = (ObjectNode) ScenarioSchema.tree(Files.readString(any(examples)));
      tree.remove("variants");
      replaceAValue(tree);
      if (isRead(tree.toString(), () -> read(tree.toString()))) {
        assertThat(ScenarioSchema.WHOLE.faults(tree)).as("%s", tree).isEmpty();
      }
    }
    assertThat(accepted).isPositive();
  }

  private void replaceAValue(JsonNode parent) {
    int index = random.nextInt(parent.size());
    JsonNode child = parent.valueStream().toList().get(index);
    JsonNode value = ScenarioSchema.tree(any(VALUES));
    if (!child.isEmpty() && random.nextInt(6) > 0) {
      replaceAValue(child);
    } else if (parent instanceof ArrayNode list) {
      list.set(index, value);
    } else {
      List.copyOf(parent.properties()).get(index).setValue(value);
    }
  }
}
