package regionsim.reports.data;

import java.io.IOException;
import java.io.OutputStream;
import regionsim.reports.compare.ComparisonText;
import regionsim.studies.compare.Decision;
import regionsim.studies.compare.Design;
import regionsim.studies.compare.DesignComparison;
import regionsim.studies.compare.OperationId;
import regionsim.studies.compare.Tradeoff;
import regionsim.studies.text.Words;

/** Writes compare.json: the decision, and each design as summary.json has it. */
public final class CompareJson {
  private CompareJson() {}

  public static void write(DesignComparison comparison, OutputStream out) throws IOException {
    Decision decision = comparison.decision();
    ComparisonText text = new ComparisonText(comparison);
    try (Json json = new Json(out)) {
      json.text("decision", Words.of(decision.kind()))
          .text("headline", text.headline())
          .text("reason", text.reason())
          .array("winners");
      for (Tradeoff price : Tradeoff.of(comparison)) {
        winner(price, json);
      }
      json.end().texts("caveats", text.caveats()).array("designs");
      for (Design design : comparison.designs()) {
        SummaryJson.fields(design.runs(), json.element().text("design", design.name()));
        json.end();
      }
      json.end();
    }
  }

  private static void winner(Tradeoff price, Json json) throws IOException {
    json.element().text("design", price.winner().name()).array("price");
    for (Tradeoff.Item item : price.items()) {
      json.element()
          .text("operation", item.section().operation().map(OperationId::name).orElse(""))
          .text("measure", item.row().measure().column())
          .number("value", CompareCsv.cell(item.row(), item.winner()))
          .text("rival", item.rivalDesign().name())
          .number("rival_value", CompareCsv.cell(item.row(), item.rival()))
          .end();
    }
    json.end().end();
  }
}
