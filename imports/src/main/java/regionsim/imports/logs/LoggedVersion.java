package regionsim.imports.logs;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import regionsim.imports.history.History;
import regionsim.imports.history.StatedVersion;
import regionsim.settings.HBaseVersion;

/** Finds HBase's version in logs. A server states it when it starts; later lines only show it. */
final class LoggedVersion {
  static final String EARLY_TWO =
      "these logs have the wording of early HBase 2, which tells only at DEBUG that a region refused writes; at INFO, stalls of regions are missing";

  private static final Pattern STATED =
      Pattern.compile("HBase (\\d{1,2}\\.\\d{1,2}\\.\\d[\\w.-]*+)");

  /** Only HBase's own processes call these services, where a client may be of any version. */
  private static final Pattern PEER =
      Pattern.compile(
          "version=(\\d{1,2}\\.\\d{1,2}\\.\\d[\\w.-]*+), .*service=RegionServerStatusService");

  private final Set<String> stated = new LinkedHashSet<>();
  private String shown = "";
  private boolean versionOne;
  private boolean later;

  void read(LogEntry entry, @Nullable LogMessage kind) {
    if (kind != null) {
      versionOne |= kind.isOfVersionOne();
      later |= kind == LogMessage.FLUSH_FINISHED || kind == LogMessage.COMPACTION_STARTED;
      return;
    }
    switch (entry.logger()) {
      case "VersionInfo" -> first(STATED, entry.message()).ifPresent(stated::add);
      case "ServerCommandLine", "ZooKeeper" -> readStackFrame(entry.message());
      case "Server" -> shown = shown.isEmpty() ? first(PEER, entry.message()).orElse("") : shown;
      default -> {}
    }
  }

  /** A class path names HBase's jars, and so does a stack trace of log4j 2. */
  void readStackFrame(String line) {
    if (shown.isEmpty() && line.contains("hbase-")) {
      shown = StatedVersion.ofJar(line).orElse("");
    }
  }

  private static Optional<String> first(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1)).findFirst();
  }

  /** Of several versions, as across an upgrade, the last counts. */
  History.Version conclude(LogNotes notes) {
    if (stated.size() > 1) {
      notes.add("the logs are of several versions of HBase: " + String.join(", ", stated));
    }
    Optional<String> release =
        stated.stream()
            .reduce((earlier, last) -> last)
            .or(() -> Optional.of(shown).filter(text -> !text.isEmpty()));
    if (release
        .map(HBaseVersion::nearest)
        .filter(line -> !line.isBefore(HBaseVersion.V2_0) && line.isBefore(HBaseVersion.V2_2))
        .isPresent()) {
      notes.add(EARLY_TWO);
    }
    return new History.Version(release, versionOne && !later);
  }
}
