package regionsim.settings;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One HBase key. Durations are seconds, whatever unit HBase stores. */
public final class Setting<T> {
  private final String key;
  private final ValueType<T> type;
  private final Level level;
  private final Function<Settings, T> fallback;
  private final Optional<Setting<?>> source;
  private final UnaryOperator<T> correction;

  private Setting(
      String key,
      ValueType<T> type,
      Level level,
      Function<Settings, T> fallback,
      Optional<Setting<?>> source,
      UnaryOperator<T> correction) {
    this.key = key;
    this.type = type;
    this.level = level;
    this.fallback = fallback;
    this.source = source;
    this.correction = correction;
  }

  /** A key with a fixed default, which HBase reads from the site down to {@code level}. */
  static <T> Setting<T> of(String key, Level level, ValueType<T> type, T fallback) {
    return new Setting<>(key, type, level, s -> fallback, Optional.empty(), value -> value);
  }

  /** A key whose default is the value of another. */
  static <T> Setting<T> following(String key, ValueType<T> type, Setting<T> source) {
    return derived(key, type, source, (value, settings) -> value);
  }

  /** A key whose default HBase computes from another's value. */
  static <S, T> Setting<T> derived(
      String key, ValueType<T> type, Setting<S> source, BiFunction<S, Settings, T> rule) {
    Function<Settings, T> fallback = settings -> rule.apply(settings.get(source), settings);
    return new Setting<>(key, type, source.level, fallback, Optional.of(source), value -> value);
  }

  /** The period of a chore; HBase does not schedule one whose period is not positive. */
  static Setting<Double> chore(String key, double period) {
    return of(key, Level.SITE, Quantity.millis(-Quantity.NEVER), period)
        .corrected(Setting::orNever);
  }

  static Setting<Double> chore(String key, Setting<Double> period) {
    return following(key, Quantity.millis(-Quantity.NEVER), period).corrected(Setting::orNever);
  }

  private static double orNever(double period) {
    return period > 0 ? period : Quantity.NEVER;
  }

  /** This key, with what HBase does to a value that it accepts but does not use as given. */
  Setting<T> corrected(UnaryOperator<T> rule) {
    return new Setting<>(key, type, level, fallback, source, rule);
  }

  public String key() {
    return key;
  }

  public ValueType<T> type() {
    return type;
  }

  /** The lowest level at which HBase reads the key. */
  public Level level() {
    return level;
  }

  /** Whether HBase 2.6 takes any notice of the key when it is set at that level. */
  public boolean isReadAt(Level where) {
    // HBase takes these from a table's descriptor alone.
    if (isOneOf(
        FlushSettings.FAMILY_LOWER_BOUND,
        SplitSettings.OLD_PREFIX_LENGTH,
        SplitSettings.POLICY_PREFIX_LENGTH,
        SplitSettings.POLICY_DELIMITER)) {
      return where == Level.TABLE;
    }
    return where.compareTo(level) <= 0;
  }

  /** Whether HBase honours the key only as the old name of another. */
  public boolean isOldName() {
    return isOneOf(
        CompactionSettings.THRESHOLD,
        FlushSettings.UPPER_LIMIT,
        FlushSettings.LOWER_LIMIT,
        SplitSettings.OLD_PREFIX_LENGTH);
  }

  /** Whether the model follows a change of the key after the run has begun. */
  public boolean canChangeInARun() {
    if (level != Level.SITE) {
      // A put's size on the heap is worked out once.
      return !isOneOf(FlushSettings.MSLAB, FlushSettings.MSLAB_MAX_ALLOCATION);
    }
    return isOneOf(
        CompactionSettings.ENABLED,
        CompactionSettings.SMALL_THREADS,
        CompactionSettings.LARGE_THREADS,
        CompactionSettings.CHECK_PERIOD,
        CompactionSettings.THROTTLED,
        CompactionSettings.THROUGHPUT_LOWER,
        CompactionSettings.THROUGHPUT_HIGHER,
        CompactionSettings.OFF_PEAK_THROUGHPUT,
        CompactionSettings.TUNE_PERIOD,
        CompactionSettings.CONTROL_INTERVAL,
        FlushSettings.THROTTLED,
        FlushSettings.THROUGHPUT_LOWER,
        FlushSettings.THROUGHPUT_UPPER,
        FlushSettings.TUNE_PERIOD,
        FlushSettings.CONTROL_INTERVAL);
  }

  private boolean isOneOf(Setting<?>... settings) {
    return List.of(settings).contains(this);
  }

  /** The key from which the default is derived. */
  public Optional<Setting<?>> source() {
    return source;
  }

  T effective(@Nullable T given, Settings settings) {
    return correction.apply(given == null ? fallback.apply(settings) : given);
  }

  @Override
  public String toString() {
    return key;
  }
}
