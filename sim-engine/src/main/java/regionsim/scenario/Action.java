package regionsim.scenario;

/**
 * What an operator does to a table.
 *
 * @param at the first time, in seconds into the run
 * @param every the seconds between repeats; infinite for once
 */
public record Action(Kind kind, String table, double at, double every) {
  /** The HBase shell's command. */
  public enum Kind {
    FLUSH,
    MAJOR_COMPACT
  }
}
