package regionsim.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import regionsim.keys.RowKey;
import regionsim.result.FinalRegion;
import regionsim.result.Result;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;

class StatusTest extends ImportTestBase {
  private static final String SERVER =
      "1 live servers\n    host:16020 17\n        requestsPerSecond=1000.0, maxHeapMB=8192\n";

  private static String region(String name, int megabytes, long reads, long writes) {
    return ("        \"%s.abc.\"\n            numberOfStores=1, numberOfStorefiles=1,"
            + " storefileUncompressedSizeMB=%2$s, storefileSizeMB=%2$s, readRequestsCount=%3$s,"
            + " writeRequestsCount=%4$s\n")
        .formatted(name, megabytes, reads, writes);
  }

  @Test
  void theSampleGivesRegionsSizesAndPlaces() {
    Scenario scenario = scenario(imported(sample("status-detailed.txt")));
    TableSpec table = scenario.table("ship:salted");

    assertThat(scenario.cluster().servers()).isEqualTo(2);
    assertThat(scenario.cluster().heap()).isEqualTo(16L << 30);
    assertThat(scenario.tables()).map(TableSpec::name).containsExactly("labels", "ship:salted");
    assertThat(scenario.table("labels").existing().orElseThrow().bytes()).isEqualTo(75 * MB);
    assertThat(splits(table)).containsExactly("\\x01", "@,7", "\\xC0");
    assertThat(table.existing().orElseThrow().regions())
        .map(
            r ->
                "rs"
                    + (r.server().getAsInt() + 1)
                    + " "
                    + r.files().orElse(0)
                    + " "
                    + r.bytes() / MB)
        .containsExactly("rs2 2 310.0", "rs1 14 9400.0", "rs2 3 4100.0", "rs1 0 0.0");
    assertThat(table.family("cf").blocks().ratio().orElseThrow()).isCloseTo(0.333, within(0.001));
  }

  @Test
  void theSampleRunsWithItsSizesAndShares() {
    Result result = run(scenario(imported(sample("status-detailed.txt")), "duration=2s"));
    List<FinalRegion> regions = result.regions().subList(1, 5);
    double puts = regions.stream().mapToDouble(FinalRegion::puts).sum();

    assertThat(regions.get(1).puts() / puts).isCloseTo(0.983, within(0.001));
    assertThat(regions.get(1).bytes()).isCloseTo(9400 * MB, withinPercentage(1));
    assertThat(regions.get(2).bytes()).isCloseTo(4100 * MB, withinPercentage(1));
  }

  @Test
  void eachOfThousandsOfRegionsGetsItsSizeAndItsShare() {
    Random random = new Random(1);
    TreeMap<RowKey, int[]> regions = new TreeMap<>();
    StringBuilder status = new StringBuilder(SERVER.replace("1 live", "20 live"));
    for (byte[] key = {}; regions.size() < 2000; random.nextBytes(key)) {
      int[] sizeAndWrites = {
        10 + random.nextInt(5000), random.nextInt(3) * random.nextInt(100_000)
      };
      if (regions.putIfAbsent(RowKey.of(key), sizeAndWrites) == null) {
        String dumped = RowKey.of(key).toString().replaceAll("[\\\\\"#]", "\\\\$0");
        status.append(
            region(
                "t," + dumped + ",1", sizeAndWrites[0], random.nextInt(100_000), sizeAndWrites[1]));
      }
      key = new byte[2 + random.nextInt(3)];
    }
    List<FinalRegion> result = run(scenario(imported(status.toString()), "duration=1s")).regions();

    double writes = regions.values().stream().mapToDouble(each -> each[1]).sum();
    double puts = result.stream().mapToDouble(FinalRegion::puts).sum();
    assertThat(result).hasSize(2000);
    for (FinalRegion region : result) {
      int[] stated = Objects.requireNonNull(regions.get(region.range().start()));
      assertThat(region.bytes()).isCloseTo(stated[0] * MB, withinPercentage(1));
      assertThat(region.puts() / puts).isCloseTo(stated[1] / writes, within(2e-6));
    }
  }

  @Test
  void readsAndWritesHaveSharesOfTheirOwn() {
    Imported imported = imported(SERVER + region("t,,1", 9, 600, 0) + region("t,m,1", 9, 150, 250));

    assertThat(imported.yaml())
        .contains("t_reads: {choice: {l: 600, m: 150}}", "t_writes: {choice: {l: 1, m: 250}}")
        .contains("rate: 750/s", "rate: 250/s");
  }

  @Test
  void replicasAndSplitParentsAreLeftOutAndAMissingFirstRegionIsEmpty() {
    Imported imported =
        imported(
            SERVER
                + region("t,m,2", 5, 0, 1)
                + region("t,m,1", 9, 0, 1)
                + region("t,x,1_0001", 9, 0, 1));

    assertThat(scenario(imported).table("t").existing().orElseThrow().regions())
        .map(region -> region.bytes() / MB)
        .containsExactly(0.0, 5.0);
    assertThat(imported.warnings()).hasSize(2);
  }

  @Test
  void aStatusBrokenByATerminalReadsTheSame() throws IOException {
    String whole = Files.readString(sample("status-detailed.txt"));

    assertThat(imported(whole.replaceAll("(.{70})(?=.)", "$1\n")).yaml())
        .isEqualTo(imported(whole).yaml());
  }

  @Test
  void aSimpleStatusOrARegionWithoutItsSizeIsRefused() {
    assertRefused(SERVER, "run status 'detailed'");
    assertRefused(SERVER + "  \"t,,1\"\n numberOfStores=1", "input:4: ", "numberOfStorefiles");
  }

  @Test
  void aByteMayHaveOneBackslashAndTasksMayFollow() {
    String status =
        SERVER
            + region("t,,1", 1, 0, 1)
            + region("t,\\xC0\\xFE,1", 2, 0, 1)
            + "        Flushing t,a\"b,1.abc.: status=Running, state=RUNNING\n";

    assertThat(splits(scenario(imported(status)).table("t"))).containsExactly("\\xC0\\xFE");
  }

  @Test
  void regionsWhoseKeysLostTheirBytesStayApart() {
    String lost = "t,\\xEF\\xBF\\xBD,1";
    Imported imported =
        imported(
            SERVER
                + region("t,,1", 1, 0, 1)
                + region(lost, 2, 0, 1)
                + region(lost, 4, 0, 1).replace("abc", "def"));

    assertThat(scenario(imported).table("t").existing().orElseThrow().bytes()).isEqualTo(7 * MB);
    assertThat(imported.warnings()).singleElement().asString().contains("lost the start keys");
  }

  @Test
  void aScenarioOfManyMegabytesIsReadBack() {
    StringBuilder status = new StringBuilder(SERVER).append(region("t,,1", 1, 1, 1));
    for (int i = 0; i < 5000; i++) {
      status.append(region("t," + (10_000 + i) + "k".repeat(300) + ",1", 1, 1, 1));
    }
    Imported imported = imported(status.toString());

    assertThat(imported.yaml().length()).isGreaterThan(4 << 20);
    assertThat(scenario(imported).table("t").splits()).hasSize(5000);
  }
}
