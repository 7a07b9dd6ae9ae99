package regionsim.reports.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.keys.KeyRange;
import regionsim.keys.RowKey;
import regionsim.reports.Results;
import regionsim.result.Cause;
import regionsim.result.FinalRegion;
import regionsim.result.Result;
import regionsim.studies.runs.SeedResults;

class DataFilesTest {
  private final Results results = new Results();
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  @Test
  void summaryStartsWithWholeCountsThatAddUp() throws IOException {
    results.rate = 10.4 / 60;
    results.failed = 1.5;
    results.waiting = 0.4;
    results.slow = 2.6;
    SummaryJson.write(SeedResults.of(results.build()), out);
    assertThat(compact())
        .startsWith(
            "{'puts':{'offered':10,'done':9,'failed':1,'slow_share':0.250000,'waiting':0},"
                + "'put_latency_ms':{'p50':1.000,'p99':4.000,'p999':6.000,'max':8.000},"
                + "'flushes':{'count':4,'bytes':419430400,'by_cause':"
                + "{'size':3,'global':0,'wal':1,'periodic':0,'close':0,'manual':0}},")
        .contains("'write_amplification':1.7500", "'seed':7");
  }

  @Test
  void whatNeverHappenedIsNull() throws IOException {
    results.rate = 0;
    SummaryJson.write(SeedResults.of(results.build()), out);
    assertThat(compact())
        .contains("'p50':null", "'splits':{'count':0,'first_s':null}", "'worst':[]")
        .contains("'stalls':{'count':0,'seconds':0.000,'first_s':null}");
  }

  @Test
  void summaryGivesSpikesTheirCauseAndPlace() throws IOException {
    SummaryJson.write(SeedResults.of(results.spike(Cause.MOVE, 10, 1.5).build()), out);
    assertThat(compact())
        .contains(
            "'worst':[{'cause':'move','start_s':10,'end_s':12,'p99_ms':750.000,'max_ms':1500.000,"
                + "'delayed':1500,'failed':0,'server':'rs2','table':'t','region':'0042','story':'");
  }

  @Test
  void timelineKeepsFractionsOfAPutInItsSums() throws IOException {
    results.rate = 0.3;
    TimelineCsv.write(results.build(), out);
    assertThat(lines().get(0))
        .startsWith("time_s,offered,done,p50_ms,p99_ms,max_ms,memstore_bytes,store_files,regions,");
    assertThat(
            lines().stream().skip(1).mapToInt(line -> Integer.parseInt(line.split(",")[1])).sum())
        .isEqualTo(18);
  }

  @Test
  void timelineLeavesLatencyEmptyWhereNoPutFinished() throws IOException {
    results.rate = 0;
    TimelineCsv.write(results.build(), out);
    assertThat(lines().get(2)).startsWith("1,0,0,,,,8388608,0,1,");
  }

  @Test
  void aReadHasItsOwnFigures() throws IOException {
    Result result = results.read("recent", 0.02, 0).build();
    TimelineCsv.write(result, out);
    assertThat(lines().get(0)).endsWith("recent.p99_ms,recent.max_ms,recent.spike");
    assertThat(lines().get(1)).endsWith(",10.000,20.000,20.000,");
    SummaryJson.write(SeedResults.of(result), out);
    assertThat(compact()).contains("'path':'range_scan','fan_out':3.000,'rows_scanned':600.000");
  }

  @Test
  void eventsLeaveOutFiguresThatDoNotApplyAndQuoteCommas() throws IOException {
    try (EventsCsv csv = new EventsCsv(out)) {
      csv.append(List.of(Results.flush(2.1184, ""), Results.flush(31_536_000, "a,\"b\u0001")));
    }
    assertThat(lines())
        .containsExactly(
            "time_s,kind,server,table,region,family,cause,duration_s,files_in,bytes_in,bytes_out",
            "2.118,flush,rs1,t,,cf,size,0.250,,100,120",
            "31536000.000,flush,rs1,t,\"a,\"\"b\\x01\",cf,size,0.250,,100,120");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          =1+1      | \\x3D1+1
          +8613     | \\x2B8613
          @me       | \\x40me
          -3_0042   | \\x2D3_0042
          ' =1'     | ' \\x3D1'
          a;=1      | a;\\x3D1
          -3        | -3
          a=b-c     | a=b-c
          007       | 007
          """)
  void keysNeverBecomeFormulas(String key, String cell) throws IOException {
    KeyRange range = KeyRange.ALL.from(RowKey.utf8(key));
    RegionsCsv.write(List.of(new FinalRegion("t", range, "rs1", 2, 1, 10.2, 4.6)), out);
    assertThat(lines())
        .containsExactly(
            "table,start_key,server,files,bytes,puts,end_key", "t," + cell + ",rs1,2,10,5,");
  }

  private List<String> lines() {
    return out.toString(StandardCharsets.UTF_8).lines().toList();
  }

  private String compact() {
    return out.toString(StandardCharsets.UTF_8).replaceAll("\\s", "").replace('"', '\'');
  }
}
