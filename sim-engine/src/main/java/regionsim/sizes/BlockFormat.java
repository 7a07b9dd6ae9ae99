package regionsim.sizes;

import regionsim.scenario.BlockSpec;

/**
 * What a family's encoding and codec make of its cells. Raw bytes are those of a block that has
 * neither, so both ratios are 1 and both times 0 for such a family.
 *
 * @param encodedRatio bytes of a block in the block cache for each raw byte
 * @param diskRatio bytes on disk for each raw byte
 */
public record BlockFormat(BlockSpec spec, double encodedRatio, double diskRatio) {
  public static final BlockFormat PLAIN = new BlockFormat(BlockSpec.PLAIN, 1, 1);

  /** The processor time to encode and compress, beyond that of writing plain blocks. */
  public double writeSeconds(double rawBytes) {
    return rawBytes
        * (BlockCost.of(spec.encoding()).write()
            + encodedRatio * BlockCost.of(spec.codec()).write());
  }

  /** The processor time to decompress and decode, beyond that of reading plain blocks. */
  public double readSeconds(double rawBytes) {
    return decompressSeconds(rawBytes) + decodeSeconds(rawBytes);
  }

  /** The part of a read that a block from the block cache is spared. */
  public double decompressSeconds(double rawBytes) {
    return rawBytes * encodedRatio * BlockCost.of(spec.codec()).read();
  }

  /** The part of a read that is paid for a cached block too, since blocks are cached encoded. */
  public double decodeSeconds(double rawBytes) {
    return rawBytes * BlockCost.of(spec.encoding()).read();
  }
}
