package regionsim.scenarios.tree;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** The contents of a gzip file, unless it is a bomb: a small file that would take hours to read. */
public final class BoundedGzipStream extends GZIPInputStream {
  /** Logs and traces shrink by tens of times. One byte over and over shrinks by a thousand. */
  private static final int MAX_RATIO = 300;

  private static final long ALWAYS_READ = 16L << 20;
  private static final int BUFFER = 1 << 16;

  /** The file unpacks to more than the limit. Callers must not mistake this for damage. */
  public static final class BombException extends IOException {
    private static final long serialVersionUID = 1;

    private BombException() {
      super(
          "it unpacks to more than the limit of "
              + MAX_RATIO
              + " times its size; if that is right, unpack it first");
    }
  }

  private long packed;
  private long unpacked;

  private BoundedGzipStream(InputStream in) throws IOException {
    super(in, BUFFER);
  }

  /** Unpacks a stream that starts as gzip does, and passes any other through. */
  public static InputStream of(InputStream in) throws IOException {
    InputStream bytes = new BufferedInputStream(in, BUFFER);
    bytes.mark(2);
    boolean isPacked = (bytes.read() | (bytes.read() << Byte.SIZE)) == GZIP_MAGIC;
    bytes.reset();
    return isPacked ? new BoundedGzipStream(bytes) : bytes;
  }

  @Override
  protected void fill() throws IOException {
    super.fill();
    packed += len;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int count = super.read(into, offset, length);
    unpacked += Math.max(0, count);
    if (unpacked > ALWAYS_READ && unpacked > MAX_RATIO * packed) {
      throw new BombException();
    }
    return count;
  }
}
