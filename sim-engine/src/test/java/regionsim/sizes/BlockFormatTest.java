package regionsim.sizes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import regionsim.scenario.BlockSpec;
import regionsim.scenario.BlockSpec.Codec;
import regionsim.scenario.BlockSpec.Encoding;

class BlockFormatTest {
  /** Cells of 100 raw bytes. */
  private static BlockFormat format(Encoding encoding, Codec codec, double saved, double ratio) {
    return new BlockFormat.Mix(new BlockSpec(encoding, codec, ""))
        .add(1, 100, new BlockSample.Savings(saved, ratio))
        .format();
  }

  @Test
  void plainBlocksCostNothingMore() {
    assertThat(BlockFormat.PLAIN.writeSeconds(1e9) + BlockFormat.PLAIN.readSeconds(1e9)).isZero();
  }

  @Test
  void aCodecWorksOnTheEncodedBytesAndAnEncoderOnTheCells() {
    BlockFormat compressed = format(Encoding.NONE, Codec.GZ, 0, 0.4);
    BlockFormat encoded = format(Encoding.DIFF, Codec.NONE, 50, 1);
    BlockFormat both = format(Encoding.DIFF, Codec.GZ, 50, 0.4);

    assertThat(both.encodedRatio()).isEqualTo(0.5);
    assertThat(both.diskRatio()).isEqualTo(0.2);
    assertThat(both.writeSeconds(1e9))
        .isCloseTo(
            compressed.writeSeconds(5e8) + encoded.writeSeconds(1e9), withinPercentage(1e-6));
    assertThat(both.readSeconds(1e9))
        .isCloseTo(compressed.readSeconds(5e8) + encoded.readSeconds(1e9), withinPercentage(1e-6));
  }

  @Test
  void aFilesWritersCountByTheirBytes() {
    BlockFormat format =
        new BlockFormat.Mix(new BlockSpec(Encoding.PREFIX, Codec.LZ4, ""))
            .add(10, 50, new BlockSample.Savings(25, 1))
            .add(1, 500, new BlockSample.Savings(0, 0.5))
            .format();

    assertThat(format.encodedRatio()).isEqualTo(0.75);
    assertThat(format.diskRatio()).isEqualTo(0.5);
  }
}
