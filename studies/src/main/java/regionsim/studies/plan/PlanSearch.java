package regionsim.studies.plan;

import java.util.Optional;

/** A way to an answer. What it tries depends on results alone, and not on the processors. */
interface PlanSearch {
  /** See {@link regionsim.studies.plan.Plan}. */
  record Found(Optional<Trial> answer, Optional<Trial> beyond) {}

  Found find(TrialRunner prober);
}
