package regionsim.settings;

/** The keys that govern reads. */
public final class ReadSettings {
  public static final Setting<Double> BLOCK_CACHE =
      Setting.of("hfile.block.cache.size", Level.SITE, Quantity.number(0, 1), 0.4);

  private ReadSettings() {}
}
