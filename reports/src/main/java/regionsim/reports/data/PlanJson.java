package regionsim.reports.data;

import java.io.IOException;
import java.io.OutputStream;
import regionsim.reports.plan.Changes;
import regionsim.reports.plan.PlanText;
import regionsim.reports.plan.TrialText;
import regionsim.result.Result;
import regionsim.studies.findings.FileGrowth;
import regionsim.studies.plan.Plan;
import regionsim.studies.plan.Trial;
import regionsim.studies.text.LimitingResource;
import regionsim.studies.text.Words;

/** Writes plan.json. */
public final class PlanJson {
  private PlanJson() {}

  public static void write(Plan plan, OutputStream out) throws IOException {
    PlanText text = new PlanText(plan);
    try (Json json = new Json(out)) {
      json.text("find", Words.of(plan.goal()))
          .flag("found", plan.answer().isPresent())
          .flag("confirmed", !plan.fresh().isEmpty())
          .text("headline", text.headline())
          .texts("explanation", text.sentences());
      if (plan.answer().isPresent()) {
        Trial answer = plan.answer().get();
        trial(plan, answer, json.object("answer"));
        json.texts("changes", Changes.lines(answer)).texts("shell", Changes.shell(answer));
        ObjectivesJson.fields(answer.runs().orElseThrow(), json);
        json.end();
      }
      if (plan.beyond().isPresent()) {
        trial(plan, plan.beyond().get(), json.object("beyond")).end();
      }
      if (plan.bySeed().isPresent()) {
        ObjectivesJson.interval(plan.bySeed().get(), Cells::exact, json.object("interval"));
      }
      for (int i = 0; i < plan.costs().size(); i++) {
        price(plan.costs().get(i), json.object(i == 0 ? "before" : "after"));
      }
      json.array("trials");
      for (Trial trial : new TrialText(plan).inOrder()) {
        trial(plan, trial, json.element()).end();
      }
      json.end();
    }
  }

  private static Json trial(Plan plan, Trial trial, Json json) throws IOException {
    TrialText text = new TrialText(plan);
    if (plan.goal() != Plan.Goal.SETTINGS) {
      json.number(plan.goal() == Plan.Goal.RATE ? "load" : "servers", Cells.exact(trial.value()));
    }
    return json.flag("met", trial.met())
        .text("outcome", text.outcome(trial))
        .text(
            "limiting_resource", TrialText.limit(trial).map(LimitingResource::resource).orElse(""))
        .texts("set", trial.assignments())
        .text("command", text.command(trial));
  }

  private static void price(Plan.Cost price, Json json) throws IOException {
    Result result = price.result();
    json.number("write_amplification", Cells.decimal(result.summary().writeAmplification(), 4))
        .count("most_files_in_a_store", FileGrowth.most(result))
        .count("store_files", result.summary().storeFiles())
        .count("regions", result.summary().regions())
        .number("recovery_s", Cells.decimal(price.recovery(), 3))
        .end();
  }
}
