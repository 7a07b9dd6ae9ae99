package regionsim.scenario;

/**
 * Something that is done to the cluster, or befalls it.
 *
 * @param at the first time, in seconds into the run
 * @param every the seconds between repeats; infinite for once
 */
public record Action(Command command, double at, double every) {}
