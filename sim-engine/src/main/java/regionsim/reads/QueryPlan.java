package regionsim.reads;

import java.util.List;
import java.util.Optional;
import regionsim.keys.KeyPart;
import regionsim.result.ReadWork;

/**
 * The {@code Get}s or {@code Scan}s with which a caller who knows the rowkey serves a query.
 *
 * @param fanOut gets or scans that it sends in parallel, one for each value of parts it cannot know
 * @param known the parts whose values pick the key ranges
 * @param bounded the last part after those of which the ranges hold only a run of values
 * @param scanned what those runs leave of the rows that have the known parts
 * @param windowed whether the ranges hold only rows of the query's time window
 * @param matched what the query leaves of the rows that have the fields it asks by
 */
public record QueryPlan(
    ReadWork.Access access,
    double fanOut,
    List<KeyPart> known,
    Optional<KeyPart> bounded,
    Selectivity scanned,
    boolean windowed,
    Selectivity matched,
    Lanes lanes) {}
