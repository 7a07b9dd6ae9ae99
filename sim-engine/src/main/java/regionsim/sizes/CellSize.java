package regionsim.sizes;

import regionsim.settings.Behaviour;
import regionsim.settings.FlushSettings;
import regionsim.settings.Settings;

/**
 * A cell's size as a {@code KeyValue} without tags, and on the heap as HBase's {@code Segment}
 * counts it. Lengths may be means, and so need not be whole.
 */
public final class CellSize {
  /** The JVM gives up compressed object pointers from this heap size. */
  private static final long WIDE_POINTERS_HEAP = 32L << 30;

  /** Lengths, timestamp and type of a KeyValue. */
  private static final int FIXED = 20;

  /** A cell outside an MSLAB chunk has an array of its own. */
  private static final int OWN_ARRAY = 16;

  private CellSize() {}

  /** What HBase calls data size: the serialized KeyValue. */
  public static double data(double row, int family, int qualifier, double value) {
    return FIXED + row + family + qualifier + value;
  }

  /** The heap size in a MemStore: the data, the cell object and the skip list's entry. */
  public static double heap(double data, long serverHeap, Settings settings) {
    if (settings.has(Behaviour.FIXED_OBJECT_LAYOUT)) {
      return aligned(data) + 128;
    }
    boolean inChunk =
        settings.get(FlushSettings.MSLAB)
            && data <= settings.get(FlushSettings.MSLAB_MAX_ALLOCATION);
    double size = serverHeap >= WIDE_POINTERS_HEAP ? aligned(data + 36) + 64 : aligned(data) + 72;
    return inChunk ? size : size + OWN_ARRAY;
  }

  /** The mean bytes that sequence ids in a range take in an HFile, as variable-length numbers. */
  public static double sequenceIds(double from, double to) {
    double bytes = 1;
    // One byte up to 127; beyond that a length and each significant byte.
    for (double longer = 128; longer < to; longer = longer == 128 ? 256 : longer * 256) {
      bytes += from >= longer ? 1 : (to - longer) / (to - from);
    }
    return bytes;
  }

  /** Rounds up to 8 bytes; a mean between two whole lengths gives the mean of theirs. */
  private static double aligned(double length) {
    double below = Math.floor(length);
    double low = 8 * Math.ceil(below / 8);
    return low + (length - below) * (8 * Math.ceil((below + 1) / 8) - low);
  }
}
