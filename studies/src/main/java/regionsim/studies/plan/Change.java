package regionsim.studies.plan;

import java.util.List;

/**
 * One thing that an operator does, which may take several edits.
 *
 * @param size how much it asks: about 1 for a setting, more for a longer step or a new table
 * @param assignments each a NAME=VALUE that makes it in a scenario
 */
public record Change(double size, List<String> assignments, List<Edit> edits) {
  /** What changes in the cluster's files or tables. */
  public sealed interface Edit {}

  /**
   * An HBase key.
   *
   * @param table empty for the site
   * @param family empty for the site or a table
   * @param raw the new value as HBase reads it
   */
  public record Key(
      String table, String family, String key, String before, String after, String raw)
      implements Edit {}

  /** {@code rowkey} is empty unless it changes, to begin with a bucket for each region. */
  public record Layout(String table, int regions, String rowkey) implements Edit {}
}
