package regionsim.studies.runs;

import java.util.List;
import regionsim.scenario.Scenario;

/** A scenario that a study can read again and again, each time with other changes. */
public interface ScenarioSource {
  /** A scenario, with what its reader warns of and what a report should repeat of that. */
  interface Loaded {
    Scenario scenario();

    List<String> warnings();

    List<String> notes();
  }

  /**
   * Reads the scenario with changes, each a NAME=VALUE as {@code --set} takes it.
   *
   * @throws RefusedInputException if they make it invalid
   */
  Loaded read(List<String> changes);

  /** The arguments with which {@code regionsim run} reads the same scenario, its file first. */
  List<String> arguments();
}
