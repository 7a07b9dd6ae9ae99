package regionsim.studies.check;

/**
 * One change to a scenario's inputs.
 *
 * @param table empty for hardware
 * @param family empty for rates and hardware
 */
public record Correction(Input input, String table, String family, double value) {
  /** For the first four the value is a factor, and for the others the new figure. */
  public enum Input {
    WRITE_RATE,
    READ_RATE,
    CELL_COUNT,
    VALUE_SIZE,
    COMPRESSION_RATIO,
    FLUSH,
    COMPACTION,
    FILE_COMMIT,
    REGION_CLOSE,
    REGION_OPEN
  }
}
