package regionsim.reports.page;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import regionsim.studies.objectives.Check;
import regionsim.studies.runs.Score;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.text.LimitingResource;
import regionsim.studies.text.ObjectiveText;
import regionsim.studies.text.Words;

/**
 * An objective on the page, with a bar that shows how much of its limit was used.
 *
 * @param bar the measured value as a percentage of twice the limit, which is thus in the middle
 * @param cause one for a missed objective, and none for one that is met
 */
record ObjectiveBar(String objective, String verdict, String detail, long bar, List<String> cause) {

  /** Lists the missed objectives first. */
  static List<ObjectiveBar> of(SeedResults runs) {
    List<ObjectiveText> texts = ObjectiveText.of(runs);
    List<Score> scores = runs.scores();
    return IntStream.range(0, texts.size())
        .boxed()
        .sorted(Comparator.comparing(i -> texts.get(i).met()))
        .map(i -> of(texts.get(i), scores.get(i).worst()))
        .toList();
  }

  private static ObjectiveBar of(ObjectiveText text, Check check) {
    double used = check.measured() == 0 ? 0 : check.measured() / check.limit();
    return new ObjectiveBar(
        Words.brief(text.objective(), 120),
        text.verdict(),
        text.detail(),
        Math.round(50 * Math.min(2, used)),
        text.met() ? List.of() : List.of(LimitingResource.of(check).cause()));
  }
}
