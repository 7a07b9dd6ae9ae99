package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.result.Result;

/** Workloads that go to the rows of another, later. */
class FollowingTest {
  private static final String ORDERS =
      """
      duration: 3h
      tables:
        orders: {rowkey: '{time}_{id}'}
        other: {}
      fields:
        id: {sequence: 1}
      workloads:
        expire: {delete: orders, follows: checkout, after: 1h, share: 0.3}
        checkout: {put: orders, rate: 100/s, cells: {cf: {size: 200B}}}
      """;

  @Test
  void aFollowerSendsItsShareOfTheLeadersRequestsLater() {
    assertThat(offered(Runs.run(ORDERS), "delete")).isCloseTo(0.3 * 100 * 7200, within(1.0));
  }

  @Test
  void aFollowerKeepsTheShapeOfTheLeadersRate() {
    String shape = "workloads.checkout.bursts={every: 50m, for: 7m, factor: 9}";
    assertThat(offered(Runs.run(ORDERS, shape), "delete"))
        .isCloseTo(0.3 * 100 * (7200 + 3 * 8 * 420), within(1.0));
  }

  @Test
  void aFollowerStartsOnTheExistingRows() {
    Result result = Runs.run(ORDERS, "tables.orders.existing={size: 1GB}");
    assertThat(offered(result, "delete")).isCloseTo(0.3 * 100 * 10_800, within(100.0));
  }

  @Test
  void aFollowerCanBeFollowed() {
    Result result =
        Runs.run(
            ORDERS,
            "workloads.pay={increment: orders, follows: checkout, after: 30m, share: 0.5}",
            "workloads.expire.follows=pay");
    assertThat(offered(result, "delete")).isCloseTo(0.5 * 0.3 * 100 * 5400, within(1.0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          workloads.expire.follows=expire  | goes round in a circle
          workloads.expire.follows=chekout | did you mean
          workloads.expire.delete=other    | on table other, and has 0
          workloads.expire.rate=5/s        | which sets the pace
          workloads.expire.rowkey=x        | takes the rows of the other
          workloads.checkout.after=1h      | goes only with
          """)
  void whatCannotBeFollowedIsRefused(String change, String message) {
    assertThatThrownBy(() -> Runs.run(ORDERS, change)).hasMessageContaining(message);
  }

  private static double offered(Result result, String name) {
    return result.operations().stream()
        .filter(operation -> operation.name().equals(name))
        .findFirst()
        .orElseThrow()
        .requests()
        .offered();
  }
}
