package regionsim.imports;

import java.util.List;
import java.util.regex.Pattern;
import regionsim.imports.config.Blueprint;
import regionsim.imports.config.HBaseEnv;
import regionsim.imports.jmx.JmxDump;
import regionsim.imports.shell.ShellFiles;
import regionsim.imports.ycsb.YcsbProperties;
import regionsim.scenarios.tree.JsonFile;

/** What a file is, judged by its text. The kinds are read in this order. */
enum FileKind {
  SITE,
  ENV,
  /** The files that are deployed win over the blueprint from which they once came. */
  BLUEPRINT,
  /** Output precedes scripts, so that an {@code alter} acts on the table as it was described. */
  SHELL_OUTPUT,
  SCRIPT,
  YCSB,
  JMX,
  LOG,
  UNKNOWN;

  private static final String ACCEPTED =
      "import reads hbase-site.xml, hbase-env.sh, an Ambari blueprint, HBase shell scripts that create or alter tables, the output of describe, of status 'detailed' and of list_regions, a RegionServer's /jmx and its logs, and YCSB workload files";

  private static final Pattern LOG_LINE =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\d[ T][\\d:,.]++ ++(?:INFO|WARN|DEBUG|ERROR)\\b");
  private static final Pattern STATUS_SUMMARY = Pattern.compile(" servers, \\d++ dead, ");
  private static final Pattern CSV_LINE = Pattern.compile("[^\\h{\\[#][^,;\\t]*+[,;\\t]");
  private static final Pattern SQL =
      Pattern.compile(
          "(?i)\\h*+create\\h++(?:immutable\\h++|local\\h++)?(?:table|view|index)\\h++[\\w\"]");

  static FileKind of(List<String> lines) {
    String first = firstLine(lines);
    if (first.startsWith("<")) {
      return lines.stream().anyMatch(line -> line.contains("<configuration")) ? SITE : UNKNOWN;
    }
    String text = String.join("\n", lines);
    if (JmxDump.isDump(text)) {
      return JMX;
    }
    if (Blueprint.isBlueprint(text)) {
      return BLUEPRINT;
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
    if (HBaseEnv.isEnv(lines)) {
      return ENV;
    }
    return YcsbProperties.isWorkload(lines) ? YCSB : UNKNOWN;
  }

  /** What to say of a file of no known kind. */
  static String refusal(List<String> lines) {
    if (firstLine(lines).isEmpty()) {
      return "is empty; " + ACCEPTED;
    }
    if (lines.stream().anyMatch(line -> SQL.matcher(line).lookingAt())) {
      return "is SQL, and Phoenix's DDL is not read; give the 'describe' of its tables from HBase's shell, and a status 'detailed' for their regions";
    }
    if (lines.stream().anyMatch(line -> STATUS_SUMMARY.matcher(line).find())) {
      return "is a status without regions; save the output of status 'detailed'";
    }
    if (lines.stream().anyMatch(line -> line.matches("\\h*+\\{NAME\\h*+=>.*"))) {
      return "has families but no table; paste the 'describe' from its line 'Table NAME is ENABLED'";
    }
    if (JsonFile.hasKey(String.join("\n", lines), "resultType")) {
      return "is an answer of Prometheus, and docs/replay.md shows how a scenario replays it; "
          + ACCEPTED;
    }
    if (lines.stream().limit(2).allMatch(line -> CSV_LINE.matcher(line).lookingAt())) {
      return "looks like CSV, and docs/replay.md shows how a scenario replays rates and traces; "
          + ACCEPTED;
    }
    return "is of no kind that is known; " + ACCEPTED;
  }

  /** What to say of a file that is too large, or is not text. */
  static String hint() {
    return ACCEPTED + "; for traces see docs/replay.md";
  }

  private static boolean isPaste(List<String> lines) {
    return ShellFiles.isScript(lines.stream().filter(line -> line.startsWith("hbase")).toList());
  }

  private static String firstLine(List<String> lines) {
    return lines.stream().map(String::strip).filter(l -> !l.isEmpty()).findFirst().orElse("");
  }
}
