package regionsim.reports.findings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.keys.RowKey;
import regionsim.reports.Results;
import regionsim.result.Blame;
import regionsim.result.Cause;
import regionsim.result.Result;
import regionsim.result.Spike;
import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;
import regionsim.studies.findings.RunVerdict;
import regionsim.studies.findings.SpikeList;

class FindingsTest {
  private final Results results = new Results();

  @ParameterizedTest
  @CsvSource({
    // rate, failed, waiting, slow, stalls, spike
    "   0, 0,    0,    0, 0,   0, NO_LOAD",
    "1000, 0,    2,    0, 0,   0, KEPT_UP",
    "1000, 0,    2,  100, 0,   2, KEPT_UP_WITH_SPIKES",
    "1000, 0,    2, 9000, 1,  20, STALLED",
    "1000, 0, 9000, 9000, 1,  20, FELL_BEHIND",
    "1000, 0,    2, 9000, 0,  20, FELL_BEHIND",
    "1000, 0,    2,  100, 0, 100, FELL_BEHIND",
    "1000, 1, 9000, 9000, 1,  20, PUTS_FAILED"
  })
  void theWorstThatAppliesIsTheVerdict(
      double rate,
      double failed,
      double waiting,
      double slow,
      long stalls,
      double spike,
      RunVerdict verdict) {
    results.rate = rate;
    results.failed = failed;
    results.waiting = waiting;
    results.slow = slow;
    results.stalls = stalls;
    if (spike > 0) {
      results.spike(Cause.SPLIT, 5, spike);
    }
    assertThat(RunVerdict.of(results.build())).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({
    "0.1, 0, KEPT_UP, Reads had no spikes.",
    "1.5, 0, KEPT_UP_WITH_SPIKES, 'spiked once, up to 1.5 s (Cold block cache)'",
    "3, 0, SLOW_READS, over a second in 50% of requests",
    "3, 7, READS_FAILED, recent (a range scan) failed in 7 of 100 requests"
  })
  void theWorstReadCountsInTheVerdict(
      double latency, double failed, RunVerdict verdict, String words) {
    Result result = results.read("calm", 0.001, 0).read("recent", latency, failed).build();

    assertThat(RunVerdict.of(result)).isEqualTo(verdict);
    assertThat(OutcomeText.of(result)).contains(words);
  }

  @Test
  void theOutcomeGivesTheFigures() {
    results.failed = 600;
    results.waiting = 6000;
    results.slow = 15_000;
    results.stalls = 2;
    assertThat(OutcomeText.of(results.spike(Cause.STORE_FILES, 12, 18.2).build()))
        .isEqualTo(
            "600 of 60,000 puts (1%) ran out of retries."
                + " 6,000 of 60,000 puts (10%) were still waiting at the end."
                + " A MemStore limit stopped writes 2 times, for 9 s in all, first at 0:00:12."
                + " Of all puts, 25% took over a second."
                + " Latency spiked once, up to 18.2 s; p99 over the run was 4 ms.");
  }

  @Test
  void oneCauseDoesNotCrowdOutAnother() {
    results.spike(Cause.SPLIT, 1, 9).spike(Cause.SPLIT, 5, 8).spike(Cause.SPLIT, 9, 7);
    results.spike(Cause.MOVE, 13, 1);
    assertThat(SpikeList.worst(results.build().spikes(), 3))
        .extracting(Spike::max)
        .containsExactly(9.0, 8.0, 1.0);
  }

  @Test
  void relatedSettingsHaveTheBlamedTablesValues() {
    Settings settings = Settings.DEFAULTS.with(CompactionSettings.BLOCKING_FILES, 40);
    results.tables.add(Results.table("big", settings));
    Blame blame = new Blame(Cause.STORE_FILES, "rs1", "big", RowKey.EMPTY);
    assertThat(RelatedSettings.of(results.build().scenario(), blame))
        .contains(new Fact("hbase.hstore.blockingStoreFiles", "40"));
  }
}
