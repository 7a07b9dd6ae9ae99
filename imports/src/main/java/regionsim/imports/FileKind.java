package regionsim.imports;

import java.util.List;
import java.util.regex.Pattern;
import regionsim.imports.jmx.JmxDump;
import regionsim.imports.shell.ShellFiles;
import regionsim.imports.ycsb.YcsbProperties;

/** What a file is, judged by its text. The kinds are read in this order. */
enum FileKind {
  SITE,
  /** Output precedes scripts, so that an {@code alter} acts on the table as it was described. */
  SHELL_OUTPUT,
  SCRIPT,
  YCSB,
  JMX,
  UNKNOWN;

  private static final String ACCEPTED =
      "import reads hbase-site.xml, HBase shell scripts that create or alter tables, the output of"
          + " describe and of status 'detailed', a RegionServer's /jmx, and YCSB workload files";

  private static final Pattern LOG_LINE =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\d[ T][\\d:,.]++ ++(?:INFO|WARN|DEBUG|ERROR)\\b");
  private static final Pattern STATUS_SUMMARY = Pattern.compile(" servers, \\d++ dead, ");
  private static final Pattern CSV_LINE = Pattern.compile("[^\\h{\\[#][^,;\\t]*+[,;\\t]");

  static FileKind of(List<String> lines) {
    String first = firstLine(lines);
    if (first.startsWith("<")) {
      return lines.stream().anyMatch(line -> line.contains("<configuration")) ? SITE : UNKNOWN;
    }
    if (JmxDump.isDump(String.join("\n", lines))) {
      return JMX;
    }
    if (ShellFiles.isOutput(lines)) {
      return SHELL_OUTPUT;
    }
    if (first.startsWith("{") || LOG_LINE.matcher(first).lookingAt()) {
      // A paste may begin with the shell's own log lines.
      return isPaste(lines) ? SCRIPT : UNKNOWN;
    }
    if (ShellFiles.isScript(lines)) {
      return SCRIPT;
    }
    return YcsbProperties.isWorkload(lines) ? YCSB : UNKNOWN;
  }

  /** What to say of a file of no known kind. */
  static String refusal(List<String> lines) {
    if (firstLine(lines).isEmpty()) {
      return "is empty; " + ACCEPTED;
    }
    if (lines.stream().limit(100).anyMatch(line -> LOG_LINE.matcher(line).lookingAt())) {
      return "looks like a log, which 'regionsim logs' reads for HBase 2.x; " + ACCEPTED;
    }
    if (lines.stream().anyMatch(line -> STATUS_SUMMARY.matcher(line).find())) {
      return "is a status without regions; save the output of status 'detailed'";
    }
    if (firstLine(lines).matches("\\{NAME\\h*+=>.*")) {
      return "has families but no table; paste the 'describe' from its line 'Table NAME is ENABLED'";
    }
    if (lines.stream().limit(2).allMatch(line -> CSV_LINE.matcher(line).lookingAt())) {
      return "looks like CSV, and docs/replay.md shows how a scenario replays rates and traces; "
          + ACCEPTED;
    }
    return "is of no kind that is known; " + ACCEPTED;
  }

  /** What to say of a file that is too large, or is not text. */
  static String hint() {
    return ACCEPTED + "; for logs see 'regionsim logs', and for traces docs/replay.md";
  }

  private static boolean isPaste(List<String> lines) {
    return ShellFiles.isScript(lines.stream().filter(line -> line.startsWith("hbase")).toList());
  }

  private static String firstLine(List<String> lines) {
    return lines.stream().map(String::strip).filter(l -> !l.isEmpty()).findFirst().orElse("");
  }
}
