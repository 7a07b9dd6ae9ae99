package regionsim.result;

import java.util.List;
import regionsim.scenario.Scenario;

/**
 * What happened in a run.
 *
 * @param summary its puts, like the timeline's and the spikes, are the writes of all kinds
 * @param operations each kind of write that the scenario has, and then each read
 * @param regions the regions at the end, by table and start key
 * @param events by start time; when the run had more than {@link #EVENT_LIMIT}, only those that
 *     were not handed to an overflow consumer, and none if there was no such consumer
 * @param eventCount all the run's events, kept or not
 */
public record Result(
    Scenario scenario,
    Summary summary,
    Timeline timeline,
    Spikes spikes,
    List<Operation> operations,
    LoadDistribution spread,
    Upkeep upkeep,
    List<FinalRegion> regions,
    List<Event> events,
    long eventCount) {
  public static final int EVENT_LIMIT = 1_000_000;
}
