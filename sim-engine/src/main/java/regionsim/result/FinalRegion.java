package regionsim.result;

import regionsim.keys.KeyRange;

/**
 * A region at the end of the run. Its puts count from its creation, across moves.
 *
 * @param rows counted once for each store file that holds them
 */
public record FinalRegion(
    String table,
    KeyRange range,
    String server,
    int files,
    double rows,
    double bytes,
    double puts) {}
