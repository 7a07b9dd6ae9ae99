package regionsim.studies.check;

import static regionsim.studies.check.ClusterMetric.CACHE_HITS;
import static regionsim.studies.check.ClusterMetric.COMPACTION_WRITTEN;
import static regionsim.studies.check.ClusterMetric.DELAY_TIME;
import static regionsim.studies.check.ClusterMetric.FLUSHED_BYTES;
import static regionsim.studies.check.ClusterMetric.FLUSHES;
import static regionsim.studies.check.ClusterMetric.GLOBAL_STALL_TIME;
import static regionsim.studies.check.ClusterMetric.MOST_FILES;
import static regionsim.studies.check.ClusterMetric.READ_RATE;
import static regionsim.studies.check.ClusterMetric.REGIONS;
import static regionsim.studies.check.ClusterMetric.SPLITS;
import static regionsim.studies.check.ClusterMetric.STALL_TIME;
import static regionsim.studies.check.ClusterMetric.STORE_BYTES;
import static regionsim.studies.check.ClusterMetric.STORE_FILES;
import static regionsim.studies.check.ClusterMetric.USUAL_GET_P99;
import static regionsim.studies.check.ClusterMetric.USUAL_WRITE_P99;
import static regionsim.studies.check.ClusterMetric.WRITE_RATE;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import regionsim.Simulation;
import regionsim.scenario.Scenario;
import regionsim.studies.runs.ParallelRuns;
import regionsim.studies.runs.RefusedInputException;
import regionsim.studies.runs.ScenarioSource;

/**
 * A scenario held against what a real cluster did.
 *
 * @param scenario as it was run
 * @param judged the part of the time that the figures cover: all of it, or what a fit did not see
 * @param unseen the figures that the files, or the scenario, do not give
 * @param suspects the inputs that may be off, the likeliest first; none if the model fits
 */
public record ModelCheck(
    Scenario scenario,
    Observed observed,
    CheckedTime time,
    TimeSpan judged,
    List<CheckedFigure> figures,
    List<ClusterMetric> unseen,
    List<Suspect> suspects,
    List<PairedSeries> series,
    Optional<Fit> fit) {

  /** The median of three seeds keeps one run's luck out of the verdict. */
  private static final int SEEDS = 3;

  private static final List<ClusterMetric> CHARTED =
      List.of(
          WRITE_RATE,
          READ_RATE,
          FLUSHES,
          FLUSHED_BYTES,
          COMPACTION_WRITTEN,
          MOST_FILES,
          STORE_FILES,
          DELAY_TIME,
          STALL_TIME,
          GLOBAL_STALL_TIME,
          SPLITS,
          REGIONS,
          STORE_BYTES,
          CACHE_HITS,
          USUAL_WRITE_P99,
          USUAL_GET_P99);

  /** The corrected scenario, and the time that it was fitted on. */
  public record Fit(CorrectableScenario scenario, TimeSpan span) {}

  /** Judges the scenario as it is. */
  public static ModelCheck of(
      ScenarioSource source, Observed observed, CheckedTime time, ParallelRuns parallel) {
    return judge(source, observed, time, Optional.empty(), parallel);
  }

  /**
   * Fits the scenario to the first part of the time, and judges the result on the rest.
   *
   * @param hardware as measured in {@link CheckedTime#firstPart}
   */
  public static ModelCheck fitted(
      CorrectableScenario source,
      List<Correction> hardware,
      Observed observed,
      CheckedTime time,
      ParallelRuns parallel) {
    TimeSpan first = time.firstPart(observed);
    RealFigures real =
        new RealFigures(observed, source.read(List.of()).scenario().cluster().servers());
    CorrectableScenario fitted = ScenarioFit.of(source, hardware, real, time, first);
    return judge(fitted, observed, time, Optional.of(new Fit(fitted, first)), parallel);
  }

  public boolean fits() {
    return figures.stream().allMatch(figure -> figure.error().holds());
  }

  private static ModelCheck judge(
      ScenarioSource source,
      Observed observed,
      CheckedTime time,
      Optional<Fit> fit,
      ParallelRuns parallel) {
    TimeSpan judged =
        fit.map(made -> new TimeSpan(made.span().to(), time.span().to())).orElse(time.span());
    Scenario scenario = source.read(time.changes(observed, judged)).scenario();
    List<SimulatedFigures> runs =
        parallel.all(
            IntStream.range(0, SEEDS)
                .<ParallelRuns.Job<SimulatedFigures>>mapToObj(
                    offset ->
                        progress ->
                            new SimulatedFigures(
                                Simulation.run(
                                    scenario.withSeed(scenario.seed() + offset), progress, null),
                                time.zero()))
                .toList());
    RealFigures real = new RealFigures(observed, scenario.cluster().servers());
    FigureJudge judge = new FigureJudge(real, runs, judged);
    List<CheckedFigure> figures = judge.all();
    if (figures.stream().allMatch(figure -> figure.error().absent() || figure.tooFew())) {
      throw new RefusedInputException(
          "FILE",
          "too little happens in the files' time to judge the model; give files of a longer time");
    }
    boolean fits = figures.stream().allMatch(figure -> figure.error().holds());
    return new ModelCheck(
        scenario,
        observed,
        time,
        judged,
        figures,
        FigureJudge.JUDGED.stream()
            .filter(
                metric ->
                    judge.of(metric, "").isEmpty()
                        && figures.stream().noneMatch(figure -> figure.metric() == metric))
            .toList(),
        fits ? List.of() : Diagnosis.of(judge),
        CHARTED.stream()
            .flatMap(metric -> PairedSeries.of(metric, real, runs.get(0), time.span()).stream())
            .toList(),
        fit);
  }
}
