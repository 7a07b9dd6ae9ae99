package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Input that is small to write, and would take hours or the whole heap to read. */
class LimitsTest extends ScenarioFixture {
  private static String numbered(int count, String pattern) {
    return IntStream.range(0, count)
        .mapToObj(i -> pattern.replace("#", "" + i))
        .collect(Collectors.joining(", "));
  }

  @Test
  void aliasesOfALongText() {
    assertThat(error(SMALL + "objectives: [&a " + "x".repeat(100_000) + ", *a".repeat(400) + "]"))
        .contains("limit of 1000000, with aliases written out");
  }

  @Test
  void tablesTimesWorkloads() {
    String workloads =
        "workloads={w: &w {rate: 1/s, mix: ["
            + numbered(101, "{put: t}")
            + "]}, "
            + numbered(100, "w#: *w")
            + "}";

    assertThat(error(SMALL, workloads)).contains("more operations than the limit of 10000");
  }

  @Test
  void workloadsTimesHashedValues() {
    String mix = "workloads.w={rate: 1/s, mix: [" + numbered(600, "{put: t}") + "]}";

    assertThat(error(SMALL, mix, "tables.t.rowkey={random(100000)|md5}"))
        .contains("about 60,000,000 values");
    assertThat(read(SMALL, mix, "tables.t.rowkey={random(100000)}").workloads()).hasSize(1);
  }

  @Test
  void tablesTimesFamilies() {
    String tables =
        "tables={t: &t {families: {"
            + numbered(200, "f#: {}")
            + "}}, "
            + numbered(200, "t#: *t")
            + "}";

    assertThat(error(SMALL, tables)).contains("limit of 30000");
  }

  @Test
  void hugeOverrides() {
    assertThat(error(SMALL, "name" + ".".repeat(100_000) + "=1")).contains("expected NAME=VALUE");
    assertThat(error(SMALL, "actions=" + "[".repeat(100_000))).contains("limit of 32 levels");
    assertThat(error(SMALL, "seed=" + "9".repeat(100_000))).hasSizeLessThan(1000);
    assertThat(error(SMALL, "tables.t.rowkey=" + "{time}".repeat(20_000)))
        .contains("at most 64 parts");
  }

  @Test
  void samples() throws IOException {
    write("line.txt", "x".repeat(3 << 20));
    try (RandomAccessFile large =
        new RandomAccessFile(folder.resolve("large.txt").toFile(), "rw")) {
      large.setLength(129 << 20);
    }

    assertThat(error(SMALL, "fields.f.sample=line.txt")).contains("limit of 1MB");
    assertThat(error(SMALL, "fields.f.sample=large.txt")).contains("limit of 128MB");
  }

  @Test
  void aLongVariableInASiteFile() {
    write(
        "site.xml",
        "<configuration><property><name>a</name><value>"
            + "x".repeat(40_000)
            + "</value></property></configuration>");

    assertThat(error(SMALL, "hbase_site=site.xml")).contains("site.xml:1: a: ", "limit of 32KB");
  }

  @Test
  void gzipBombs() throws IOException {
    bomb("trace.gz", "time,key\n1,a\n2,b\n");

    assertThat(error(SMALL, "tables.t.rowkey=null", "workloads.w={trace: trace.gz}"))
        .contains("limit of 300 times its size");
  }

  private void bomb(String name, String head) throws IOException {
    Path file = folder.resolve(name);
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write((head + (" ".repeat(1000) + "\n").repeat(20_000)).getBytes(StandardCharsets.UTF_8));
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void endlessFiles() {
    assertThatThrownBy(() -> new ScenarioFile(Path.of("/dev/zero")))
        .hasMessageContaining("limit of 16MB");
    for (String use :
        List.of(
            "hbase_site=/dev/zero",
            "fields.f.sample=/dev/zero",
            "workloads.w.rate={csv: /dev/zero}")) {
      assertThat(error(SMALL, use)).contains("is a pipe or a device");
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aPipeThatNothingWrites() throws IOException, InterruptedException {
    Path pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();

    assertThatThrownBy(() -> new ScenarioFile(pipe))
        .hasMessageContaining("no writer within the limit");
  }
}
