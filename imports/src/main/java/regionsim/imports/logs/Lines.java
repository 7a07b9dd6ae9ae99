package regionsim.imports.logs;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import regionsim.scenarios.tree.Unpacked;

/** A file's lines. Unlike BufferedReader's, they are bounded: the rest of a long one is skipped. */
final class Lines implements Closeable {
  private static final int LONGEST = 1 << 20;
  private static final int BUFFER = 1 << 15;

  private final Reader reader;
  private final char[] buffer = new char[BUFFER];
  private String chunk = "";
  private int at;
  private int number;
  private boolean endedInReturn;

  Lines(Path file) throws IOException {
    InputStream in = Files.newInputStream(file);
    try {
      // A log may quote any bytes, so those that are not UTF-8 are replaced and not refused.
      reader = new InputStreamReader(Unpacked.of(in), StandardCharsets.UTF_8);
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  /** Of the latest line, from 1. */
  int number() {
    return number;
  }

  @Nullable String next() throws IOException {
    String line = null;
    while (hasMore()) {
      int feed = chunk.indexOf('\n', at);
      int end = feed < 0 ? chunk.length() : feed;
      if (line == null) {
        line = chunk.substring(at, end);
      } else if (line.length() < LONGEST) {
        line = line.concat(chunk.substring(at, end));
      }
      at = end + 1;
      if (feed >= 0) {
        break;
      }
    }
    if (line == null) {
      return null;
    }
    number++;
    return (line.startsWith("\uFEFF") ? line.substring(1) : line).strip();
  }

  private boolean hasMore() throws IOException {
    while (at >= chunk.length()) {
      if (!fill()) {
        return false;
      }
    }
    return true;
  }

  private boolean fill() throws IOException {
    int length = reader.read(buffer);
    String read = new String(buffer, 0, Math.max(0, length));
    chunk = read.indexOf('\r') < 0 ? read : read.replace("\r\n", "\n").replace('\r', '\n');
    at = endedInReturn && read.startsWith("\n") ? 1 : 0;
    endedInReturn = read.endsWith("\r");
    return length > 0;
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
