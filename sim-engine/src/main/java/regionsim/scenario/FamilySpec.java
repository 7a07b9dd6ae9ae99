package regionsim.scenario;

import regionsim.settings.Settings;

/**
 * A column family.
 *
 * @param ttl infinite when cells never expire
 * @param settings the family's, over the table's
 */
public record FamilySpec(
    String name,
    int versions,
    double ttl,
    BloomType bloomFilter,
    int blockSize,
    BlockSpec blocks,
    Settings settings) {
  /** What a store file's bloom filter holds. */
  public enum BloomType {
    NONE,
    ROW,
    ROWCOL
  }
}
