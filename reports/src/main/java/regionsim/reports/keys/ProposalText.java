package regionsim.reports.keys;

import regionsim.studies.advice.KeyAdvice;
import regionsim.studies.advice.KeyFinding;
import regionsim.studies.advice.Shares;
import regionsim.studies.text.Units;

/**
 * Proposed splits in words.
 *
 * @param statement for the HBase shell; empty if no splits can help
 */
record ProposalText(String summary, String statement) {
  static ProposalText of(KeyAdvice advice, KeyAdvice.Proposal proposal) {
    if (proposal.splits().isEmpty()) {
      boolean moves =
          advice.findings().stream()
              .anyMatch(
                  f ->
                      f instanceof KeyFinding.RisingPrefix
                          || f instanceof KeyFinding.MovingHotSpot);
      return new ProposalText(
          "No splits can help: "
              + (moves
                  ? "the writes of any moment go to one place, which moves past every split."
                  : "the writes go to one row or prefix, which no split divides.")
              + " Change the rowkey first.",
          "");
    }
    Shares shares = proposal.shares();
    int regions = shares.regions().size();
    String fewer =
        regions < proposal.asked()
            ? "The keys can keep only %s of %s regions busy: a split within a row is impossible, and one within rising keys leaves a side idle. "
                .formatted(Units.count(regions), Units.count(proposal.asked()))
            : "";
    return new ProposalText(
        fewer
            + "With these %s regions the hottest takes %s of the writes, %s times the mean. Add any hbase settings yourself."
                .formatted(
                    Units.count(regions),
                    Units.percent(shares.hottest().share()),
                    ShareText.times(shares.skew())),
        CreateStatement.of(advice.table(), proposal.splits()));
  }

  boolean hasStatement() {
    return !statement.isEmpty();
  }

  /** Leaves out a statement that is too long, as a part of one would be of no use. */
  ProposalText within(int length) {
    return statement.length() <= length
        ? this
        : new ProposalText(summary, "(too long for this page; the command prints it whole)");
  }
}
