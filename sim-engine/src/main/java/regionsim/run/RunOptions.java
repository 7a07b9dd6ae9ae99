package regionsim.run;

import java.util.function.DoubleConsumer;
import regionsim.observe.EventList;

/**
 * How to run a scenario.
 *
 * @param progress told the share of the run that is done, at each row of the timeline
 * @param seconds how much of the run is wanted
 * @param untilMissed whether to end soon after an objective is beyond saving
 * @param lockstep whether servers are never to run apart
 */
public record RunOptions(
    EventList events,
    DoubleConsumer progress,
    double seconds,
    boolean untilMissed,
    boolean lockstep) {}
