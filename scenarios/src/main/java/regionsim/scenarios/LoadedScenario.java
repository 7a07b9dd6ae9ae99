package regionsim.scenarios;

import java.util.List;
import regionsim.scenario.Scenario;
import regionsim.studies.runs.ScenarioSource;

/**
 * A scenario, and what its reader has to say about it.
 *
 * @param warnings for standard error, each with its file and line
 * @param notes those of the warnings that a report should repeat, such as what is not modelled
 * @param settings every setting of the site, and then what each table and family changes
 * @param assumesRowkey whether some write has no rowkey, and so is given random ones
 */
public record LoadedScenario(
    Scenario scenario,
    List<String> warnings,
    List<String> notes,
    List<SettingsListing> settings,
    boolean assumesRowkey)
    implements ScenarioSource.Loaded {}
