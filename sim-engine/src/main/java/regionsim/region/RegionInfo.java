package regionsim.region;

import regionsim.keys.KeyRange;

/**
 * What never changes about a region, as in HBase.
 *
 * @param boundarySince since when its start key has been a boundary between regions
 */
public record RegionInfo(
    TableDescriptor table, KeyRange range, double created, double boundarySince) {}
