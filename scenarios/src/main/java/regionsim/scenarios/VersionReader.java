package regionsim.scenarios;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.scenarios.tree.YamlValue;
import regionsim.settings.CacheEngine;
import regionsim.settings.HBaseVersion;
import regionsim.settings.MasterSettings;
import regionsim.settings.ReadSettings;

/** Reads {@code hbase_version}, and names what that version does otherwise than the run. */
final class VersionReader {
  /** Versions 2.1 to 2.4 limit the parallel puts to a store that have more cells than this. */
  private static final int WIDE_PUT = 100;

  private static final Pattern VENDORS =
      Pattern.compile("\\d++\\.\\d++\\.\\d++(?!-(?:hadoop3|alpha.*|beta.*)$).++");

  private VersionReader() {}

  static HBaseVersion read(YamlValue version) {
    return version.parseIfPresent(HBaseVersion::parse).orElse(HBaseVersion.DEFAULT);
  }

  /** Of the differences that are not modelled, only those that bear on the scenario are named. */
  static void nameUnmodelled(YamlValue given, Scenario scenario) {
    HBaseVersion version = scenario.settings().version();
    if (VENDORS.matcher(given.node().text()).matches()) {
      given.note(
          "the run follows Apache's %s; what a vendor has changed is not known"
              .formatted(version.release()));
    }
    if (version == HBaseVersion.DEFAULT) {
      return;
    }
    given.note(
        ("HBase %s is modelled from the source of %s, and not measured: requests, flushes, splits,"
                + " moves and recovery take as long as they did on 2.6, so set cluster.hardware to yours")
            .formatted(version, version.release()));
    differences(version, scenario)
        .forEach(text -> given.note("not modelled: HBase " + version + " " + text));
  }

  private static List<String> differences(HBaseVersion version, Scenario scenario) {
    List<Workload> workloads = scenario.workloads();
    List<String> found = new ArrayList<>();
    if (version.isBefore(HBaseVersion.V2_5)
        && !version.isBefore(HBaseVersion.V2_1)
        && workloads.stream().anyMatch(VersionReader::hasWidePuts)) {
      found.add("refuses more than 10 puts at once to a store if they have over 100 cells each");
    }
    if (version.isBefore(HBaseVersion.V2_5)
        && scenario.tables().stream().anyMatch(t -> t.settings().get(MasterSettings.NORMALIZE))) {
      found.add("has an older normalizer, which may choose other regions to split and merge");
    }
    if (version.isBefore(HBaseVersion.V1_4) && scenario.cluster().servers() > 1) {
      found.add("begins all of the balancer's moves at once, where the run spreads them out");
    }
    if (version.isBefore(HBaseVersion.V2_0)) {
      ofVersionOne(scenario, found);
    }
    if (version == HBaseVersion.V3_0
        && workloads.stream().anyMatch(each -> each.threads() > 0 || each.writeBuffer() > 0)) {
      found.add("builds its blocking client and BufferedMutator on the asynchronous client");
    }
    return found;
  }

  private static void ofVersionOne(Scenario scenario, List<String> found) {
    if (scenario.workloads().stream().anyMatch(workload -> workload.writeBuffer() > 0)) {
      found.add("has a BufferedMutator that goes on while its batches are under way");
    }
    if (scenario.settings().get(ReadSettings.BUCKET_ENGINE) != CacheEngine.NONE) {
      found.add("copies each block from the BucketCache to the heap, which slows reads");
    }
  }

  private static boolean hasWidePuts(Workload workload) {
    return workload.writes().stream()
        .filter(write -> write.kind() != Write.Kind.BULK_LOAD)
        .flatMap(write -> write.cells().stream())
        .anyMatch(cells -> cells.count() > WIDE_PUT);
  }
}
