package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;
import regionsim.result.Result;
import regionsim.studies.findings.CrowdedHeap;
import regionsim.studies.findings.FlushWaves;
import regionsim.studies.findings.RunFinding;

/** What is said of servers whose regions flush together, or are too many. */
class FlushFindingsTest {
  private static final double MB = 1 << 20;

  @Test
  void regionsThatFillAlikeFlushInWavesUntilTheyAreSetApart() {
    List<FlushWaves> found = found(Runs.fault("flushes-in-step", "duration=70m"), FlushWaves.class);
    assertThat(found).singleElement().extracting(FlushWaves::waves).isEqualTo(3);
    assertThat(found.get(0).largest().regions()).isEqualTo(20);

    Result running = Runs.fault("flushes-in-step", "tables.t.existing={size: 50GB}");
    assertThat(running.summary().flushes().count()).isGreaterThan(30);
    assertThat(found(running, FlushWaves.class)).isEmpty();
  }

  @Test
  void thousandsOfRegionsWasteChunksAndLengthenAnOutage() {
    Result many = crash(4600, "10GB");
    Result few = crash(200, "40GB");
    CrowdedHeap heap = found(many, CrowdedHeap.class).get(0);

    // One server is left with all the regions.
    assertThat(heap.chunks()).isCloseTo(4600 * 2 * MB, withinPercentage(1));
    assertThat(heap.unused()).isBetween(heap.chunks() / 2, heap.chunks());
    assertThat(found(few, CrowdedHeap.class)).allMatch(each -> each.unused() < heap.unused() / 10);
    assertThat(many.summary().puts().failed()).isGreaterThan(2 * few.summary().puts().failed());
  }

  private static Result crash(int regions, String size) {
    return Runs.fault(
        "many-regions",
        "duration=15m",
        "warm_up=null",
        "actions=[{at: 1s, crash: rs1}]",
        "tables.t.splits.regions=" + regions,
        "hbase={hbase.hregion.max.filesize: " + size + "}");
  }

  private static <T extends RunFinding> List<T> found(Result result, Class<T> kind) {
    return RunFinding.of(result).stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
