package regionsim.validation.hbase;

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
}
