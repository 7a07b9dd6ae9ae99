package regionsim.casebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static regionsim.casebook.Case.read;

import java.util.List;
import org.junit.jupiter.api.Test;
import regionsim.result.FlushCause;
import regionsim.result.ReadWork.Access;
import regionsim.result.Result;
import regionsim.studies.objectives.Check;

class OrdersTest {
  private static final Case ORDERS = new Case("orders");
  private static final Result RISING = ORDERS.variant("rising-id");
  private static final Result HASHED = ORDERS.variant("user-time-id");

  @Test
  void at58PutsASecondNothingOverloadsAndEveryFlushIsPeriodic() {
    assertThat(RISING.summary().puts().done() / (3 * 86400)).isCloseTo(58, within(0.5));
    assertThat(RISING.spread().hottestServerAtATime()).isGreaterThan(0.99);
    for (Result design : List.of(RISING, HASHED)) {
      assertThat(Check.allMet(design)).isTrue();
      assertThat(design.spikes().countByCause()).isEmpty();
      assertThat(Case.flushes(design, FlushCause.PERIODIC))
          .isPositive()
          .isEqualTo(design.summary().flushes().count());
    }
  }

  @Test
  void eachRowkeyServesTwoOfTheThreeQueries() {
    assertThat(List.of(read(RISING, "by-id"), read(HASHED, "index"), read(HASHED, "by-id")))
        .allMatch(get -> get.access() == Access.GET && get.fanOut() == 1);

    assertThat(read(RISING, "by-user").rowsScanned()).isGreaterThan(400e6);
    assertThat(read(HASHED, "by-user").access()).isEqualTo(Access.RANGE_SCAN);
    assertThat(read(HASHED, "by-user").rowsScanned()).isLessThan(100);

    assertThat(read(HASHED, "by-day").rowsScanned())
        .isGreaterThan(5 * read(RISING, "by-day").rowsScanned());
  }

  /** 40,000 orders a second are too many for one server's handlers, and not for five. */
  @Test
  void onlyTheHashedDesignTakes700TimesThePuts() {
    String[] putsAlone = {
      "load=700",
      "duration=1d",
      "workloads.by-id=null",
      "workloads.by-user=null",
      "workloads.by-day=null"
    };

    assertThat(Check.allMet(ORDERS.variant("rising-id", putsAlone))).isFalse();
    assertThat(Check.allMet(ORDERS.variant("user-time-id", putsAlone))).isTrue();
  }

  /** Each night rewrites 90 days of orders for one day's new ones. */
  @Test
  void nightlyMajorsRewriteEachOrderAbout90Times() {
    assertThat(HASHED.summary().writeAmplification()).isBetween(80.0, 100.0);
    assertThat(RISING.summary().writeAmplification()).isLessThan(20);
  }
}
