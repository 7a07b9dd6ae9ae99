package regionsim.reports.findings;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import regionsim.reports.Results;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.result.Link.Kind;
import regionsim.result.Result;

class ChainTextTest {
  private static final double MB = 1 << 20;

  @Test
  void aStallIsToldFromCompactionToTheClients() {
    assertThat(
            chain(
                    Cause.STORE_FILES,
                    Link.at(Kind.COMPACTION_QUEUE, 10, 5, 2),
                    Link.at(Kind.STORE_FILES, 10, 17, 16),
                    new Link(Kind.FLUSH_DELAYED, 10, 90, NaN, 90),
                    Link.at(Kind.REGION_MEMSTORE, 91, 512 * MB, 512 * MB),
                    new Link(Kind.REFUSED, 91, 9, NaN, NaN))
                .text())
        .isEqualTo(
            "compaction fell behind (5 queued for 2 threads) → 17 store files (limit 16) → flush"
                + " delayed 90 s → MemStore at 512 MB → puts refused for 9 s → clients waited up to 18 s");
  }

  @Test
  void anEmptyQueueHasNotFallenBehind() {
    Link empty = Link.at(Kind.COMPACTION_QUEUE, 10, 0, 2);
    assertThat(chain(Cause.STORE_FILES, empty).text()).startsWith("no compaction queued →");
    assertThat(
            chain(Cause.STORE_FILES, empty, Link.at(Kind.REGION_COMPACTING, 10, 900 * MB, 10))
                .text())
        .startsWith("still compacting 10 files (900 MB) →");
  }

  @Test
  void aStepThatTheRunCutShortSaysSo() {
    assertThat(chain(Cause.SPLIT, new Link(Kind.OFFLINE, 199, 1, NaN, NaN)).text())
        .startsWith("region offline for 1 s (until the run ended)");
  }

  @Test
  void clientsWaitFromTheRefusalThatTheChainTells() {
    assertThat(chain(Cause.STORE_FILES, new Link(Kind.REFUSED, 91.5, 1, NaN, NaN)).steps())
        .last()
        .isEqualTo(new ChainText.Step("clients waited up to 18 s", 91.5, 1.5));
  }

  @Test
  void aShortStallIsNotPassedOffAsTheWholeSpike() {
    assertThat(chain(Cause.GLOBAL_MEMSTORE, new Link(Kind.HELD, 91, 0.25, NaN, NaN)).text())
        .isEqualTo("all puts held for 250 ms → clients waited up to 18 s in a spike of 2 s");
  }

  @Test
  void withoutLinksTheCauseIsNamed() {
    assertThat(chain(Cause.FLUSH).text())
        .isEqualTo("disk busy with a flush → clients waited up to 18 s");
  }

  @ParameterizedTest
  @EnumSource(Kind.class)
  void everyKindShowsAFigureOfItsLink(Kind kind) {
    assertThat(chain(Cause.FLUSH, new Link(kind, 1, 37, 37, 41)).steps().get(0).text())
        .containsPattern("3,?7");
  }

  private static ChainText chain(Cause cause, Link... links) {
    Results results = new Results();
    results.duration = 200;
    Result result = results.spike(cause, 91, 18, links).build();
    return ChainText.of(result.spikes().worst().get(0), result.scenario());
  }
}
