package regionsim.reads;

import java.util.List;
import regionsim.result.ReadWork;

/**
 * The {@code Get}s or {@code Scan}s with which a caller who knows the rowkey serves a query.
 *
 * @param fanOut gets or scans that it sends in parallel, one for each value of parts it cannot know
 * @param scanned the rows inside those key ranges
 * @param windowed whether the ranges hold only rows of the query's time window
 * @param matched the rows of the time window that meet the query
 * @param bound the fields that pick the ranges
 * @param lanes how many places in the key space take new rows in order; infinite if scattered
 */
public record QueryPlan(
    ReadWork.Access access,
    double fanOut,
    Selectivity scanned,
    boolean windowed,
    Selectivity matched,
    List<String> bound,
    double lanes) {}
