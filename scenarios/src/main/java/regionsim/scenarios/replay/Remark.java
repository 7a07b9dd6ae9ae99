package regionsim.scenarios.replay;

import java.nio.file.Path;
import regionsim.scenarios.tree.FilePosition;

/** Something about a file that bears on the result. */
public record Remark(FilePosition place, String text) {
  /** Without the file's folder, since a report repeats it. */
  @Override
  public String toString() {
    return new FilePosition(String.valueOf(Path.of(place.source()).getFileName()), place.line())
        + ": "
        + text;
  }
}
