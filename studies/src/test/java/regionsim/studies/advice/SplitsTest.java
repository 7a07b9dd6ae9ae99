package regionsim.studies.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static regionsim.studies.advice.Tables.put;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.keys.RowKey;
import regionsim.keys.SplitAlgorithm;
import regionsim.scenario.Write;
import regionsim.workload.RateCurve;

class SplitsTest {
  private static final int DRAWS = 40_000;

  /** Each region's share of real keys, drawn from a part of the run. */
  private static double[] count(Write write, List<RowKey> splits, double from, double to) {
    RateCurve curve = RateCurve.of(Tables.RATE, 0, Tables.DURATION);
    LongFunction<RowKey> keys =
        write.rowkey().keys(curve, Tables.START.toInstant().toEpochMilli(), Tables.DURATION, 7);
    SplittableRandom random = new SplittableRandom(3);
    double[] shares = new double[splits.size() + 1];
    for (int i = 0; i < DRAWS; i++) {
      RowKey key = keys.apply((long) curve.dueBefore(random.nextDouble(from, to)));
      shares[Math.abs(Collections.binarySearch(splits, key) + 1)] += 1.0 / DRAWS;
    }
    return shares;
  }

  private static double noise(double share) {
    return 4.5 * Math.sqrt(share * (1 - share) / DRAWS) + 1e-6;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{id|md5|take(8)}_{id}",
        "{user}",
        "u{user|pad(8)}_{time}",
        "{warm}_{time}",
        "{mixed|bytes(8)}",
        "{uuid}",
        "{id|reverse}",
        "{zone}_{user|md5raw}",
        "{rest|salt(24)}{time|bytes(8)}{user|bytes(4)}",
        "{random(12)}_{flake}",
        "{shop}{user|pad(6)}",
        "{user|hashcode|mod(120)}_{id}"
      })
  void realKeysFillProposedRegionsEvenlyEvenInTheLastMinutes(String rowkey) {
    KeyAdvice.Proposal proposal = Tables.proposal(12, put(rowkey));
    double[] counted =
        count(put(rowkey), proposal.splits(), Tables.DURATION - 120, Tables.DURATION);

    assertThat(proposal.splits()).hasSize(11).isSorted().doesNotHaveDuplicates();
    assertThat(proposal.shares().skew()).isLessThan(1.1);
    for (Shares.Region region : proposal.shares().regions()) {
      assertThat(counted[region.index()]).isCloseTo(region.share(), within(noise(region.share())));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{hot}",
        "{hot|md5}",
        "{id}",
        "{time|div(1000)|reverse}",
        "{time|div(600000)|md5}{user}",
        "{recent|reverse}",
        "{recent}"
      })
  void sharesOfSkewedAndMovingKeysMatchACount(String rowkey) {
    List<RowKey> splits = Stream.of("1", "13", "15", "2", "5", "8", "c").map(RowKey::utf8).toList();
    double[] counted = count(put(rowkey), splits, 0, Tables.DURATION);

    for (Shares.Region region : Tables.advice(rowkey, splits).shares().regions()) {
      assertThat(counted[region.index()]).isCloseTo(region.share(), within(noise(region.share())));
    }
  }

  @Test
  void eightHexDigitsOfMd5FillTenThousandRegionsEvenly() {
    assertThat(
            Tables.advice("{uuid|md5|take(8)}", SplitAlgorithm.HEX_STRING.split(10_000))
                .shares()
                .skew())
        .isLessThan(1.02);
  }

  @Test
  void theWorstWindowShowsWhatTheRunAveragesAway() {
    Shares shares = Tables.advice("{id}", List.of(RowKey.utf8("1900000"))).shares();

    assertThat(shares.skew()).isCloseTo(1, within(1e-6));
    assertThat(shares.movingHotSpot()).contains(new Shares.Window(0, 0, 1));
    assertThat(Tables.advice("{id|md5}", List.of(RowKey.utf8("8"))).shares().movingHotSpot())
        .isEmpty();
  }

  @Test
  void bucketsAreSplitAtTheirEdgesAndNeverWithin() {
    assertThat(Tables.proposal(10, put("{random(4)|pad(2)}_{time}")).splits())
        .map(RowKey::toString)
        .containsExactly("01", "02", "03");
    assertThat(Tables.proposal(10, put("{random(2)}{time|date(yyyyMMdd)}{uuid}")).splits())
        .map(RowKey::toString)
        .containsExactly("1");
  }

  @Test
  void aHotRowGetsARegionOfItsOwn() {
    Shares shares = Tables.proposal(16, put("{hot|md5}")).shares();

    // The hottest of 100,000 values at exponent 1.3 has 1 / 3.826 of the requests.
    assertThat(shares.hottest().share()).isBetween(0.261, 0.29);
    assertThat(shares.idle()).isEmpty();
    assertThat(shares.regions()).hasSize(16);
  }

  @Test
  void severalRowkeysShareRegionsByTheirWeight() {
    KeyAdvice.Proposal proposal =
        Tables.proposal(
            8,
            Tables.write(Write.Kind.PUT, "a{uuid}", 9, 0.25),
            Tables.write(Write.Kind.PUT, "b{user}", 9, 0.75));

    assertThat(proposal.shares().skew()).isLessThan(1.03);
    assertThat(proposal.splits().get(0).toString()).matches("a(8|7f).*");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{time}",
        "x{time|invert}{user}",
        "{time|date(yyyyMM)}{uuid}",
        "{time|div(600000)|md5}{uuid}",
        "row"
      })
  void noSplitsAreProposedWhereNoneCanHelp(String rowkey) {
    assertThat(Tables.proposal(8, put(rowkey)).splits()).isEmpty();
  }
}
