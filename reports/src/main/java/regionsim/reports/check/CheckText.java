package regionsim.reports.check;

import static regionsim.studies.check.ClusterMetric.ANY_STALL;
import static regionsim.studies.check.ClusterMetric.CACHE_HITS;
import static regionsim.studies.check.ClusterMetric.DELAY_TIME;
import static regionsim.studies.check.ClusterMetric.READ_RATE;
import static regionsim.studies.check.ClusterMetric.SIZE_FLUSHES;
import static regionsim.studies.check.ClusterMetric.USUAL_GET_P50;
import static regionsim.studies.check.ClusterMetric.USUAL_GET_P99;
import static regionsim.studies.check.ClusterMetric.USUAL_WRITE_P50;
import static regionsim.studies.check.ClusterMetric.USUAL_WRITE_P99;
import static regionsim.studies.check.ClusterMetric.WRITE_RATE;

import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import regionsim.studies.check.CheckedFigure;
import regionsim.studies.check.CheckedTime;
import regionsim.studies.check.ClusterMetric;
import regionsim.studies.check.CorrectableScenario;
import regionsim.studies.check.ModelCheck;
import regionsim.studies.check.Observed;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** A check in words, for the terminal and the page. */
public record CheckText(ModelCheck check) {
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

  public String outline() {
    CheckedTime time = check.time();
    return "%s from %s, %s"
        .formatted(
            Units.duration(time.span().to() - time.zero()),
            CLOCK.format(check.observed().clock(time.zero())),
            switch (time.anchor()) {
              case ASKED -> "as asked";
              case SCENARIO -> "the scenario's start";
              case FIRST_WRITES -> "when the logs show the load to begin";
              case FIRST_DUMP -> "the first dump";
              case FIRST_LINE -> "where the files begin";
            });
  }

  public String headline() {
    return (check.fit().isPresent() ? "The fitted model " : "The model ")
        + (check.fits() ? "fits" : "does not fit");
  }

  public String outcome() {
    long judged =
        check.figures().stream()
            .filter(figure -> !figure.error().absent() && !figure.tooFew())
            .count();
    long missed = check.figures().stream().filter(figure -> !figure.error().holds()).count();
    long few = check.figures().stream().filter(CheckedFigure::tooFew).count();
    String figures =
        missed > 0
            ? "%s of %s %s"
                .formatted(
                    missed, Units.count((double) judged, "figure"), missed == 1 ? "misses" : "miss")
            : judged == 1
                ? "The one figure is within tolerance"
                : "All %s figures are within tolerance".formatted(judged);
    return check
            .fit()
            .map(
                fit ->
                    "It was fitted on the first %s. %s in the other %s."
                        .formatted(
                            Units.duration(fit.span().length()),
                            figures,
                            Units.duration(check.judged().length())))
            .orElse(figures + ".")
        + (few == 0
            ? ""
            : " %s more %s too few events to judge.".formatted(few, few == 1 ? "has" : "have"));
  }

  /** The likeliest first. */
  public List<String> suspects() {
    return check.suspects().stream().map(SuspectText::of).toList();
  }

  public List<FigureRow> rows() {
    Set<ClusterMetric> withTotal =
        check.figures().stream()
            .filter(figure -> figure.table().isEmpty())
            .map(CheckedFigure::metric)
            .collect(Collectors.toSet());
    return check.figures().stream()
        .map(figure -> FigureRow.of(figure, withTotal.contains(figure.metric())))
        .toList();
  }

  /** What was not compared; empty if all was. */
  public Optional<String> unseen() {
    List<String> names = new ArrayList<>();
    addIfUnseen("requests a second", names, WRITE_RATE, READ_RATE);
    addIfUnseen("flushes", names, ClusterMetric.FLUSHES, ClusterMetric.FLUSHED_BYTES);
    if (!names.contains("flushes")) {
      addIfUnseen("the causes of flushes", names, SIZE_FLUSHES);
    }
    addIfUnseen("compactions", names, ClusterMetric.COMPACTIONS);
    addIfUnseen("store files", names, ClusterMetric.STORE_FILES);
    addIfUnseen("delayed flushes", names, DELAY_TIME);
    addIfUnseen("regions' stalls", names, ClusterMetric.STALLS, ANY_STALL);
    addIfUnseen("splits", names, ClusterMetric.SPLITS);
    addIfUnseen("disk growth", names, ClusterMetric.STORE_GROWTH);
    addIfUnseen("cache hits", names, CACHE_HITS);
    addIfUnseen("latency", names, USUAL_WRITE_P50, USUAL_WRITE_P99, USUAL_GET_P50, USUAL_GET_P99);
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "Not compared, as the files or the scenario do not give them: "
                + Words.listed(names)
                + ".");
  }

  private void addIfUnseen(String name, List<String> names, ClusterMetric... metrics) {
    if (check.unseen().containsAll(List.of(metrics))) {
      names.add(name);
    }
  }

  /** What a fit changed. */
  public List<CorrectableScenario.Changed> changes() {
    return check.fit().map(fit -> fit.scenario().changes()).orElse(List.of());
  }

  /** The files' own notes, and what was assumed of servers without files. */
  public List<String> notes() {
    int servers = check.scenario().cluster().servers();
    Observed observed = check.observed();
    List<String> notes = new ArrayList<>(observed.notes());
    Map<String, Integer> covered = new TreeMap<>();
    observed.logs().ifPresent(logs -> covered.put("logs", logs.servers()));
    observed.series().stream()
        .filter(series -> series.source() == Observed.Source.DUMPS)
        .forEach(series -> covered.merge("dumps", series.servers(), Math::max));
    covered.forEach(
        (files, count) -> {
          if (count != servers) {
            notes.add(
                "the %s are of %s, and the scenario has %s%s"
                    .formatted(
                        files,
                        Units.count(count, "server"),
                        servers,
                        count < servers
                            ? "; the others are taken to have done the same"
                            : "; correct cluster.servers"));
          }
        });
    return notes.stream().map(Words::printable).toList();
  }
}
