package regionsim.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.result.FinalRegion;
import regionsim.result.Result;
import regionsim.scenario.Scenario;

class YcsbTest extends ImportTestBase {
  private Imported workload(String properties) {
    return imported("recordcount=1000000\noperationcount=6000\n" + properties.replace(' ', '\n'));
  }

  @Test
  void theSampleStopsAtItsTimeLimitAndSendsItsMix() {
    Imported imported = imported(sample("ycsb-workload.properties"));
    Scenario scenario = scenario(imported);
    Result result = run(scenario);

    assertThat(scenario.duration()).isEqualTo(900);
    assertThat(imported.yaml())
        .contains("rate: 2800/s", "rate: 5200/s", "threads: 32", "write_buffer: 4MB")
        .contains("name: ycsb_get, families: d, rowkey", "limit: 26, weight: 0.05}")
        .contains("{d: {count: 1, size: 250B}}, rowkey", "{d: {count: 4, size: 250B}}, rowkey")
        .contains("new_row: {sequence: 5000000}", "5000000 rows loaded");
    assertThat(result.regions().stream().mapToDouble(FinalRegion::puts).sum())
        .isCloseTo(5200 * 900, withinPercentage(5));
  }

  @Test
  void theHottestRowIsYcsbsOwnAndTakesItsShare() {
    // Rank 0 hashes to 6284781860667377211, which leaves 801320 when divided by 1,000,001.
    Path table = file("table", "create 'usertable', 'f', SPLITS => %w[user0801320 user0801321]");
    Path load =
        file(
            "load",
            "recordcount=1000000\nreadproportion=0\nrequestdistribution=zipfian\ntarget=100\n"
                + "operationcount=1000\ninsertorder=ordered\nzeropadding=7");
    List<FinalRegion> regions =
        run(scenario(imported(table, load), "tables.usertable.existing=null")).regions();

    assertThat(regions.get(1).puts() / 1000).isCloseTo(0.038, within(0.001));
  }

  @Test
  void whatAFileLeavesOutIsYcsbsDefault() {
    assertThat(workload("").yaml())
        .contains("usertable:", "row: {uniform: 1000000}", "'user{row|bytes(8)|reverse|fnv|abs}'")
        .contains("{count: 10, size: 100B}", "weight: 0.95", "{count: 1, size: 100B}}, rowkey")
        .contains("rows: 6000", "threads: 1 ");
  }

  @ParameterizedTest
  @CsvSource({
    "readproportion=0.5 updateproportion=0.5, 3000",
    "readproportion=1 updateproportion=0, 0",
    "updateproportion=0 insertproportion=0.05 requestdistribution=latest, 300",
    "updateproportion=0 insertproportion=0.05 requestdistribution=latest insertorder=ordered, 300",
    "readproportion=0 updateproportion=0 scanproportion=0.95 insertproportion=0.05, 300",
    "readproportion=0.5 updateproportion=0 readmodifywriteproportion=0.5, 3000",
    "requestdistribution=hotspot insertorder=ordered zeropadding=9, 300",
    "requestdistribution=sequential fieldlengthdistribution=uniform writeallfields=true, 300",
    "dotransactions=false insertcount=500, 500"
  })
  void eachKindOfWorkloadRunsToItsEnd(String properties, double puts) {
    Result result = run(scenario(workload(properties)));

    assertThat(result.regions().stream().mapToDouble(FinalRegion::puts).sum())
        .isCloseTo(puts, within(2.0));
  }

  @Test
  void theThousandRowsOfYcsbsOwnFilesFitTheirRegions() {
    Result result =
        run(
            scenario(
                imported("recordcount=1000\noperationcount=1000\nrequestdistribution=zipfian")));

    assertThat(result.regions().stream().mapToDouble(FinalRegion::bytes).sum())
        .isBetween(1.2 * MB, 1.6 * MB);
  }

  @Test
  void updatesAddNoRows() {
    Imported imported =
        imported(
            "recordcount=1000000\noperationcount=100000000\nfieldcount=1\nfieldlength=1000\nreadproportion=0.5\nupdateproportion=0.5\nrequestdistribution=zipfian\nthreadcount=50\ntarget=10000");
    Result result =
        run(
            scenario(
                imported,
                "duration=3h",
                "actions=[{at: 170m, flush: usertable}, {at: 171m, major_compact: usertable}]"));

    assertThat(result.summary().storeBytes()).isCloseTo(0.98 * 1024 * MB, withinPercentage(4));
  }

  @Test
  void aRowThatWasLoadedOnceLiesInOneFileHoweverOftenItIsRead() {
    Result result =
        run(
            scenario(
                imported(
                    "recordcount=100000000\noperationcount=200000\nthreadcount=50\nreadproportion=1\nupdateproportion=0\nrequestdistribution=zipfian")));

    assertThat(result.operations().stream().flatMap(each -> each.work().stream()))
        .singleElement()
        .satisfies(work -> assertThat(work.files()).isCloseTo(1, within(0.06)));
  }

  @Test
  void mistakesAreNamedByLine() {
    assertThat(workload("readproporton=1").warnings())
        .singleElement()
        .asString()
        .contains("input:3: ", "'readproportion'");
    assertRefused("recordcount=5\nfieldcount=4 # four", "input:2: ", "a line of its own");
    assertRefused("recordcount=5\nrequestdistribution=pareto", "input:2: ", "zipfian");
    assertRefused("readproportion=1", "needs a recordcount");
  }
}
