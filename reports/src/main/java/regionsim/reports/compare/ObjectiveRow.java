package regionsim.reports.compare;

import java.util.List;
import java.util.Optional;
import regionsim.reports.objectives.ObjectiveText;
import regionsim.reports.text.Words;
import regionsim.study.Score;
import regionsim.study.SeedResults;

/**
 * One objective of every design.
 *
 * @param scores empty for a design that is not judged by it
 */
public record ObjectiveRow(String label, List<Optional<Score>> scores) {
  /** Objectives are matched by their words. */
  public static List<ObjectiveRow> of(List<SeedResults> designs) {
    List<List<Score>> scores = designs.stream().map(SeedResults::scores).toList();
    return scores.stream()
        .flatMap(List::stream)
        .map(score -> score.objective().text())
        .distinct()
        .map(
            text ->
                new ObjectiveRow(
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
