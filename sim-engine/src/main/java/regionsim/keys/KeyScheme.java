package regionsim.keys;

import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;

/** The rowkeys of one operation's requests: made by a template, or taken from a trace. */
public sealed interface KeyScheme permits KeyTemplate, TraceKeys {
  /** The rowkey as the scenario writes it. */
  String text();

  /** The fields that it names. */
  Map<String, Field> fields();

  /** Makes real keys by ordinal; each call draws the random values anew. Not thread-safe. */
  LongFunction<RowKey> keys(Arrivals arrivals, long startEpochMillis, double duration, long seed);

  /**
   * Where the keys fall over a run of the given length that starts at the given instant. A source
   * and its ranges are for one thread.
   */
  KeySource source(Arrivals arrivals, long startEpochMillis, double duration);

  /** The key's parts in order, as they behave over such a run. */
  List<KeyPart> parts(Arrivals arrivals, long startEpochMillis, double duration);
}
