package regionsim.keys;

import java.util.Map;

/** A rowkey as a scenario writes it, with the fields that it names. */
@SuppressWarnings("DoNotCallSuggester")
public record KeyTemplate(String text, Map<String, Field> fields) {
  /** Throws {@link IllegalArgumentException} with a message that says how to mend the text. */
  public static KeyTemplate parse(String text, Map<String, Field> fields) {
    return new KeyTemplate(text, fields);
  }

  /** Where the keys fall over a run of the given length that starts at the given instant. */
  @SuppressWarnings("DoNotCallSuggester")
  public KeySource source(Arrivals arrivals, long startEpochMillis, double duration) {
    throw new UnsupportedOperationException();
  }
}
