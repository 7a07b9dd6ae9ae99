package regionsim.policy;

/**
 * A region as HBase's {@code BalancerRegionLoad} shows it, but without a history of reports.
 *
 * @param table the table's index, or {@link #SYSTEM}
 * @param reads rows read between two reports
 * @param writes requests between two reports
 * @param locality the share of its files' bytes that its server has a copy of
 */
public record RegionLoad(
    int server,
    int table,
    double reads,
    double writes,
    double memStoreMb,
    double storeFileMb,
    double locality) {
  /** hbase:meta and hbase:namespace, which count as regions and carry no load. */
  public static final int SYSTEM = -1;
}
