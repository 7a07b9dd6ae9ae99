package regionsim.scenario;

/**
 * How often a drive must seek.
 *
 * @param perMiss seeks for each block that is read at random, its checksums included
 * @param readRun bytes that it reads of a stream before it turns to waiting writes
 * @param writeRun bytes that it writes before it turns to waiting reads
 */
public record SeekPattern(double perMiss, double readRun, double writeRun) {}
