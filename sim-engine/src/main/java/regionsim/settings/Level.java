package regionsim.settings;

/** Where a key is set: in hbase-site.xml, in a table's descriptor, or in a family's. */
public enum Level {
  SITE,
  TABLE,
  FAMILY
}
