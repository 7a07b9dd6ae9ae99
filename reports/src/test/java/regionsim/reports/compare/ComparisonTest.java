package regionsim.reports.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import regionsim.reports.Results;
import regionsim.studies.compare.CategoryRow;
import regionsim.studies.compare.Decision.Kind;
import regionsim.studies.compare.Design;
import regionsim.studies.compare.DesignComparison;
import regionsim.studies.compare.Tradeoff;

class ComparisonTest {
  private final Results a = new Results();
  private final Results b = new Results();
  private final Results c = new Results();

  @Test
  void everyOperationCountsTheSameAndTheWinnerHasAPrice() {
    // Geometric means: a is sqrt(4 * 100) = 20 ms, b is sqrt(8 * 8) = 8 ms.
    a.read("recent", 0.1, 0);
    b.read("recent", 0.008, 0).p99 = 0.008;
    b.hottest = 1;
    DesignComparison comparison = compare(a, b);

    assertThat(new ComparisonText(comparison).headline()).isEqualTo("b wins");
    assertThat(new ComparisonText(comparison).reason()).contains("8 ms, against 20 ms for a");
    assertThat(price(comparison))
        .containsExactly(
            "put p99: 8 ms, against 4 ms for a",
            "busiest server at a time: 100%, against 40% for a");
  }

  @Test
  void aDesignThatFailsCannotWinAndItsFiguresAreNoStandard() {
    a.failed = 100;
    a.p99 = 0.001;
    a.indexBytes = 0;
    a.read("recent", 0.002, 0);
    b.read("recent", 0.5, 0);
    DesignComparison comparison = compare(a, b);

    assertThat(new ComparisonText(comparison).headline()).isEqualTo("b wins");
    assertThat(new ComparisonText(comparison).reason()).contains("alone", "a (puts failed)");
    assertThat(price(comparison)).containsExactly("recent p99: 500 ms, against 2 ms for a");
  }

  @Test
  void failingReadsRuleADesignOut() {
    a.read("recent", 0.002, 5);
    b.read("recent", 0.5, 0);

    assertThat(new ComparisonText(compare(a, b)).reason()).contains("a (reads failed)");
  }

  @Test
  void aSmallDifferenceIsATie() {
    b.p99 = 0.0043;
    c.p99 = 0.005;
    DesignComparison comparison = compare(a, b, c);

    assertThat(new ComparisonText(comparison).headline()).isEqualTo("a and b tie");
    assertThat(price(comparison)).isEmpty();
  }

  @Test
  void skewDecidesWhereLatencyDoesNot() {
    a.hottest = 1;
    b.p99 = 0.0043;
    DesignComparison comparison = compare(a, b);

    assertThat(new ComparisonText(comparison).headline()).isEqualTo("b wins");
    assertThat(new ComparisonText(comparison).reason())
        .contains("level on p99", "40%, against 100% for a");
  }

  @Test
  void whenAllFailNoneWins() {
    a.failed = 30_000;
    b.waiting = 6000;
    DesignComparison comparison = compare(a, b);

    assertThat(comparison.decision().kind()).isEqualTo(Kind.NONE_COPES);
    assertThat(comparison.decision().winners()).isEmpty();
    assertThat(new ComparisonText(comparison).reason())
        .contains("a (puts failed) and b (fell behind)", "Closest: b, with 10%");
  }

  @Test
  void anOperationThatOneLacksIsShownButDecidesNothing() {
    a.read("recent", 0.9, 0);
    b.rate = 2000;
    DesignComparison comparison = compare(a, b);

    assertThat(comparison.decision().kind()).isEqualTo(Kind.TIE);
    CategoryRow paths = comparison.sections().get(2).kinds().orElseThrow();
    assertThat(List.of(paths.text(0), paths.text(1))).containsExactly("range scan", "-");
    assertThat(String.join(" ", new ComparisonText(comparison).caveats()))
        .contains("different loads of put, from 60,000 to 120,000", "requests of recent");
  }

  @Test
  void withNothingInCommonThereIsNoWinner() {
    a.rate = 0;

    assertThat(compare(a, b).decision().kind()).isEqualTo(Kind.NOT_COMPARABLE);
  }

  private static List<String> price(DesignComparison comparison) {
    return Tradeoff.of(comparison).get(0).items().stream().map(ComparisonText::item).toList();
  }

  private static DesignComparison compare(Results... all) {
    return DesignComparison.of(
        "test",
        IntStream.range(0, all.length)
            .mapToObj(i -> new Design(Character.toString('a' + i), all[i].build()))
            .toList());
  }
}
