package regionsim.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.result.FinalRegion;
import regionsim.result.Result;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.settings.CompactionSettings;
import regionsim.settings.FlushSettings;
import regionsim.settings.SplitSettings;

class ScriptTest extends ImportTestBase {
  private TableSpec table(String script) {
    return scenario(imported(script)).table("t");
  }

  @Test
  void theSampleMakesEightTables() {
    Scenario scenario = scenario(imported(sample("create-tables.hbase")));

    assertThat(scenario.tables())
        .map(table -> table.name() + " " + String.join(" ", splits(table)))
        .containsExactly(
            "ship:parcels 100 20 3",
            "ship:scans 2aaaaaaa 55555554 7ffffffe aaaaaaa8 d5555552",
            "ship:depots BJ| CD|\\x00\\x01 GZ| SH| WH|",
            "ship:routes 01| 02| 03| 04| 05| 06| 07|",
            "ship:salted \\x01 \\x0A @ \\x80\\x00 \\xC0",
            "ship:lower_hex @ xc0 \\x80",
            "ship:high_bytes @ \\xFD",
            "ship:misplaced ");
    assertThat(scenario.tables().stream().flatMap(table -> table.families().stream()).limit(6))
        .map(family -> family.name() + " " + family.versions() + " " + family.ttl())
        .containsExactly(
            "d 1 2592000.0",
            "h 5 7776000.0",
            "e 1 604800.0",
            "d 1 Infinity",
            "r 1 Infinity",
            "s 1 129600.0");
    TableSpec scans = scenario.table("ship:scans");
    assertThat(scans.settings().get(SplitSettings.MAX_FILE_SIZE)).isEqualTo(8_589_934_592L);
    assertThat(scans.settings().get(FlushSettings.FLUSH_SIZE)).isEqualTo(67_108_864);
    assertThat(scans.settings().get(CompactionSettings.BLOCKING_FILES)).isEqualTo(30);
    assertThat(scans.family("e").settings().get(CompactionSettings.BLOCKING_FILES)).isEqualTo(60);
    assertThat(scenario.table("ship:depots").settings().get(SplitSettings.POLICY))
        .isEqualTo("DisabledRegionSplitPolicy");
  }

  @Test
  void theSamplesMistakesAreNamedAndItsOtherValuesStayBehind() {
    Imported imported = imported(sample("create-tables.hbase"), sample("splits.txt"));

    assertThat(imported.warnings())
        .satisfiesExactly(
            w -> assertThat(w).contains(":4: ", "assumed to be random bytes"),
            w -> assertThat(w).contains(":21: ", "xc0"),
            w -> assertThat(w).contains(":22: ", "\\xFD"),
            w -> assertThat(w).contains(":23: ", "ignores SPLITS"));
    assertThat(imported.yaml()).contains("ASYNC_WAL", "bloomfilter: NONE").doesNotContain("yard");
  }

  @Test
  void theGuessedRowkeysSpreadEvenlyOverTheRegions() {
    Result result = run(scenario(imported(sample("create-tables.hbase")), "duration=100s"));

    assertThat(result.regions()).hasSize(38);
    for (FinalRegion region : result.regions()) {
      int regions = result.scenario().table(region.table()).splits().size() + 1;
      assertThat(region.puts()).isCloseTo(375.0 * 100 / regions, withinPercentage(1));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '~',
      textBlock =
          """
          (1..n).map { |i| "user#{1000+i*(9999-1000)/n}" } -> user3999 user6999 user9999
          %w[b a] + %w(c) -> a b c
          (10..11).map { |i| '%02x' % i } -> 0a 0b
          (1...n).collect { |i| sprintf('%03d_%s', i * 5, 'x') } -> 005_x 010_x
          (9..10).to_a.map { |i| i.to_s(16).rjust(2, '0').upcase } -> 09 0A
          (0x40..0xff).step(0x40).map { |i| '\\x%02X' % i } -> @ \\x80 \\xC0
          10.step(30, 10).map(&:to_s) -> 10 20 30
          n.times.map { |i| i.to_s }.drop(1) -> 1 2
          1.upto(2).map do |i| format('%.3d', i) end -> 001 002
          (0..15).select { |i| i % 4 == 0 && i > 0 }.map { |i| i.to_s(16) } -> 4 8 c
          (0..3).reject { |i| i <= 0 || i == 2 }.map { |i| i != n ? "0#{i}" : 'z' } -> 01 z
          Array.new(n) { |i| ('a'.ord + i).chr } -> a b c
          %w[0 1].product(%w[a b]).map(&:join) -> 0a 0b 1a 1b
          %w[c a c b].uniq.sort.drop(1) -> b c
          %w[b a].each_with_index.map { |c, i| "#{i}#{c}" } -> 0b 1a
          ('ay'..'ba').to_a -> ay az ba
          ('08'..'10').to_a[1..-1] -> 09 10
          (1..2).flat_map { |i| %w[a b].map { |c| "#{i}#{c}" } } -> 1a 1b 2a 2b
          [(-7 / 2).to_s, (2 + 3 * 2**3).to_s, (2**64 / 4).to_s(16)] -> -4 26 4000000000000000
          [(10 / 4.0).round.to_s, 010.to_s, 1_000.to_s, 65.chr] -> 1000 3 8 A
          'a,b'.split(',') << "\\t#" << 'it\\'s' -> \\x09# a b it's
          """)
  void rubysIdiomsGiveRubysKeys(String splits, String keys) {
    assertThat(splits(table("n = 3\ncreate('t', 'f', SPLITS => (" + splits + "))")))
        .containsExactly(keys.split(" "));
  }

  @Test
  void loopsAndVariablesMakeTables() {
    String script =
        """
        TTL_DAYS = 2; keys = []
        for i in 1..2 do keys << i.to_s end
        base = {VERSIONS => 2,
                TTL => TTL_DAYS * 24 * 3600}
        %w[t u].each do |name|
          create name, base.merge(NAME => 'f'), SPLITS => keys
        end
        """;

    assertThat(scenario(imported(script)).tables())
        .map(t -> t.name() + splits(t) + t.family("f").versions() + " " + t.family("f").ttl())
        .containsExactly("t[1, 2]2 172800.0", "u[1, 2]2 172800.0");
  }

  @Test
  void alterAddsChangesDeletesAndUnsets() {
    TableSpec table =
        table(
            """
            create 'default:t', 'a', 'b', {NAME => 'c', VERSIONS => 3}, MEMSTORE_FLUSHSIZE => '1GB'
            alter 't', {NAME => 'a', METHOD => 'delete'}, {'delete' => 'b'}, 'd'
            alter 't', NAME => 'c', TTL => org.apache.hadoop.hbase.HConstants::FOREVER
            alter 't', METHOD => 'table_att', MAX_FILESIZE => '1GB 512MB'
            alter 't', METHOD => 'table_att_unset', NAME => 'MEMSTORE_FLUSHSIZE'
            create 'gone', 'f'; disable 'gone'; drop 'gone'
            """);

    assertThat(table.families()).map(FamilySpec::name).containsExactly("c", "d");
    assertThat(table.family("c").versions()).isEqualTo(3);
    assertThat(table.settings().get(SplitSettings.MAX_FILE_SIZE)).isEqualTo(1536L << 20);
    assertThat(table.settings().isSet(FlushSettings.FLUSH_SIZE)).isFalse();
  }

  @Test
  void aPasteLosesItsPromptsItsAnswersAndTheCommandsThatFailed() {
    Imported imported =
        imported(
            """
            HBase Shell; enter 'help<RETURN>' for list of supported commands.
            hbase(main):001:0> n = 4
            => 4
            hbase(main):002:0> create 't', {NAME => 'f'},
            hbase(main):003:0*   {NUMREGIONS => n, SPLITALGO => 'DecimalStringSplit'}
            Created table t
            Took 1.2 seconds
            hbase(main):004:0> create 'u', 'f'

            ERROR: Unknown namespace
            """);

    assertThat(scenario(imported).tables())
        .map(ScriptTest::splits)
        .containsExactly(List.of("25000000", "50000000", "75000000"));
    assertThat(imported.warnings()).singleElement().asString().contains("input:8: ", "error");
  }

  @Test
  void aScriptMayStandInAHeredoc() {
    assertThat(
            splits(
                table(
                    "#!/bin/sh\nhbase shell -n <<'EOF'\ncreate 't', 'f', SPLITS => ['a']\nEOF\necho $?")))
        .containsExactly("a");
  }

  @Test
  void aSymbolIsNotTheShellsConstantButServesInAConfiguration() {
    Imported imported =
        imported(
            "create 't', 'f', {CONFIGURATION => {'hbase.hstore.compaction.max': 7}}, SPLITS: ['a']");

    assertThat(imported.warnings()).singleElement().asString().contains("write SPLITS =>");
    assertThat(imported.yaml()).contains("hbase.hstore.compaction.max: 7");
  }

  @Test
  void whatIsNotModelledIsNamedAndSecretsAreNot() {
    Imported imported =
        imported(
            """
            create 't', {NAME => 'f', ENCRYPTION => 'AES', ENCRYPTION_KEY => 'hunter2'},
              {REGION_REPLICATION => 3, SPLIT_POLICY => 'net.example.Policy',
               CONFIGURATION => {'db.password' => 'hunter2'}}
            """);

    assertThat(imported.yaml()).contains("REGION_REPLICATION 3", "ENCRYPTION AES", "net.example");
    assertThat(imported.toString()).doesNotContain("hunter2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '~',
      textBlock =
          """
          create 't', 'f', SPLITS => File.readlines('x') -> File is not defined
          create 't', 'f', SPLITS => `ls` -> expected a value
          system('ls') -> 'system' is no variable
          crate 't', 'f' -> did you mean 'create'
          create 't', 'f' unless exists 't' -> found 'unless'
          create 't', 'f', SPLITS => (1..9).inject { |i| i } -> 'inject' is not read
          create 't', 'f', SPLITS => [1, 2] -> expected a string
          create 't', 'f', SPLITS => ["\\x80", "\\xC0"] -> single quotes
          create 't', 'f', SPLITS => ['', 'a'] -> empty split key
          create 't', 'f', NUMREGIONS => 4 -> needs both
          create 't', 'f', SPLITS_FILE => '../../../../../etc/hostname' -> script's folder
          create 't', NAME: 'f' -> no column family
          create 't', {NAME => 'f', TTL => '3 WEEKS'} -> reads TTL only as
          create 't', {NAME => 'f', VERSION => 2} -> did you mean 'VERSIONS'
          create 't', {NAME => 'f', VERSIONS => 0} -> at least 1
          create 't x', 'f' -> HBase allows letters
          create 't', 'f', SPLITS => %w[a b].sort { |a, b| b } -> without a block
          create 't', 'f -> no closing quote
          (1..10**9).map { |i| i } -> limit of 100000
          (1..99999).each { |i| (1..99999).each { |j| j } } -> steps
          s = 'ab'; 99.times { s = s + s } -> limit of 100000
          n = 2; 99.times { n = n * n } -> 256 bits
          a = []; a << a; create 't', a -> nested deeper
          """)
  void whatIsNotUnderstoodIsRefusedByLine(String line, String reason) {
    assertRefused("create 'ok', 'f'\n" + line, "input:2: ", reason);
  }

  @Test
  void nestingHasALimitAndChainsNeedNone() {
    assertRefused("create 't', " + "[".repeat(100_000), "nested deeper");
    assertThat(
            table("create 't', {NAME => 'f', VERSIONS => 1" + " + 1".repeat(50_000) + "}")
                .family("f")
                .versions())
        .isEqualTo(50_001);
  }

  @Test
  void bashFillsInItsVariablesAndHalvesBackslashes() {
    String create = "create '$T', 'f', SPLITS => ['${P}1', 'a\\\\\\\\x41', '\\$P']";
    for (String call :
        List.of(
            "hbase shell <<EOF\n" + create + "\nEOF",
            "cat <<EOF | $HBASE_HOME/bin/hbase shell\n" + create + "\nEOF",
            "echo \"" + create + "\" | hbase shell -n")) {
      assertThat(splits(table("T=t\nexport P='u'\n" + call))).containsExactly("$P", "aA", "u1");
    }
  }

  @Test
  void whatOnlyBashKnowsIsRefused() {
    String call = "hbase shell <<EOF\ncreate 't', 'f', SPLITS => ['$P']\nEOF\n";

    assertRefused("P=a\nif true; then P=b; fi\n" + call, "input:4: ", "Bash fills in $P");
    assertRefused("P=a\n" + call + "cat more | hbase shell", "input:5: ", "heredoc");
  }

  @Test
  void nearMissesAreToldTheirCause() {
    assertRefused("create \u2018t\u2019, \u2018f\u2019", "input:1: ", "plain quotes");
    assertRefused("{NAME => 'f', VERSIONS => '1'}", "Table NAME is ENABLED");
    assertRefused("1 active master, 3 servers, 0 dead, 2.0 average load", "without regions");
  }
}
