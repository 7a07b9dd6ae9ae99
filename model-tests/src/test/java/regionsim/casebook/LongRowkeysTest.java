package regionsim.casebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import regionsim.result.Result;
import regionsim.studies.objectives.Check;

class LongRowkeysTest {
  private static final Case KEYS = new Case("long-rowkeys");
  private static final Result LONG = KEYS.variant("200-bytes");
  private static final Result SHORT = KEYS.variant("50-bytes");

  /** In a file a cell has 20 + key + 2 + 2 + 20 bytes, and up to 5 of sequence id. */
  @Test
  void diskGrowsWithTheCell() {
    assertThat(LONG.summary().storeBytes() / SHORT.summary().storeBytes())
        .isCloseTo(249.0 / 99, withinPercentage(5));
    assertThat(Check.allMet(LONG)).isFalse();
    assertThat(Check.allMet(SHORT)).isTrue();
  }

  @Test
  void indexesGrowWithBlocksAndKeysAndBloomFiltersWithNeither() {
    double longIndex = index("200-bytes");
    double shortIndex = index("50-bytes");

    assertThat(longIndex).isGreaterThan(5 * shortIndex);
    assertThat(LONG.spread().indexAndBloomBytes() - longIndex)
        .isCloseTo(SHORT.spread().indexAndBloomBytes() - shortIndex, withinPercentage(15));
  }

  private static double index(String variant) {
    return KEYS.variant(variant, "tables.visits.families={cf: {bloomfilter: NONE}}")
        .spread()
        .indexAndBloomBytes();
  }
}
