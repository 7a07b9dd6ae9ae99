package regionsim.scenario;

import java.util.List;
import java.util.Optional;
import regionsim.keys.TraceKeys;

/**
 * A query, stated in terms of fields so that it can be costed against any rowkey. It asks for rows
 * that the table's first put or increment has written, and favours the same rows as that write.
 *
 * @param name what results call it; distinct among a scenario's reads
 * @param by the fields, and {@code time}, whose values the caller knows
 * @param range a field of which the caller wants a run of consecutive values
 * @param last it asks only for rows written within this time; infinite for rows of any age
 * @param limit the most rows that it returns; infinite for all that match, and 1 for a get
 * @param weight the share of its workload's requests that perform it: below 1 in a mix
 * @param keys those that it asks for instead, if it comes from a trace
 */
public record Read(
    String name,
    Kind kind,
    String table,
    List<String> families,
    List<String> by,
    Optional<Range> range,
    double last,
    double limit,
    double weight,
    Optional<TraceKeys> keys) {
  /** A read of the rows that are written. */
  public Read(
      String name,
      Kind kind,
      String table,
      List<String> families,
      List<String> by,
      Optional<Range> range,
      double last,
      double limit,
      double weight) {
    this(name, kind, table, families, by, range, last, limit, weight, Optional.empty());
  }

  /** A get wants one row, and becomes a scan if the caller cannot build that row's key. */
  public enum Kind {
    GET,
    SCAN
  }

  /** So many consecutive values of a field. */
  public record Range(String field, double values) {}
}
