package regionsim.reports.plan;

import java.util.ArrayList;
import java.util.List;
import regionsim.reports.findings.TotalsText;
import regionsim.scenario.Workload;
import regionsim.studies.plan.Peak;
import regionsim.studies.plan.Plan;
import regionsim.studies.plan.Trial;
import regionsim.studies.runs.Sample;
import regionsim.studies.text.Intervals;
import regionsim.studies.text.ObjectiveText;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** What a plan found, and what stops it from going further. */
public record PlanText(Plan plan) {
  /** A command, and what it shows. */
  public record Repeat(String label, String command) {
    /** A command that names hundreds of regions would push the answer off the screen. */
    private static final int LONGEST = 1000;

    private static Repeat of(String label, String command, String key) {
      return new Repeat(
          label,
          command.length() <= LONGEST
              ? command
              : "(a long command; see " + key + ".command in plan.json)");
    }
  }

  public String outline() {
    return TotalsText.outline(plan.scenario())
        + "; "
        + Units.count(plan.trials().size(), "candidate")
        + " tried";
  }

  public String headline() {
    return plan.answer().map(this::answer).orElseGet(this::nothing);
  }

  /** The sentences below the headline. */
  public List<String> sentences() {
    List<String> sentences = new ArrayList<>();
    plan.answer()
        .filter(answer -> plan.goal() == Plan.Goal.RATE)
        .ifPresent(answer -> sentences.add(rates(answer)));
    plan.beyond().ifPresent(beyond -> sentences.addAll(limit(beyond)));
    sentences.addAll(new Caveats(plan).all());
    plan.answer().map(Changes::cautions).ifPresent(sentences::addAll);
    plan.answer().ifPresent(answer -> sentences.add(confirmation()));
    plan.bySeed()
        .filter(each -> !Double.isNaN(each.mean()))
        .ifPresent(each -> sentences.add(spread(each)));
    return sentences;
  }

  /** How the answer fared against each objective. */
  public List<ObjectiveText> objectives() {
    return plan.answer().flatMap(Trial::runs).map(ObjectiveText::of).orElse(List.of());
  }

  public List<Repeat> repeats() {
    TrialText trials = new TrialText(plan);
    List<Repeat> repeats = new ArrayList<>();
    plan.answer()
        .ifPresent(
            answer ->
                repeats.add(
                    Repeat.of("The answer, which passes", trials.command(answer), "answer")));
    String label = (plan.answer().isPresent() ? step() : "That trial") + ", which fails";
    plan.beyond()
        .filter(beyond -> beyond.runs().isPresent())
        .ifPresent(beyond -> repeats.add(Repeat.of(label, trials.command(beyond), "beyond")));
    return repeats;
  }

  private String step() {
    return switch (plan.goal()) {
      case RATE -> "One step higher";
      case SERVERS, SERVERS_WITH_ONE_LOST -> "One server fewer";
      case SETTINGS -> "With less of a change";
    };
  }

  private String answer(Trial answer) {
    String label = new TrialText(plan).label(answer);
    int changes = answer.candidate().changes().size();
    return switch (plan.goal()) {
      case RATE -> {
        String times =
            Units.number(answer.value() / plan.scenario().load())
                + " times the load ("
                + label
                + ")";
        if (plan.beyond().isEmpty()) {
          yield "The objectives set no limit to the rate";
        }
        if (plan.beyond().get().runs().isEmpty()) {
          yield "The objectives hold at the highest rate that can be run, " + times;
        }
        yield answer.value() < plan.scenario().load()
            ? "No headroom: the objectives hold only up to " + times
            : "The objectives hold up to " + times;
      }
      case SERVERS -> "The fewest that meet the objectives: " + label;
      case SERVERS_WITH_ONE_LOST ->
          "The fewest that meet the objectives with one lost at peak: " + label;
      case SETTINGS ->
          changes == 0
              ? "The objectives are met without any change"
              : Units.count(changes, "change")
                  + (changes == 1 ? " meets" : " meet")
                  + " the objectives";
    };
  }

  private String nothing() {
    return switch (plan.goal()) {
      case RATE -> "No rate meets the objectives";
      case SERVERS, SERVERS_WITH_ONE_LOST -> "No number of servers meets the objectives";
      case SETTINGS ->
          "No change of settings, pre-splits or buckets that was tried meets the objectives";
    };
  }

  private String rates(Trial answer) {
    if (plan.beyond().isEmpty()) {
      return "They still hold at %s, where most requests go unanswered. Add one on latency or failed requests."
          .formatted(new TrialText(plan).label(answer));
    }
    double rate = Peak.of(answer.result().scenario()).rate();
    if (rate == 0) {
      return "The factor applies to every workload.";
    }
    boolean loads =
        plan.scenario().workloads().stream()
            .anyMatch(workload -> workload.pace() instanceof Workload.Pace.Loads);
    return "That is %s requests a second at the peak, against the scenario's %s%s."
        .formatted(
            Units.amount(rate),
            Units.amount(Peak.of(plan.scenario()).rate()),
            loads ? ", and bulk loads that are larger by the same factor" : "");
  }

  private List<String> limit(Trial beyond) {
    TrialText trials = new TrialText(plan);
    String lead =
        plan.answer().isPresent()
            ? "With "
            : plan.goal() == Plan.Goal.SETTINGS ? "The closest was " : "Even with ";
    String subject = lead + trials.label(beyond) + (lead.startsWith("The") ? ": " : ", ");
    return TrialText.limit(beyond)
        .map(
            limit -> {
              boolean advises = plan.goal() != Plan.Goal.SETTINGS || plan.answer().isEmpty();
              String remedy = new Caveats(plan).whyServersDoNotHelp().orElse(limit.remedy());
              return List.of(
                  subject + trials.miss(beyond, limit) + ".",
                  "Limiting resource: " + limit.cause() + "." + (advises ? " " + remedy : ""));
            })
        .orElse(List.of(subject + "the scenario " + trials.outcome(beyond) + "."));
  }

  private String confirmation() {
    String searched = "Found on " + seeds(plan.searched());
    return plan.fresh().isEmpty()
        ? searched
            + ", and not confirmed: each earlier answer missed on a fresh seed, so leave more room."
        : searched + ", and confirmed on fresh " + seeds(plan.fresh()) + ".";
  }

  private static String spread(Sample each) {
    return "Seed by seed, the answer is %s; the 95%% interval of its mean is %s."
        .formatted(
            Intervals.range(each.min(), each.max(), Units::number),
            Intervals.range(each.low(), each.high(), Units::number));
  }

  private static String seeds(List<Long> seeds) {
    return seeds.size() != 2 && seeds.get(seeds.size() - 1) - seeds.get(0) == seeds.size() - 1
        ? Intervals.seeds(seeds.get(0), seeds.size())
        : "seeds " + Words.listed(seeds.stream().map(String::valueOf).toList());
  }
}
