package regionsim.scenario;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import regionsim.keys.Field;
import regionsim.keys.KeyScheme;

/**
 * A query, stated in terms of fields so that it can be costed against any rowkey. Unless it has
 * keys of its own, it asks for the row of an earlier write, and each such write is as likely.
 *
 * @param name what results call it; distinct among a scenario's reads
 * @param by the fields, and {@code time}, whose values the caller knows
 * @param range a field of which the caller wants a run of consecutive values
 * @param last it asks only for rows written within this time; infinite for rows of any age
 * @param limit the most rows that it returns; infinite for all that match, and 1 for a get
 * @param weight the share of its workload's requests that perform it: below 1 in a mix
 * @param knowsKey whether the caller knows the fields of whichever rowkey its row has, as for a get
 *     that names none
 * @param fields those that it draws for itself, in place of the write's
 * @param keys those that it asks for instead: a template of its own, or a trace's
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
    boolean knowsKey,
    Map<String, Field> fields,
    Optional<KeyScheme> keys) {
  /** The name in {@code by} that is no field. */
  public static final String TIME = "time";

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
    this(
        name,
        kind,
        table,
        families,
        by,
        range,
        last,
        limit,
        weight,
        false,
        Map.of(),
        Optional.empty());
  }

  /**
   * The writes among whose rows it chooses: those to its families whose rowkeys have the fields
   * that it asks by. If there are none, all that are to its families, or else to its table.
   */
  public List<Write> choosesAmong(List<Write> writes) {
    List<Write> toTable =
        writes.stream()
            .filter(write -> write.table().equals(table) && write.kind() != Write.Kind.DELETE)
            .toList();
    List<Write> drawable =
        preferring(toTable, write -> write.rowkey().fields().keySet().containsAll(fields.keySet()));
    List<Write> toFamilies =
        preferring(
            drawable,
            write -> write.cells().stream().anyMatch(cells -> families.contains(cells.family())));
    return preferring(toFamilies, write -> hasFields(write.rowkey()));
  }

  private boolean hasFields(KeyScheme rowkey) {
    return knowsKey
        || Stream.concat(by.stream(), range.stream().map(Range::field))
            .allMatch(name -> name.equals(TIME) || rowkey.fields().containsKey(name));
  }

  private static List<Write> preferring(List<Write> writes, Predicate<Write> wanted) {
    return writes.stream().anyMatch(wanted) ? writes.stream().filter(wanted).toList() : writes;
  }

  /** A get wants one row, and becomes a scan if the caller cannot build that row's key. */
  public enum Kind {
    GET,
    SCAN
  }

  /** So many consecutive values of a field. */
  public record Range(String field, double values) {}
}
