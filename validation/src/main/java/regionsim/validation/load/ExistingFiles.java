package regionsim.validation.load;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellComparator;
import org.apache.hadoop.hbase.HRegionLocation;
import org.apache.hadoop.hbase.PrivateCellUtil;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.regionserver.StoreFileWriter;
import org.apache.hadoop.hbase.tool.BulkLoadHFiles;
import org.apache.hadoop.hbase.util.Bytes;
import regionsim.keys.RowKey;
import regionsim.scenario.ExistingData;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Write;
import regionsim.studies.text.Units;
import regionsim.validation.hbase.ClusterClient;

/** Fills a table with its existing rows: one file for each store, on its server's own DataNode. */
final class ExistingFiles {
  /** How far the files may be from the size that the scenario gives the model. */
  private static final double TOLERANCE = 0.05;

  private final TableSpec spec;
  private final WrittenRows rows;
  private final ClusterClient client;
  private final Configuration conf;
  private final Path folder = new Path("/load/" + UUID.randomUUID());
  private int written;

  ExistingFiles(TableSpec spec, WrittenRows rows, ClusterClient client) {
    this.spec = spec;
    this.rows = rows;
    this.client = client;
    conf = client.blocking.getConfiguration();
  }

  void load(Function<ServerName, InetSocketAddress> dataNodes) throws IOException {
    List<ExistingData.Region> regions = spec.existing().orElseThrow().regions();
    for (int i = 0; i < regions.size(); i++) {
      RowKey start = i == 0 ? RowKey.EMPTY : spec.splits().get(i - 1);
      HRegionLocation region = client.locate(spec.name(), start);
      double bytes = write(region, dataNodes.apply(region.getServerName()));
      if (Math.abs(regions.get(i).bytes() - bytes) > TOLERANCE * bytes) {
        throw new IOException(
            "table %s: the rows of the region at '%s' come to %s, not %s; give that size"
                .formatted(
                    spec.name(), start, Units.bytes(bytes), Units.bytes(regions.get(i).bytes())));
      }
    }
    BulkLoadHFiles.create(conf).bulkLoad(TableName.valueOf(spec.name()), folder);
  }

  /** Returns the size of the region's files. */
  private long write(HRegionLocation region, InetSocketAddress dataNode) throws IOException {
    Map<String, StoreFileWriter> files = new HashMap<>();
    try (Table table = client.blocking.getTable(TableName.valueOf(spec.name()))) {
      for (Write.Cells cells : rows.write.cells()) {
        ColumnFamilyDescriptor family =
            table.getDescriptor().getColumnFamily(Bytes.toBytes(cells.family()));
        files.put(
            cells.family(),
            HFileLoader.builder(conf, family, new Path(folder, cells.family()), false)
                .withFavoredNodes(new InetSocketAddress[] {dataNode})
                .build());
      }
    }
    while (written < rows.dueBefore(0) && region.getRegion().containsRow(rows.key(written))) {
      long now = System.currentTimeMillis();
      for (Map.Entry<byte[], List<Cell>> family :
          rows.mutation(written++).getFamilyCellMap().entrySet()) {
        StoreFileWriter file = Objects.requireNonNull(files.get(Bytes.toString(family.getKey())));
        family.getValue().sort(CellComparator.getInstance());
        for (Cell cell : family.getValue()) {
          PrivateCellUtil.setTimestamp(cell, now);
          file.append(cell);
        }
      }
    }
    long bytes = 0;
    for (StoreFileWriter file : files.values()) {
      file.appendMetadata(0, false);
      file.close();
      bytes += folder.getFileSystem(conf).getFileStatus(file.getPath()).getLen();
    }
    return bytes;
  }
}
