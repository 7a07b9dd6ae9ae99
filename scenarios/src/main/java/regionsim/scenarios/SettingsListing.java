package regionsim.scenarios;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import regionsim.scenarios.hbase.ConfigLayer;
import regionsim.settings.FlushSettings;
import regionsim.settings.HBaseVersion;
import regionsim.settings.Level;
import regionsim.settings.ModelledKeys;
import regionsim.settings.Quantity;
import regionsim.settings.Setting;
import regionsim.settings.WalSettings;

/**
 * The effective settings of the site, a table or a family.
 *
 * @param title whose settings they are, such as "table orders"
 */
public record SettingsListing(String title, List<Line> lines) {
  /** A key, its value as a user would type it, and where that value came from. */
  public record Line(String key, String value, String origin) {}

  /** HBase's defaults, for the default heap. */
  public static SettingsListing defaults() {
    return ofSite(ConfigLayer.defaults(HBaseVersion.DEFAULT), ClusterReader.DEFAULT_HEAP);
  }

  static SettingsListing ofSite(ConfigLayer site, long heap) {
    List<Line> lines = new ArrayList<>();
    for (Setting<?> setting : ModelledKeys.all()) {
      boolean isSet = site.settings().isSet(setting);
      if (setting.equals(WalSettings.MAX_LOGS) && !isSet) {
        String logs = Integer.toString(WalSettings.maxLogs(site.settings(), heap));
        lines.add(new Line(setting.key(), logs, "from a heap of " + Quantity.size(0).print(heap)));
      } else if (site.settings().reads(setting, Level.SITE) && (isSet || !setting.isOldName())) {
        lines.add(line(site, setting));
      }
    }
    return new SettingsListing("site", lines);
  }

  static SettingsListing ofTable(String name, ConfigLayer table, ConfigLayer site, int families) {
    List<Line> lines = changes(table, site);
    Setting<Long> bound = FlushSettings.FAMILY_LOWER_BOUND;
    if (families > 1
        && !table.settings().isSet(bound)
        && !table.settings().reads(bound, Level.SITE)) {
      String size = bound.type().print(FlushSettings.familyLowerBound(table.settings(), families));
      lines.add(new Line(bound.key(), size, "from the flush size and " + families + " families"));
    }
    return new SettingsListing("table " + name, lines);
  }

  static SettingsListing ofFamily(
      String table, String name, ConfigLayer family, ConfigLayer above) {
    return new SettingsListing("table " + table + ", family " + name, changes(family, above));
  }

  private static List<Line> changes(ConfigLayer layer, ConfigLayer above) {
    List<Line> lines = new ArrayList<>();
    for (Setting<?> setting : ModelledKeys.all()) {
      if (!layer.settings().get(setting).equals(above.settings().get(setting))
          || !Objects.equals(layer.given().get(setting), above.given().get(setting))) {
        lines.add(line(layer, setting));
      }
    }
    return lines;
  }

  private static Line line(ConfigLayer layer, Setting<?> setting) {
    return new Line(setting.key(), layer.settings().print(setting), layer.origin(setting));
  }
}
