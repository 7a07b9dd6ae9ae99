package regionsim.studies.plan;

import java.util.Optional;

/** The search for one goal. What it tries depends on results alone, and not on the processors. */
interface PlanSearch {
  /** The answer and the step beyond it, as {@link Plan} has them. */
  record Found(Optional<Trial> answer, Optional<Trial> beyond) {}

  Found find(TrialRunner runner);
}
