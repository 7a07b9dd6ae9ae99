package regionsim.studies.runs;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import regionsim.scenario.Objective;
import regionsim.studies.objectives.Check;

/** One objective on each of some seeds. It is met only if it is met on all of them. */
public record Score(List<Check> bySeed) {
  public Objective objective() {
    return bySeed.get(0).objective();
  }

  public boolean met() {
    return misses() == 0;
  }

  public long misses() {
    return bySeed.stream().filter(check -> !check.met()).count();
  }

  /** The check of the worst seed. A seed without a value is the worst of all. */
  public Check worst() {
    return Collections.max(bySeed, Comparator.comparingDouble(Check::measured));
  }

  public Sample measured() {
    return Sample.of(bySeed, Check::measured);
  }
}
