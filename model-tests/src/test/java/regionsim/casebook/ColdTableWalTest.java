package regionsim.casebook;

import static org.assertj.core.api.Assertions.assertThat;
import static regionsim.casebook.Case.GB;
import static regionsim.casebook.Case.MB;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import regionsim.model.Runs;
import regionsim.result.Event;
import regionsim.result.Result;
import regionsim.studies.objectives.Check;

class ColdTableWalTest {
  private static final Case COLD = new Case("cold-table-wal");

  @Test
  void theWalLimitForcesTinyFlushesOfTheColdTableAlone() {
    assertThat(Runs.events(COLD.base(), Event.Kind.FLUSH))
        .filteredOn(flush -> flush.cause().equals("wal"))
        .isNotEmpty()
        .allMatch(flush -> flush.table().equals("audit") && flush.bytesOut() < 2 * MB);
  }

  @Test
  void splittingThePinnedWalOutlastsTheClientsRetries() {
    assertThat(Check.allMet(COLD.base())).isFalse();
    assertThat(Check.allMet(COLD.variant("maxlogs-32"))).isTrue();
    assertThat(Check.allMet(COLD.variant("flush-audit-5m"))).isTrue();
  }

  @Test
  void bothFixesCapTheWalWheneverTheCrashComes() {
    assertThat(mostWal(crash -> COLD.base(crash, "workloads.trickle=null"))).isLessThan(1 * GB);
    assertThat(mostWal(COLD::base)).isBetween(10 * GB, 104 * 128 * MB);
    assertThat(mostWal(crash -> COLD.variant("maxlogs-200", crash))).isGreaterThan(15 * GB);
    assertThat(mostWal(crash -> COLD.variant("maxlogs-32", crash))).isLessThan(34 * 128 * MB);
    assertThat(mostWal(crash -> COLD.variant("flush-audit-5m", crash))).isLessThan(4 * GB);
  }

  private static double mostWal(Function<String, Result> run) {
    return IntStream.of(30, 39, 48, 58)
        .mapToObj(minute -> run.apply("actions.0.at=" + minute + "m"))
        .mapToDouble(result -> result.upkeep().crashes().get(0).walBytes())
        .max()
        .orElseThrow();
  }
}
