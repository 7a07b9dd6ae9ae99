package regionsim.sizes;

import regionsim.scenario.BlockSpec;

/**
 * What a family's encoding and codec make of its cells. Raw bytes are those of a block that has
 * neither, so both ratios are 1 and both times 0 for such a family.
 *
 * @param encodedRatio bytes of a block in the block cache for each raw byte
 * @param diskRatio bytes on disk for each raw byte
 * @param cellsPerByte cells for each raw byte; 0 where there is no encoding to spend time on them
 */
public record BlockFormat(
    BlockSpec spec, double encodedRatio, double diskRatio, double cellsPerByte) {
  public static final BlockFormat PLAIN = new BlockFormat(BlockSpec.PLAIN, 1, 1, 0);

  /** The processor time to encode and compress, beyond that of writing plain blocks. */
  public double writeSeconds(double rawBytes) {
    return rawBytes
        * (cellsPerByte * BlockCost.perCell(spec.encoding()).write()
            + encodedRatio * codecCost().write());
  }

  /** The processor time to decompress and decode, beyond that of reading plain blocks. */
  public double readSeconds(double rawBytes) {
    return decompressSeconds(rawBytes) + decodeSeconds(rawBytes);
  }

  /** The part of a read that a block from the block cache is spared. */
  public double decompressSeconds(double rawBytes) {
    return rawBytes * encodedRatio * codecCost().read();
  }

  /** The part of a read that is paid for a cached block too, since blocks are cached encoded. */
  public double decodeSeconds(double rawBytes) {
    return rawBytes * cellsPerByte * BlockCost.perCell(spec.encoding()).read();
  }

  private BlockCost codecCost() {
    return BlockCost.perByte(spec.codec(), diskRatio / encodedRatio);
  }

  /** Adds up the cells of a file's writers. A ratio that the user gave wins over their samples. */
  public static final class Mix {
    private final BlockSpec spec;
    private double cells;
    private double raw;
    private double encoded;
    private double compressed;

    public Mix(BlockSpec spec) {
      this.spec = spec;
    }

    public Mix add(double count, double rawCell, BlockSample.Savings savings) {
      // The sample's cells may have been larger than the mean.
      double encodedCell = Math.max(1, rawCell - savings.savedPerCell());
      cells += count;
      raw += count * rawCell;
      encoded += count * encodedCell;
      compressed += count * encodedCell * savings.codecRatio();
      return this;
    }

    public BlockFormat format() {
      double encodedRatio = raw > 0 ? encoded / raw : 1;
      double codecRatio = spec.codecRatio().orElse(raw > 0 ? compressed / encoded : 1);
      return new BlockFormat(
          spec,
          encodedRatio,
          spec.ratio().orElse(encodedRatio * codecRatio),
          raw > 0 ? cells / raw : 0);
    }
  }
}
