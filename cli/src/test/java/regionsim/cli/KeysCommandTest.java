package regionsim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeysCommandTest {
  private static final String SCENARIO =
      """
      duration: 1h
      cluster: {servers: 8}
      tables: {t: {rowkey: '{id|md5}', splits: {algorithm: HexStringSplit, regions: 8}}, unused: {}}
      fields: {id: {sequence: 1}, user: {uniform: 5000}, hot: {zipf: 1000, exponent: 2}}
      workloads:
        w: {put: t, rate: 2000/s, cells: {cf: {size: 100B}}}
      variants:
        fetched: {workloads: {lookup: {get: t, by: user, rate: 1/s}}}
        counted: {workloads: {w: {put: null, increment: t, cells: null}}}
      """;

  @TempDir Path folder;

  private Outcome keys(Object... options) throws IOException {
    Path file = Files.writeString(folder.resolve("s.yaml"), SCENARIO);
    return Outcome.of(
        Stream.concat(Stream.of("keys", file, "--out", folder.resolve("out")), Stream.of(options))
            .toArray());
  }

  private Path page() {
    return folder.resolve("out/report.html");
  }

  @Test
  void aSoundKeyShowsItsSharesAndNoFault() throws IOException {
    assertThat(keys().out())
        .contains("t: no fault found", "12.5% of the writes, 1.00 times", "e0000000")
        .doesNotContain("unused");
    assertThat(page()).content().contains("no fault found", "e0000000").doesNotContain("<img");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ; ",
      quoteCharacter = '`',
      textBlock =
          """
      {time|invert} ; seed=1 ; {time|invert} only falls
      {time} ; seed=1 ; 7.2 million rows to write, but only 3.6 million different keys: 50% are lost
      {time|div(60000)|md5}{id} ; seed=1 ; the hot spot moves; in the worst window, 1 s from 0:00:00
      {id|mod(3)}_{id} ; seed=1 ; at least 5 of 8 servers get no writes
      {hot} ; seed=1 ; the region of 0 takes 60.8% of the writes
      {id|md5} ; tables.t.splits=[8] ; With 2 regions, 6 of 8 servers
      u{user} ; fields.user.uniform=10 ; Keys start with 'u' and then [0-9]; splits with [2 4 6 8 a c e]
      {user|md5|hashcode|mod(8)}_{id} ; seed=1 ; takes 15 values, some of them below zero
      {random(16)}_{user} ; seed=1 ; one of 16 values for each write, so w seldom meets
      {user}{hot} ; seed=1 ; {user} and {hot} both vary in length
      {id|md5}{id|pad(68)} ; seed=1 ; repeats the key's 100 bytes in every cell
      """)
  void saysWhatIsWrongWithItsEvidence(String rowkey, String setting, String words)
      throws IOException {
    Outcome outcome = keys("--set", "tables.t.rowkey=" + rowkey, "--set", setting);

    assertThat(outcome.out().replaceAll("\\s+", " ")).as(outcome.err()).contains(words, "Mend: ");
  }

  @Test
  void readsAndCountersAreJudgedAgainstTheKey() throws IOException {
    assertThat(keys("--variant", "fetched").out()).contains("lookup does not know 'id'");
    assertThat(keys("--variant", "counted").out())
        .contains("'id' differs from one request to the next");
  }

  @Test
  void theStatementKeepsEveryByteAndQuote() throws IOException {
    Outcome outcome =
        keys(
            "--regions", 4,
            "--set", "tables.t.rowkey={user}",
            "--set", "fields.user={choice: ['!', \"'\", '\\', '\\xc0']}",
            "--set",
                "tables.t.families={cf: {ttl: 1d, compression: zstd, data_block_encoding: fast_diff}, \"<b>'#{x}\": {versions: 3}}");

    assertThat(outcome.out())
        .as(outcome.err())
        .contains(
            """
            create 't',
              {NAME => 'cf', VERSIONS => 1, BLOOMFILTER => 'ROW', BLOCKSIZE => 65536, TTL => 86400,
                DATA_BLOCK_ENCODING => 'FAST_DIFF',
                COMPRESSION => 'ZSTD'},
              {NAME => '<b>\\'#{x}', VERSIONS => 3, BLOOMFILTER => 'ROW', BLOCKSIZE => 65536},
              SPLITS => ['\\x27', '\\x5C', '\\xC0']
            """);
    assertThat(page()).content().contains("&lt;b&gt;").doesNotContain("<b>\\");
  }

  @Test
  void saysWhyNoSplitsCanHelp() throws IOException {
    assertThat(keys("--regions", 8, "--set", "tables.t.rowkey={id}").out())
        .contains("No splits can help: the writes of any moment")
        .doesNotContain("create");
  }

  @Test
  void badOptionsNameTheirMend() throws IOException {
    assertThat(List.of(keys("--regions", 1), keys("--table", "unsued"), keys("--table", "unused")))
        .allMatch(outcome -> outcome.status() == 2)
        .map(Outcome::err)
        .satisfiesExactly(
            err -> assertThat(err).contains("from 2 to 10000"),
            err -> assertThat(err).contains("did you mean 'unused'?"),
            err -> assertThat(err).contains("nothing is written to unused"));
    assertThat(page()).doesNotExist();
  }
}
