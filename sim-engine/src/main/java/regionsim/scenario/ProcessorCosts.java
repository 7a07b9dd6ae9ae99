package regionsim.scenario;

/**
 * The processor time that a server's work takes, in seconds.
 *
 * @param perRequest of a write's call, its cells aside
 * @param perGet of a read's call, its cells and blocks aside
 * @param perCell of each cell that is written
 * @param perScannedCell of each cell that a read steps over
 * @param perCompactedCell of each cell that a flush or compaction handles
 * @param perBlock of fetching a block that the block cache lacks from the DataNode
 * @param perByte of each byte of cells that is written
 * @param perReadByte of each byte of cells that a read returns, or streams from the DataNode
 * @param gcPause the usual length of a young collection, which stops all processors
 */
public record ProcessorCosts(
    double perRequest,
    double perGet,
    double perCell,
    double perScannedCell,
    double perCompactedCell,
    double perBlock,
    double perByte,
    double perReadByte,
    double gcPause) {}
