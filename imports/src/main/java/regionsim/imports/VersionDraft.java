package regionsim.imports;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import regionsim.imports.history.History;
import regionsim.imports.history.StatedVersion;
import regionsim.imports.jmx.JmxDump;
import regionsim.imports.logs.RegionServerLogs;
import regionsim.imports.yaml.Yaml;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Problems;
import regionsim.settings.HBaseVersion;

/** Settles {@code hbase_version}. A running server's word wins over a shell's or a blueprint's. */
record VersionDraft(HBaseVersion line, Yaml value) {
  private static final String SOURCES =
      "a status 'detailed', a /jmx dump or a log from a server's start would give it";

  static VersionDraft of(ClusterFiles files, FilePosition first, Problems problems) {
    List<StatedVersion> stated = new ArrayList<>();
    for (JmxDump dump : files.dumps().servers()) {
      dump.version()
          .ifPresent(release -> stated.add(new StatedVersion(release, "a dump", dump.place())));
    }
    Optional<History.Version> logged = files.logs().map(RegionServerLogs.Survey::version);
    logged
        .flatMap(History.Version::release)
        .ifPresent(release -> stated.add(new StatedVersion(release, "the log", first)));
    files.shell().version().ifPresent(stated::add);
    files.deployment().version().ifPresent(stated::add);
    if (stated.isEmpty()) {
      boolean one =
          files.shell().isOfVersionOne() || logged.filter(History.Version::versionOne).isPresent();
      HBaseVersion line = one ? HBaseVersion.V1_4 : HBaseVersion.DEFAULT;
      String reason =
          one
              ? "the wording is that of HBase 1, but no file says which"
              : "no file gives the version";
      return new VersionDraft(line, Yaml.word(line).guess(reason + "; " + SOURCES));
    }
    StatedVersion chosen = stated.get(0);
    for (StatedVersion other : stated) {
      if (other.line() != chosen.line()) {
        problems.note(
            other.place(),
            "%s is of HBase %s, but %s of %s, which is used"
                .formatted(other.source(), other.release(), chosen.source(), chosen.release()));
      }
    }
    if (!chosen.line().covers(chosen.release())) {
      problems.note(
          chosen.place(),
          "%s is of HBase %s, which is not modelled; the nearest is %s"
              .formatted(chosen.source(), chosen.release(), chosen.line()));
    }
    return new VersionDraft(
        chosen.line(),
        Yaml.word(chosen.modelled()).from(chosen.place()).comment("from " + chosen.source()));
  }
}
