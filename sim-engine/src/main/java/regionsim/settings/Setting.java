package regionsim.settings;

/** One HBase key. Durations are seconds, whatever unit HBase stores. */
public record Setting<T>(String key, T fallback) {}
