package regionsim.sizes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.scenario.BlockSpec;
import regionsim.scenario.FamilySpec;
import regionsim.settings.Settings;

/** The expected figures were measured on HBase 2.6.4's own MemStore and HFile writer. */
class SizesTest {
  @ParameterizedTest
  @CsvSource({"46, 16, 120", "138, 16, 216", "1038, 16, 1112", "138, 32, 240"})
  void heapSize(double data, long heapGb, double heap) {
    assertThat(CellSize.heap(data, heapGb << 30, Settings.DEFAULTS)).isEqualTo(heap);
  }

  @ParameterizedTest
  @CsvSource({"16, 138, 28707797", "200, 322, 65561230"})
  void fileLength(double row, double cell, long length) {
    FamilySpec family =
        new FamilySpec(
            "f",
            1,
            Double.POSITIVE_INFINITY,
            FamilySpec.BloomType.ROW,
            65_536,
            BlockSpec.PLAIN,
            Settings.DEFAULTS);
    CellCount count = new CellCount(200_000, 200_000 * cell, 200_000, 200_000, 200_000 * row);
    // A sequence id from 65,536 to 16 million takes 4 bytes.
    assertThat(new HFileFormat(family).length(count, 4, BlockFormat.PLAIN))
        .isCloseTo(length, withinPercentage(0.1));
  }
}
