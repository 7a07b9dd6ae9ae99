package regionsim.reports.keys;

import java.util.ArrayList;
import java.util.List;
import regionsim.reports.findings.Fact;
import regionsim.studies.advice.KeyAdvice;
import regionsim.studies.advice.Shares;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** One table's advice in words, as the terminal and the page both show it. */
record TableText(
    String name,
    String headline,
    List<Rowkey> rowkeys,
    List<Fact> facts,
    String caption,
    List<ShareText.Row> regions,
    List<KeyFindingText> findings,
    List<ProposalText> proposal) {
  private static final int LONGEST = 200;

  /** A template and keys that it gives. */
  record Rowkey(String template, String length, List<String> examples) {}

  /** Lists at most {@code regions} regions, and leaves out a create statement that is too long. */
  static TableText of(KeyAdvice advice, int regions, int longestStatement) {
    Shares shares = advice.shares();
    List<Fact> facts = new ArrayList<>(ShareText.facts(shares));
    if (advice.table().existing().filter(data -> data.regions().isEmpty()).isPresent()) {
      facts.add(
          new Fact(
              "Existing",
              "shares are of the regions that the table was created with, which its data may have split since"));
    }
    return new TableText(
        Words.brief(advice.table().name(), LONGEST),
        headline(advice.findings().size()),
        advice.rowkeys().stream().map(TableText::rowkey).toList(),
        facts,
        ShareText.caption(shares, regions),
        shares.regions().size() == 1 ? List.of() : ShareText.rows(shares, regions),
        advice.findings().stream().map(KeyFindingText::of).toList(),
        advice.proposal().stream()
            .map(p -> ProposalText.of(advice, p).within(longestStatement))
            .toList());
  }

  static String headline(int findings) {
    return findings == 0 ? "no fault found" : Units.count(findings, "fault") + " found";
  }

  private static Rowkey rowkey(KeyAdvice.Rowkey rowkey) {
    return new Rowkey(
        Words.brief(rowkey.template(), LONGEST),
        Units.number(rowkey.meanLength()) + " bytes",
        rowkey.examples().stream()
            .map(key -> Words.brief(key.toString(), LONGEST))
            .distinct()
            .toList());
  }
}
