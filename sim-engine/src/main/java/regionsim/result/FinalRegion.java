package regionsim.result;

import regionsim.keys.KeyRange;

/** A region at the end of the run. Its puts count from its creation, across moves. */
public record FinalRegion(
    String table, KeyRange range, String server, int files, double bytes, double puts) {}
