package regionsim.sizes;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.scenario.BlockSpec.Encoding;

/** Writes the bytes of one data block as HBase's DataBlockEncoders do, for cells without tags. */
public final class BlockEncoder {
  private static final int TIMESTAMP = Long.BYTES;
  private static final int TIMESTAMP_AND_TYPE = TIMESTAMP + 1;

  private final Encoding encoding;
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final List<Integer> rowOffsets = new ArrayList<>();
  private @Nullable Cell previous;
  private int cells;
  private int rawBytes;

  /** A KeyValue. */
  public static final class Cell {
    /** The row's length and bytes, the family's, the qualifier, the timestamp and the type. */
    private final byte[] key;

    private final int rowEnd;
    private final int familyEnd;
    private final int qualifierEnd;
    private final long timestamp;
    private final byte[] value;
    private final long sequenceId;

    /** A cell of the type Put. A delete marker differs only in the value of that byte. */
    public Cell(
        byte[] row,
        byte[] family,
        byte[] qualifier,
        long timestamp,
        byte[] value,
        long sequenceId) {
      rowEnd = Short.BYTES + row.length;
      familyEnd = rowEnd + 1 + family.length;
      qualifierEnd = familyEnd + qualifier.length;
      ByteBuffer bytes = ByteBuffer.allocate(qualifierEnd + TIMESTAMP_AND_TYPE);
      bytes.putShort((short) row.length).put(row).put((byte) family.length).put(family);
      key = bytes.put(qualifier).putLong(timestamp).put((byte) 4).array();
      this.timestamp = timestamp;
      this.value = value;
      this.sequenceId = sequenceId;
    }

    /** The bytes of its key, short of the timestamp, that another cell's key begins with too. */
    private int sharedWith(Cell other) {
      int differs = Arrays.mismatch(key, 0, qualifierEnd, other.key, 0, other.qualifierEnd);
      return differs < 0 ? qualifierEnd : differs;
    }

    private int timestampSharedWith(Cell other) {
      return Long.numberOfLeadingZeros(timestamp ^ other.timestamp) / Byte.SIZE;
    }
  }

  public BlockEncoder(Encoding encoding) {
    this.encoding = encoding;
  }

  public int cells() {
    return cells;
  }

  /** The size that its cells would have without an encoding. */
  public int rawBytes() {
    return rawBytes;
  }

  /** The encoded size that HBase holds against the block size. */
  public int encodedBytes() {
    return out.size() + Integer.BYTES * rowOffsets.size();
  }

  public void add(Cell cell) {
    switch (encoding) {
      case NONE -> plain(cell);
      case ROW_INDEX_V1 -> {
        if (previous == null || cell.sharedWith(previous) < cell.rowEnd) {
          rowOffsets.add(out.size());
        }
        plain(cell);
      }
      case PREFIX -> prefix(cell);
      case DIFF -> diff(cell);
      case FAST_DIFF -> fastDiff(cell);
    }
    int before = out.size();
    sequenceId(cell.sequenceId);
    rawBytes += 2 * Integer.BYTES + cell.key.length + cell.value.length + out.size() - before;
    cells++;
    previous = cell;
  }

  /** The block without its header: what the codec is given, and the block cache holds. */
  public byte[] finish() {
    ByteBuffer block = ByteBuffer.allocate(encodedBytes() + Short.BYTES + 2 * Integer.BYTES);
    switch (encoding) {
      case NONE -> block.put(out.toByteArray());
      case ROW_INDEX_V1 -> {
        block.putShort((short) 7).put(out.toByteArray()).putInt(rowOffsets.size());
        rowOffsets.forEach(block::putInt);
        block.putInt(out.size());
      }
      // Their ids are 2, 3 and 4.
      case PREFIX, DIFF, FAST_DIFF ->
          block.putShort((short) (encoding.ordinal() + 1)).putInt(rawBytes).put(out.toByteArray());
    }
    return Arrays.copyOf(block.array(), block.position());
  }

  private void plain(Cell cell) {
    bigEndian(cell.key.length, Integer.BYTES);
    bigEndian(cell.value.length, Integer.BYTES);
    out.writeBytes(cell.key);
    out.writeBytes(cell.value);
  }

  private void prefix(Cell cell) {
    int shared = previous == null ? 0 : cell.sharedWith(previous);
    if (previous != null && shared == Math.max(cell.qualifierEnd, previous.qualifierEnd)) {
      int ofTimestamp = cell.timestampSharedWith(previous);
      shared += ofTimestamp < TIMESTAMP ? ofTimestamp : TIMESTAMP_AND_TYPE;
    }
    varInt(cell.key.length - shared);
    varInt(cell.value.length);
    varInt(shared);
    key(cell, shared, cell.key.length);
    out.writeBytes(cell.value);
  }

  private void diff(Cell cell) {
    long written = cell.timestamp;
    int flags = 0;
    if (previous == null) {
      key(cell, cell.rowEnd, cell.familyEnd);
    } else {
      flags = sameLengthsAndType(cell, previous);
      long difference = previous.timestamp - cell.timestamp;
      if (width(difference) < width(written)) {
        written = difference;
        flags |= 1 << 3;
      }
    }
    out.write(flags | (width(written) - 1) << 4 | (written < 0 ? 1 << 7 : 0));
    lengthsAndNewBytes(cell);
    bigEndian(
        Long.reverseBytes(Math.abs(written)) >>> (Byte.SIZE * (TIMESTAMP - width(written))),
        width(written));
    if (previous == null) {
      key(cell, cell.key.length - 1, cell.key.length);
    }
    out.writeBytes(cell.value);
  }

  private void fastDiff(Cell cell) {
    if (previous == null) {
      out.write(0);
      prefix(cell);
      return;
    }
    int ofTimestamp = Math.min(TIMESTAMP - 1, cell.timestampSharedWith(previous));
    boolean sameValue = Arrays.equals(cell.value, previous.value);
    out.write(ofTimestamp | sameLengthsAndType(cell, previous) << 3 | (sameValue ? 1 << 6 : 0));
    lengthsAndNewBytes(cell);
    bigEndian(cell.timestamp, TIMESTAMP - ofTimestamp);
    if (!sameValue) {
      out.writeBytes(cell.value);
    }
  }

  private static int sameLengthsAndType(Cell cell, Cell before) {
    return (cell.key.length == before.key.length ? 1 : 0)
        | (cell.value.length == before.value.length ? 1 << 1 : 0)
        | 1 << 2;
  }

  /** The lengths that have changed, and the row and qualifier from their first new byte on. */
  private void lengthsAndNewBytes(Cell cell) {
    if (previous == null || cell.key.length != previous.key.length) {
      varInt(cell.key.length);
    }
    if (previous == null || cell.value.length != previous.value.length) {
      varInt(cell.value.length);
    }
    int shared = previous == null ? 0 : cell.sharedWith(previous);
    varInt(shared);
    key(cell, Math.min(shared, cell.rowEnd), cell.rowEnd);
    key(cell, Math.max(shared, cell.familyEnd), cell.qualifierEnd);
  }

  private void key(Cell cell, int from, int to) {
    out.write(cell.key, from, to - from);
  }

  /** Hadoop's vlong: a small number is its own byte, and any other follows its width. */
  private void sequenceId(long id) {
    if (id > Byte.MAX_VALUE) {
      out.write(-112 - width(id));
    }
    bigEndian(id, width(id));
  }

  private void varInt(int number) {
    int rest = number;
    for (; rest >= 0x80; rest >>>= 7) {
      out.write(rest | 0x80);
    }
    out.write(rest);
  }

  private void bigEndian(long number, int bytes) {
    for (int i = bytes - 1; i >= 0; i--) {
      out.write((int) (number >>> (Byte.SIZE * i)));
    }
  }

  /** The bytes that a number's magnitude takes, at least one. */
  private static int width(long number) {
    return Math.max(1, Long.BYTES - Long.numberOfLeadingZeros(Math.abs(number)) / Byte.SIZE);
  }
}
