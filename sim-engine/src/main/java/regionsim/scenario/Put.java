package regionsim.scenario;

import java.util.List;
import regionsim.keys.KeyTemplate;

/**
 * A put of one row.
 *
 * @param weight the share of its workload's requests that perform it: below 1 in a mix
 */
public record Put(String table, KeyTemplate rowkey, List<Cells> cells, double weight) {
  /** {@code count} cells named q0, q1 and so on, each with a value of {@code size} bytes. */
  public record Cells(String family, int count, long size) {}
}
