package regionsim.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import regionsim.result.FinalRegion;
import regionsim.scenarios.tree.InputFile;

class ListRegionsTest extends ImportTestBase {
  private final String listing = InputFile.text(sample("list-regions.txt"), 1);

  private static void assertRoutes(Imported imported) {
    assertThat(imported.yaml())
        .containsSubsequence(
            "servers: 2",
            "'ship:routes'",
            "{start: '', size: 0MB, server: rs1}",
            "{start: '01|', size: 1840MB, server: rs2}",
            "{start: '02|', size: 5230MB, server: rs2}",
            "{start: '02|SH 4410', size: 5195MB, server: rs2}",
            "{start: '03|', size: 12MB, server: rs1}");
    assertThat(imported.warnings()).isEmpty();
  }

  @Test
  void eachRegionKeepsItsKeySizeServerAndShare() {
    Imported imported = imported(listing);
    List<FinalRegion> regions = run(scenario(imported, "duration=10s")).regions();

    assertRoutes(imported);
    assertThat(regions.get(3).puts() / regions.stream().mapToDouble(FinalRegion::puts).sum())
        .isCloseTo(0.904, within(0.001));
  }

  @Test
  void aPasteMayHaveLostItsAlignmentOrBeWrapped() {
    assertRoutes(imported(listing.replaceAll("(?m)^ +", "").replaceAll("  +", " ")));
    assertRoutes(imported(listing.replaceAll("(?m)^(.{80})", "$1\n")));
    assertRoutes(imported(listing.replace(" 1840 ", " 1840.0MB ")));
  }

  @Test
  void whatIsMissingIsNamed() {
    assertThat(imported(listing.replaceFirst(".*5230.*\n", "")).warnings())
        .anyMatch(line -> line.contains("input:5") && line.contains("the region after this one"));
    assertRefused(listing.replace("  SIZE |", ""), "input:2", "columns are missing");
  }
}
