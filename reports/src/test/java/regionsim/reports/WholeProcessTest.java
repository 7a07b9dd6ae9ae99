package regionsim.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import regionsim.studies.runs.SeedResults;

/** What only a JVM of its own can show: a signal, and a machine without fonts. */
@EnabledOnOs(OS.LINUX)
class WholeProcessTest {
  @TempDir Path root;

  /** Streams an event, says so, and writes a result once its standard input ends. */
  static final class Run {
    public static void main(String[] args) throws IOException {
      ResultFolder.warmUp();
      try (ResultFolder folder = ResultFolder.open(Path.of(args[0]))) {
        folder.eventOverflow().accept(List.of(Results.flush(1, "a")));
        System.out.println("running");
        System.in.read();
        folder
            .write(SeedResults.of(new Results().build()), Results.PROVENANCE, List.of())
            .forEach(System.out::println);
      }
    }
  }

  @Test
  void aSignalLeavesNothingBehind() throws Exception {
    Process run = java().start();
    assertThat(run.inputReader().readLine()).isEqualTo("running");
    assertThat(root.resolve("out")).isNotEmptyDirectory();
    run.toHandle().destroy();
    run.waitFor();
    assertThat(root.resolve("out")).doesNotExist();
  }

  @Test
  void withoutFontsAllButTheChartsIsWritten() throws Exception {
    ProcessBuilder java = java();
    Path noFonts = Files.writeString(root.resolve("fonts.conf"), "<fontconfig/>");
    java.environment().put("FONTCONFIG_FILE", noFonts.toString());
    Process run = java.start();
    run.getOutputStream().close();
    assertThat(new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains("no charts were drawn", "install fontconfig");
    assertThat(run.waitFor()).isZero();
    assertThat(root.resolve("out/summary.json")).isNotEmptyFile();
    assertThat(root.resolve("out/report.html")).content().contains("Kept up", "has no charts");
  }

  private ProcessBuilder java() {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Duser.home=" + root, // where Java caches its list of fonts
            "-cp",
            System.getProperty("java.class.path"),
            Run.class.getName(),
            root.resolve("out").toString())
        .redirectError(ProcessBuilder.Redirect.INHERIT);
  }
}
