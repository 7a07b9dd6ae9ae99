package regionsim.scenarios.tree;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Reads a user's file: whole, up to a limit of size, or as a stream. */
public final class InputFile {
  /** The limit for a file that is written by hand. */
  private static final int MAX_MEGABYTES = 4;

  private static final int LONGEST_MARK = 4;
  private static final int SECONDS_FOR_A_WRITER = 5;

  private InputFile() {}

  /** Takes what it needs from a file's text. */
  public interface TextReader<T> {
    T read(Reader text) throws IOException;
  }

  private interface ByteReader<T> {
    T read(InputStream bytes) throws IOException;
  }

  /** The whole text, as UTF-8 or in the encoding that its byte-order mark names. */
  public static String text(Path file, int maxMegabytes) {
    return open(
        file,
        in -> {
          StringWriter text = new StringWriter();
          new YamlUnicodeReader(new ByteArrayInputStream(all(file, in, maxMegabytes)))
              .transferTo(text);
          return text.toString();
        });
  }

  /**
   * Streams the text of a file of any length, which may be packed with gzip. Pipes are refused, as
   * callers read the file more than once.
   */
  public static <T> T stream(Path file, TextReader<T> reader) {
    refusePipe(file);
    return open(
        file,
        in -> {
          try (Reader text = new YamlUnicodeReader(BoundedGzipStream.of(in))) {
            return reader.read(text);
          }
        });
  }

  /** The whole text of a file that may be packed with gzip. */
  public static String unpackedText(Path file, int maxMegabytes) {
    return stream(
        file,
        text -> {
          StringBuilder all = new StringBuilder();
          char[] buffer = new char[1 << 16];
          for (int read = text.read(buffer); read >= 0; read = text.read(buffer)) {
            all.append(buffer, 0, read);
            checkSize(file, all.length(), maxMegabytes);
          }
          return all.toString();
        });
  }

  /** Opens a log. It may quote any bytes, so those that are not text are replaced, not refused. */
  public static Reader openLeniently(Path file) throws IOException {
    InputStream in = Files.newInputStream(file);
    try {
      PushbackInputStream bytes = new PushbackInputStream(BoundedGzipStream.of(in), LONGEST_MARK);
      byte[] start = bytes.readNBytes(LONGEST_MARK);
      bytes.unread(start);
      // This reader knows the byte-order marks, but can only decode strictly.
      YamlUnicodeReader marks = new YamlUnicodeReader(new ByteArrayInputStream(start));
      marks.read(new char[0]);
      return new InputStreamReader(bytes, marks.getEncoding());
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  /** The bytes of a small file. Pipes are refused, as Hadoop reads the file again. */
  public static byte[] read(Path file) {
    refusePipe(file);
    return open(file, in -> all(file, in, MAX_MEGABYTES));
  }

  private static boolean isPipe(Path file) {
    return Files.exists(file) && !Files.isDirectory(file) && !Files.isRegularFile(file);
  }

  private static void refusePipe(Path file) {
    if (isPipe(file)) {
      throw new BadInputException(file, "is a pipe or a device; save it as a file");
    }
  }

  /** Opening a named pipe blocks until something writes to it, and cannot be interrupted. */
  private static InputStream awaitWriter(Path pipe) throws IOException {
    FutureTask<InputStream> opening = new FutureTask<>(() -> Files.newInputStream(pipe));
    Thread opener = new Thread(opening, "pipe");
    opener.setDaemon(true);
    opener.start();
    try {
      return opening.get(SECONDS_FOR_A_WRITER, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      throw new BadInputException(
          pipe, "is a pipe that got no writer within the limit of " + SECONDS_FOR_A_WRITER + "s");
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
  }

  private static byte[] all(Path file, InputStream in, int maxMegabytes) throws IOException {
    byte[] bytes = in.readNBytes((maxMegabytes << 20) + 1);
    checkSize(file, bytes.length, maxMegabytes);
    return bytes;
  }

  public static void checkSize(Path file, long bytes, int maxMegabytes) {
    if (bytes > (long) maxMegabytes << 20) {
      throw new BadInputException(file, "is larger than the limit of " + maxMegabytes + "MB");
    }
  }

  private static <T> T open(Path file, ByteReader<T> reader) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file, "is a folder, not a file");
    }
    try (InputStream in = isPipe(file) ? awaitWriter(file) : Files.newInputStream(file)) {
      try {
        return reader.read(in);
      } catch (UncheckedIOException e) {
        throw e.getCause();
      }
    } catch (NoSuchFileException e) {
      throw new BadInputException(file, "no such file");
    } catch (AccessDeniedException e) {
      throw new BadInputException(file, "permission denied");
    } catch (CharacterCodingException e) {
      throw new BadInputException(file, "is not UTF-8 text; save it as UTF-8");
    } catch (EOFException e) {
      throw new BadInputException(file, "is cut short; copy or pack it again");
    } catch (IOException e) {
      throw new BadInputException(file, "cannot be read: " + e.getMessage());
    }
  }
}
