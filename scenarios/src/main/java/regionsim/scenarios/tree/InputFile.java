package regionsim.scenarios.tree;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Reads a user's file whole, up to a limit of size. */
public final class InputFile {
  /** The limit for a file that is written by hand. */
  static final int MAX_MEGABYTES = 4;

  private InputFile() {}

  /** UTF-8, or what its byte-order mark says. */
  public static String text(Path file, int maxMegabytes) {
    StringWriter text = new StringWriter();
    try (Reader reader =
        new YamlUnicodeReader(new ByteArrayInputStream(read(file, maxMegabytes)))) {
      reader.transferTo(text);
    } catch (CharacterCodingException e) {
      throw new BadInputException(
          new Place(file.toString(), 0), "is not UTF-8 text; save it as UTF-8");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  public static byte[] read(Path file) {
    return read(file, MAX_MEGABYTES);
  }

  private static byte[] read(Path file, int maxMegabytes) {
    int limit = maxMegabytes << 20;
    Place place = new Place(file.toString(), 0);
    if (Files.isDirectory(file)) {
      throw new BadInputException(place, "is a folder, not a file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(limit + 1);
      if (bytes.length > limit) {
        throw new BadInputException(place, "is larger than the limit of " + maxMegabytes + "MB");
      }
      return bytes;
    } catch (NoSuchFileException e) {
      throw new BadInputException(place, "no such file");
    } catch (AccessDeniedException e) {
      throw new BadInputException(place, "permission denied");
    } catch (IOException e) {
      throw new BadInputException(place, "cannot be read: " + e.getMessage());
    }
  }
}
