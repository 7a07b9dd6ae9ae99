package regionsim.scenarios.tree;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a file that a user wrote by hand, and so is small. */
public final class InputFile {
  static final int MAX_BYTES = 4 << 20;

  private InputFile() {}

  public static byte[] read(Path file) {
    Place place = new Place(file.toString(), 0);
    if (Files.isDirectory(file)) {
      throw new BadInputException(place, "is a folder, not a file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new BadInputException(place, "is larger than the limit of 4MB");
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
