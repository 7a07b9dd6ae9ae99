package regionsim.scenarios.tree;

import java.io.FilterReader;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Reader;

/** Reads lines in bounded memory, by skipping most of a line beyond {@link #LONGEST} characters. */
public final class LineReader extends LineNumberReader {
  public static final int LONGEST = 1 << 20;

  public LineReader(Reader text) {
    super(new Truncating(text), 1 << 15);
  }

  private static final class Truncating extends FilterReader {
    private long lineLength;

    Truncating(Reader text) {
      super(text);
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
      while (true) {
        int count = super.read(into, offset, length);
        int tail = 0;
        while (tail < count && "\r\n".indexOf(into[offset + count - 1 - tail]) < 0) {
          tail++;
        }
        if (count <= 0 || tail < count || lineLength < LONGEST) {
          lineLength = tail < count ? tail : lineLength + tail;
          return count;
        }
      }
    }
  }
}
