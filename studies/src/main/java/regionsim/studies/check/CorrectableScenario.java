package regionsim.studies.check;

import java.nio.file.Path;
import java.util.List;
import regionsim.studies.runs.ScenarioSource;

/** A scenario whose rates, cells, compression and hardware can be changed, and that can say how. */
public interface CorrectableScenario extends ScenarioSource {
  /** A key of the scenario, with its value before and now; {@code was} is empty if it had none. */
  record Changed(String path, String was, String now) {}

  /** Leaves out a correction that the scenario has no key for, such as the sizes of a trace. */
  CorrectableScenario corrected(List<Correction> corrections);

  /** All that corrections have changed so far. */
  List<Changed> changes();

  /** The whole scenario, for a file in that folder. */
  String text(Path folder);
}
