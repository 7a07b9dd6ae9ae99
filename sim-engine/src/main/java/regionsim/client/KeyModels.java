package regionsim.client;

import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import regionsim.keys.KeyScheme;
import regionsim.keys.KeySource;
import regionsim.keys.KeyTemplate;
import regionsim.scenario.Scenario;

/**
 * Keeps the models of the latest rowkey templates, so that the runs of one plan, sweep or
 * comparison build each once. A model follows from what it is filed under alone, and so changes no
 * result.
 */
final class KeyModels {
  private static final int KEPT = 32;

  /** The most recently used come last. */
  private static final Map<List<Object>, Slot> SLOTS = new LinkedHashMap<>(KEPT, 1, true);

  private static final class Slot {
    private SoftReference<@Nullable KeySource> model = new SoftReference<>(null);

    /** Runs that begin together wait for the first of them. */
    synchronized KeySource get(Supplier<KeySource> build) {
      KeySource known = model.get();
      if (known == null) {
        known = build.get();
        model = new SoftReference<>(known);
      }
      return known;
    }
  }

  private KeyModels() {}

  /** The keys of some callers' requests over a run. */
  static KeySource of(KeyScheme rowkey, Callers callers, Scenario scenario) {
    return shared(
        rowkey,
        List.of(callers.curveInputs()),
        () -> rowkey.source(callers.curve(), scenario.startMillis(), scenario.duration()));
  }

  /** Those keys, {@link KeySource#following} turns of so many requests. */
  static KeySource following(KeySource keys, double burst, KeyScheme rowkey, Callers callers) {
    return keys.turns()
        ? shared(rowkey, List.of(callers.curveInputs(), burst), () -> keys.following(burst))
        : keys.following(burst);
  }

  private static KeySource shared(
      KeyScheme rowkey, List<Object> inputs, Supplier<KeySource> build) {
    return rowkey instanceof KeyTemplate
        ? slot(List.of(rowkey, inputs)).get(build).forAnotherRun()
        : build.get();
  }

  private static synchronized Slot slot(List<Object> key) {
    Slot slot = SLOTS.computeIfAbsent(key, unused -> new Slot());
    if (SLOTS.size() > KEPT) {
      SLOTS.remove(SLOTS.keySet().iterator().next());
    }
    return slot;
  }
}
