package regionsim.studies.plan;

import java.util.List;

/**
 * One thing that an operator does, which may take several edits.
 *
 * @param size how much it asks of the operator: about 1 for a setting, more for a longer step or a
 *     new table
 * @param assignments the same change for a scenario, each a NAME=VALUE
 */
public record Change(double size, List<String> assignments, List<Edit> edits) {
  /** What changes in the cluster's files or tables. */
  public sealed interface Edit {}

  /**
   * A new value for an HBase key.
   *
   * @param table empty for the site
   * @param family empty for the site or a table
   * @param raw the new value as HBase reads it
   */
  public record Key(
      String table, String family, String key, String before, String after, String raw)
      implements Edit {}

  /** New splits for a table. The rowkey is empty unless it gains a bucket for each region. */
  public record Layout(String table, int regions, String rowkey) implements Edit {}
}
