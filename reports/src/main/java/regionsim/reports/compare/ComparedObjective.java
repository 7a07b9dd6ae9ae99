package regionsim.reports.compare;

import java.util.List;
import java.util.Optional;
import regionsim.studies.compare.DesignComparison;
import regionsim.studies.runs.Score;
import regionsim.studies.text.ObjectiveText;
import regionsim.studies.text.Words;

/**
 * One objective of every design.
 *
 * @param scores empty for a design that is not judged by it
 */
public record ComparedObjective(String label, List<Optional<Score>> scores) {
  /** Objectives are matched by their words. */
  public static List<ComparedObjective> of(DesignComparison comparison) {
    List<List<Score>> scores =
        comparison.designs().stream().map(design -> design.runs().scores()).toList();
    return scores.stream()
        .flatMap(List::stream)
        .map(score -> score.objective().text())
        .distinct()
        .map(
            text ->
                new ComparedObjective(
                    Words.printable(text),
                    scores.stream()
                        .map(
                            own ->
                                own.stream()
                                    .filter(s -> s.objective().text().equals(text))
                                    .findFirst())
                        .toList()))
        .toList();
  }

  /** Such as {@code missed: 72 ms}; of several seeds, the worst. */
  public String text(int design) {
    return scores
        .get(design)
        .map(
            score ->
                (score.met() ? "met: " : "missed: ")
                    + ObjectiveText.value(score.objective(), score.worst().measured()))
        .orElse("-");
  }
}
