package regionsim.reports.keys;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import regionsim.reports.text.Screen;
import regionsim.studies.advice.KeyAdvice;
import regionsim.studies.text.Words;

/** The advice for a terminal. What to act on comes last, next to the prompt. */
public final class KeysSummary {
  private static final int LABEL = 11;
  private static final int REGIONS = 20;
  private static final int BAR = 25;
  private static final String ROW = "%6s  %-24s %12s %8s  %s";

  private final List<String> lines = new ArrayList<>();

  private KeysSummary() {}

  /** The advice on all tables, ending with a line feed. */
  public static String of(List<KeyAdvice> tables, Path page) {
    KeysSummary summary = new KeysSummary();
    tables.forEach(advice -> summary.table(TableText.of(advice, REGIONS, Integer.MAX_VALUE)));
    summary.line("Report", Words.printable(page.toString()));
    return String.join("\n", summary.lines) + "\n";
  }

  private void table(TableText table) {
    line("Table", table.name() + ": " + table.headline());
    for (TableText.Rowkey rowkey : table.rowkeys()) {
      line("Rowkey", rowkey.template() + "  (" + rowkey.length() + ")");
      for (int i = 0; i < rowkey.examples().size(); i++) {
        line(i == 0 ? "Examples" : "", rowkey.examples().get(i));
      }
    }
    table
        .facts()
        .forEach(
            fact -> lines.addAll(Screen.wrap(Screen.padded(fact.name(), LABEL), fact.value())));
    regions(table);
    for (KeyFindingText finding : table.findings()) {
      lines.add("");
      lines.add("* " + finding.title());
      lines.addAll(Screen.wrap("  ", finding.evidence()));
      lines.addAll(Screen.wrap("  Mend: ", finding.mend()));
    }
    for (ProposalText proposal : table.proposal()) {
      lines.add("");
      lines.addAll(Screen.wrap("", proposal.summary()));
      if (proposal.hasStatement()) {
        lines.add("\n" + proposal.statement());
      }
    }
    lines.add("");
  }

  private void regions(TableText table) {
    if (table.regions().isEmpty()) {
      return;
    }
    lines.add(table.caption().isEmpty() ? "" : "\n" + table.caption());
    lines.add(ROW.formatted("Region", "Start key", "Writes", "Of mean", "").stripTrailing());
    for (ShareText.Row row : table.regions()) {
      String bar = "#".repeat((int) (row.bar() * (BAR - 1) + 50) / 100);
      lines.add(
          ROW.formatted(row.number(), Words.brief(row.start(), 24), row.share(), row.ofMean(), bar)
              .stripTrailing());
    }
  }

  private void line(String label, String text) {
    lines.add(Screen.padded(label, LABEL) + text);
  }
}
