package regionsim.reports.plan;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import regionsim.reports.findings.VerdictText;
import regionsim.result.Blame;
import regionsim.result.Cause;
import regionsim.scenario.Rate;
import regionsim.studies.findings.FileGrowth;
import regionsim.studies.findings.RunVerdict;
import regionsim.studies.plan.Plan;
import regionsim.studies.plan.Trial;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.text.LimitingResource;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** What a planner should know before acting on a plan. */
record Caveats(Plan plan) {
  private static final int MOST_NAMED = 3;

  List<String> all() {
    return plan.answer()
        .map(
            answer ->
                Stream.of(
                        others(answer),
                        unserved(answer),
                        copies(answer),
                        resized(answer),
                        endsEarly(),
                        files(answer))
                    .flatMap(Optional::stream)
                    .toList())
        .orElse(List.of());
  }

  /** Why no number of servers will do. It replaces a remedy that would ask for more of them. */
  Optional<String> whyServersDoNotHelp() {
    if (plan.answer().isPresent() || !plan.isAboutServers()) {
      return Optional.empty();
    }
    return plan.beyond()
        .flatMap(beyond -> TrialText.limit(beyond).map(limit -> why(beyond, limit)));
  }

  private static String why(Trial largest, LimitingResource limit) {
    Optional<Cause> cause = limit.check().reading().blame().map(Blame::cause);
    if (cause.filter(Cause.CRASH::equals).isPresent()) {
      return "A dead server's regions are offline until they are recovered, however many servers there are. "
          + "Shorten the ZooKeeper session, or judge a percentile over a whole run in which one outage counts for little.";
    }
    double share = largest.result().spread().hottestServerAtATime();
    if (largest.hasHotServer() && cause.filter(Cause.THREADS::equals).isEmpty()) {
      return "The busiest server still takes %s of the writes at a time, and more servers do not cool one hot region. "
              .formatted(Units.percent(share))
          + "Try plan --find settings, which pre-splits and adds buckets.";
    }
    return "More servers do not change that. " + limit.remedy();
  }

  /** Trials on the far side of the answer that went the other way, or changes that do as well. */
  private Optional<String> others(Trial answer) {
    TrialText text = new TrialText(plan);
    List<Trial> others =
        text.inOrder().stream()
            .filter(trial -> plan.isException(trial, answer))
            .limit(MOST_NAMED)
            .toList();
    if (others.isEmpty()) {
      return Optional.empty();
    }
    List<String> labels = others.stream().map(text::label).toList();
    return Optional.of(
        switch (plan.goal()) {
          case RATE ->
              "A higher rate is not always worse here: the outcome is the other way round with "
                  + Words.listed(labels)
                  + ".";
          case SERVERS, SERVERS_WITH_ONE_LOST ->
              "More is not always better: with %s, %s."
                  .formatted(labels.get(0), text.outcome(others.get(0)));
          case SETTINGS ->
              "These met them too in the search, but were not tried on fresh seeds: "
                  + String.join("; ", labels)
                  + ".";
        });
  }

  private Optional<String> unserved(Trial answer) {
    SeedResults runs = answer.runs().orElseThrow();
    return RunVerdict.of(runs).copes() || (plan.beyond().isEmpty() && plan.goal() == Plan.Goal.RATE)
        ? Optional.empty()
        : Optional.of(
            "The answer's own verdict is '%s', which the objectives allow; add 'no failed requests' or a stricter percentile if it should not be."
                .formatted(VerdictText.of(runs)));
  }

  private Optional<String> copies(Trial answer) {
    int copies = plan.scenario().cluster().hardware().replication();
    int lost = plan.goal() == Plan.Goal.SERVERS_WITH_ONE_LOST ? 1 : 0;
    return plan.isAboutServers() && answer.value() - lost < copies
        ? Optional.of(
            "HDFS needs %s servers to keep its %s copies; the run kept fewer."
                .formatted(copies + lost, copies))
        : Optional.empty();
  }

  private Optional<String> resized(Trial answer) {
    return plan.isAboutServers()
            && answer.subjects().stream().anyMatch(path -> path.endsWith(".server"))
        ? Optional.of(
            "At any size but the scenario's own, the existing regions start evenly spread, and not on the servers that it names.")
        : Optional.empty();
  }

  /** A total of rows stays as it is, so a higher rate only ends sooner. */
  private Optional<String> endsEarly() {
    return plan.scenario().workloads().stream()
        .filter(
            workload -> plan.goal() == Plan.Goal.RATE && workload.rate() instanceof Rate.Limited)
        .findFirst()
        .map(
            workload ->
                "Workload %s still ends after its %s, so a higher rate is a shorter burst. Remove 'rows' to find a rate that lasts."
                    .formatted(
                        Words.printable(workload.name()),
                        Units.count(((Rate.Limited) workload.rate()).requests(), "row")));
  }

  private Optional<String> files(Trial answer) {
    if (plan.pilesUp(answer)) {
      return Optional.of(
          "Store files are still piling up at the end, so a longer run would stall.");
    }
    int most = FileGrowth.most(answer.result());
    int blocking = FileGrowth.blocking(answer.result().scenario());
    return most > blocking
        ? Optional.of(
            "Compaction is behind even so: a store reaches %s files, and beyond %s its flushes wait."
                .formatted(most, blocking))
        : Optional.empty();
  }
}
