package regionsim.scenario;

import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * What a table holds at time zero: earlier writes of its workloads, whose sequences go on from
 * there.
 *
 * @param bytes one copy of its store files; 0 unless it is {@code sized}
 * @param age of the table; empty for as long as its workloads take to write so much
 * @param regions one for each of the table's regions, in key order; or empty, and then the data
 *     lies where its keys fall, in regions that have split as they would have
 * @param sized false if the size follows from the age and the workloads' rates
 */
public record ExistingData(double bytes, OptionalDouble age, List<Region> regions, boolean sized) {
  public ExistingData(double bytes, OptionalDouble age, List<Region> regions) {
    this(bytes, age, regions, true);
  }

  public static ExistingData ofAge(double age) {
    return new ExistingData(0, OptionalDouble.of(age), List.of(), false);
  }

  /** {@code files} is for each store; what is left empty is as in a running cluster. */
  public record Region(double bytes, OptionalInt files, OptionalInt server) {}
}
