package regionsim.validation.load;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellComparator;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.PrivateCellUtil;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.RegionLocator;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.io.hfile.CacheConfig;
import org.apache.hadoop.hbase.io.hfile.HFileContextBuilder;
import org.apache.hadoop.hbase.regionserver.HStoreFile;
import org.apache.hadoop.hbase.regionserver.StoreFileWriter;
import org.apache.hadoop.hbase.tool.BulkLoadHFiles;
import org.apache.hadoop.hbase.util.Bytes;
import regionsim.keys.RowKey;
import regionsim.validation.probe.RunClock;

/** After each period, hands HBase the rows that fell due in it: one file for each store. */
record HFileLoader(WrittenRows rows, Connection client, RunClock clock) {
  void run(double every, double duration) throws IOException {
    Configuration conf = client.getConfiguration();
    TableName name = TableName.valueOf(rows.write.table());
    for (int load = 1; load * every < duration; load++) {
      double time = load * every;
      int from = rows.dueBefore(time - every);
      int to = rows.dueBefore(time);
      if (from < to) {
        // Files written halfway through the period see most splits, and are still on time.
        clock.sleepUntil(time - every / 2);
        Path folder = new Path("file://" + conf.get("hbase.tmp.dir"), UUID.randomUUID().toString());
        write(name, from, to, folder);
        clock.sleepUntil(time);
        BulkLoadHFiles.create(conf).bulkLoad(name, folder);
      }
    }
  }

  private void write(TableName name, int from, int to, Path folder) throws IOException {
    Set<Cell> cells = new TreeSet<>(CellComparator.getInstance());
    for (int ordinal = from; ordinal < to; ordinal++) {
      for (List<Cell> family : rows.mutation(ordinal).getFamilyCellMap().values()) {
        for (Cell cell : family) {
          PrivateCellUtil.setTimestamp(cell, clock.epochMillis(rows.arrivals.timeOf(ordinal)));
          cells.add(cell);
        }
      }
    }
    try (Table table = client.getTable(name);
        RegionLocator locator = client.getRegionLocator(name)) {
      TreeSet<byte[]> starts = new TreeSet<>(Bytes.BYTES_COMPARATOR);
      Collections.addAll(starts, locator.getStartKeys());
      for (ColumnFamilyDescriptor family : table.getDescriptor().getColumnFamilies()) {
        Map<RowKey, List<Cell>> byRegion =
            cells.stream()
                .filter(cell -> CellUtil.matchingFamily(cell, family.getName()))
                .collect(
                    Collectors.groupingBy(
                        cell ->
                            RowKey.of(
                                Objects.requireNonNull(starts.floor(CellUtil.cloneRow(cell))))));
        for (List<Cell> store : byRegion.values()) {
          write(store, family, new Path(folder, family.getNameAsString()));
        }
      }
    }
  }

  /** Writes one HFile, with the metadata that HFileOutputFormat2 would give it. */
  private void write(List<Cell> cells, ColumnFamilyDescriptor family, Path folder)
      throws IOException {
    StoreFileWriter file = builder(client.getConfiguration(), family, folder, true).build();
    for (Cell cell : cells) {
      file.append(cell);
    }
    file.appendFileInfo(HStoreFile.BULKLOAD_TIME_KEY, Bytes.toBytes(clock.currentTime()));
    file.appendFileInfo(HStoreFile.MAJOR_COMPACTION_KEY, Bytes.toBytes(true));
    file.appendTrackedTimestampsToMetadata();
    file.close();
  }

  /** Begins a file in the family's format. */
  static StoreFileWriter.Builder builder(
      Configuration conf, ColumnFamilyDescriptor family, Path folder, boolean tags)
      throws IOException {
    return new StoreFileWriter.Builder(conf, CacheConfig.DISABLED, folder.getFileSystem(conf))
        .withOutputDir(folder)
        .withBloomType(family.getBloomFilterType())
        .withFileContext(
            new HFileContextBuilder()
                .withBlockSize(family.getBlocksize())
                .withColumnFamily(family.getName())
                .withDataBlockEncoding(family.getDataBlockEncoding())
                .withCompression(family.getCompressionType())
                .withIncludesTags(tags)
                .build());
  }
}
