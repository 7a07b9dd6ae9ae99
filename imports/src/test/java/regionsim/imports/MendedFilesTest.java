package regionsim.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.scenario.TableSpec;
import regionsim.scenarios.tree.InputFile;

/** Forms of scripts, pastes and workloads that an earlier release refused or misread. */
class MendedFilesTest extends ImportTestBase {
  private static String script(String variables, String name) {
    return variables + "\nhbase shell <<EOF\ncreate '" + name + "', 'f'\nEOF\n";
  }

  @Test
  void aVariableHasItsDefaultWithANote() {
    Imported imported = imported(sample("defaults-in-bash.sh"));

    assertThat(imported.yaml()).contains("  points:", "t: {compression: snappy}");
    assertThat(imported.warnings())
        .anyMatch(line -> line.contains(".sh:3: $CODEC has its default, 'SNAPPY'"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          T=set<nl>T=${T:-other}; $T; set
          T=<nl>T=${T:-other}; $T; other
          T="${1:-first}"; $T; first
          : ${T:=given}; $T; given
          U=1; ${T:-inline}; inline
          T=${T-'low'}<nl>T=`echo "$T" | tr a-z A-Z`; $T; LOW
          """)
  void aDefaultCountsOnlyWhereBashWouldTakeIt(String variables, String name, String table) {
    assertThat(scenario(imported(script(variables.replace("<nl>", "\n"), name))).tables())
        .extracting(TableSpec::name)
        .containsExactly(table);
  }

  @Test
  void aDefaultDoesNotStandInForAValueThatIsNotKnown() {
    assertRefused(script("T=$(date)\nT=${T:-other}", "$T"), "input:4", "$T");
  }

  @Test
  void anIndentedDescriptionReadsAsAPlainOne() {
    String indented = InputFile.text(sample("indented-describe.txt"), 1);

    assertThat(imported(indented).yaml()).contains("n: {versions: 2}");
    assertThat(imported(indented.strip()).yaml())
        .isEqualTo(imported(indented.stripIndent()).yaml());
  }

  @Test
  void aStatusMayHaveTheNamesOfRegionMetrics() {
    assertThat(imported(sample("status-region-metrics.txt")).yaml())
        .contains(
            "hbase_version: 2.6.4",
            "heap: 8GB",
            "[{start: '', size: 700MB, files: 3, server: rs1}]");
  }

  @Test
  void aWorkloadWithoutOperationsIsALoad() {
    assertThat(imported(sample("load-only.ycsb")).yaml())
        .contains("rows: 1000000", "put: usertable")
        .doesNotContain("existing");
  }

  @Test
  void aWorkloadGoesToTheOnlyTableOrSaysThatItDoesNot() {
    Path table = sample("other-table.hbase");

    assertThat(scenario(imported(table, sample("other-table.ycsb"))).tables())
        .extracting(TableSpec::name)
        .containsExactly("bench");
    assertThat(imported(table, file("w", "recordcount=9\ntable=other")).warnings())
        .anyMatch(line -> line.contains("w:2: the load goes to other"));
  }

  @Test
  void phoenixIsToldToDescribe() {
    assertThatThrownBy(() -> imported(sample("phoenix.sql")))
        .hasMessageContainingAll("Phoenix's DDL is not read", "describe");
  }

  @Test
  void aNamespacesQuotaIsNamed() {
    assertThat(
            imported(
                    "create_namespace 'n', {'hbase.namespace.quota.maxregions' => '9'}\ncreate 'n:t', 'f'")
                .warnings())
        .singleElement()
        .asString()
        .contains("input:1", "not modelled", "quota");
    assertThat(imported("create_namespace 'n'\ncreate 'n:t', 'f'").warnings()).isEmpty();
  }
}
