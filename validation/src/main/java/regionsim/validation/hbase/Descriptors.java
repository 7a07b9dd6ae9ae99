package regionsim.validation.hbase;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.io.compress.Compression;
import org.apache.hadoop.hbase.io.encoding.DataBlockEncoding;
import org.apache.hadoop.hbase.regionserver.BloomType;
import org.apache.hadoop.hbase.util.Bytes;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.TableSpec;
import regionsim.settings.Settings;

/** A scenario's tables in HBase's terms. */
public final class Descriptors {
  private Descriptors() {}

  public static TableDescriptor of(TableSpec spec, Settings site) {
    TableDescriptorBuilder table =
        TableDescriptorBuilder.newBuilder(TableName.valueOf(spec.name()));
    RawSettings.of(spec.settings(), site).forEach(table::setValue);
    for (FamilySpec family : spec.families()) {
      ColumnFamilyDescriptorBuilder columns =
          ColumnFamilyDescriptorBuilder.newBuilder(Bytes.toBytes(family.name()))
              .setMaxVersions(family.versions())
              .setTimeToLive((int) Math.min(family.ttl(), HConstants.FOREVER))
              .setBloomFilterType(BloomType.valueOf(family.bloomFilter().name()))
              .setBlocksize(family.blockSize())
              .setDataBlockEncoding(DataBlockEncoding.valueOf(family.blocks().encoding().name()))
              .setCompressionType(Compression.Algorithm.valueOf(family.blocks().codec().name()));
      RawSettings.of(family.settings(), spec.settings()).forEach(columns::setConfiguration);
      table.setColumnFamily(columns.build());
    }
    return table.build();
  }

  /** The same table for the HBase shell. */
  public static String createStatement(TableSpec spec, Settings site) {
    List<String> parts = new ArrayList<>(List.of("create '" + spec.name() + "'"));
    for (FamilySpec family : spec.families()) {
      Map<String, Object> values = new LinkedHashMap<>();
      values.put("NAME", family.name());
      values.put("VERSIONS", family.versions());
      values.put("TTL", (int) Math.min(family.ttl(), HConstants.FOREVER));
      values.put("BLOOMFILTER", family.bloomFilter());
      values.put("BLOCKSIZE", family.blockSize());
      values.put("DATA_BLOCK_ENCODING", family.blocks().encoding());
      values.put("COMPRESSION", family.blocks().codec());
      Map<String, String> own = RawSettings.of(family.settings(), spec.settings());
      parts.add(
          "{"
              + pairs(values, "%s => '%s'")
              + (own.isEmpty() ? "" : ", " + configuration(own))
              + "}");
    }
    Map<String, String> own = RawSettings.of(spec.settings(), site);
    if (!own.isEmpty()) {
      parts.add("{" + configuration(own) + "}");
    }
    if (!spec.splits().isEmpty()) {
      parts.add(
          spec.splits().stream()
              .map(key -> "'" + key.toString().replace("'", "\\x27") + "'")
              .collect(Collectors.joining(", ", "SPLITS => [", "]")));
    }
    return String.join(",\n  ", parts) + "\n";
  }

  private static String configuration(Map<String, String> settings) {
    return "CONFIGURATION => {" + pairs(settings, "'%s' => '%s'") + "}";
  }

  private static String pairs(Map<String, ?> values, String format) {
    return values.entrySet().stream()
        .map(pair -> format.formatted(pair.getKey(), pair.getValue()))
        .collect(Collectors.joining(", "));
  }
}
