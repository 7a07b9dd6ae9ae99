package regionsim.scenario;

import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * What a table holds at time zero: earlier rows of its first put, increment or bulk load, whose
 * sequences go on from there.
 *
 * @param bytes one copy of its store files
 * @param age of the oldest row; empty for as long as that workload takes to write so much, within
 *     the TTL
 * @param regions one for each of the table's regions, in key order; or empty, and then the data
 *     lies where its keys fall, in regions that have split as far as they would have
 */
public record ExistingData(double bytes, OptionalDouble age, List<Region> regions) {
  /** {@code files} is for each store; what is left empty is as in a running cluster. */
  public record Region(double bytes, OptionalInt files, OptionalInt server) {}
}
