package regionsim.imports;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import regionsim.imports.logs.RegionServerLogs;
import regionsim.scenarios.tree.BadInputException;

/** Input that is small to write, and would take hours or the whole heap to read. */
class ImportLimitsTest extends ImportTestBase {
  @Test
  void anImportOfEndlessLines() {
    assertRefused("\n".repeat(1_000_001), "more lines than the limit of 1000000");
  }

  @Test
  void aGzipBombAsALog() throws IOException {
    Path log = folder.resolve("log.gz");
    String head = "2027-01-02 07:18:42,638 INFO [RS:0;rs1:16020] regionserver.HRegion: hello\n";
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(log))) {
      out.write((head + (" ".repeat(1000) + "\n").repeat(20_000)).getBytes(StandardCharsets.UTF_8));
    }

    assertThatThrownBy(() -> RegionServerLogs.read(List.of(log), null, null))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("limit of 300 times its size");
  }
}
