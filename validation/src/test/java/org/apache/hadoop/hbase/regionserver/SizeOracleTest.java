package org.apache.hadoop.hbase.regionserver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hbase.CellComparator;
import org.apache.hadoop.hbase.KeyValue;
import org.apache.hadoop.hbase.io.hfile.CacheConfig;
import org.apache.hadoop.hbase.io.hfile.HFileContextBuilder;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.ClassSize;
import org.apache.hadoop.hbase.util.MD5Hash;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.scenario.BlockSpec;
import regionsim.scenario.FamilySpec;
import regionsim.settings.FlushSettings;
import regionsim.settings.Settings;
import regionsim.sizes.BlockFormat;
import regionsim.sizes.CellCount;
import regionsim.sizes.CellSize;
import regionsim.sizes.HFileFormat;

/** The sizes of cells in a real MemStore, and of real store files. */
class SizeOracleTest {
  private static final byte[] FAMILY = {'f'};

  @ParameterizedTest
  @CsvSource({"true, 262144", "true, 500", "false, 262144"})
  void aCellTakesTheHeapThatAMemStoreCounts(boolean mslab, int maxAllocation) {
    BothSettings settings = new BothSettings();
    settings.set(FlushSettings.MSLAB, mslab);
    settings.set(FlushSettings.MSLAB_MAX_ALLOCATION, maxAllocation);
    ChunkCreator.initialize(2 << 20, false, 0, 0, 0, null, 0.1f);
    DefaultMemStore memStore = new DefaultMemStore(settings.hbase, CellComparator.getInstance());
    long heapLikeThisJvms = ClassSize.REFERENCE == 4 ? 16L << 30 : 32L << 30;
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 5000; i++) {
      byte[] row = Arrays.copyOf(Bytes.toBytes(i), random.nextInt(4, 100));
      byte[] qualifier = new byte[random.nextInt(20)];
      byte[] value = new byte[random.nextInt(i % 100 == 0 ? 500_000 : 1000)];
      MemStoreSizing added = new NonThreadSafeMemStoreSizing();
      memStore.add(new KeyValue(row, FAMILY, qualifier, value), added);

      double data = CellSize.data(row.length, FAMILY.length, qualifier.length, value.length);
      assertThat(data).isEqualTo(added.getDataSize());
      assertThat(CellSize.heap(data, heapLikeThisJvms, settings.ours))
          .isEqualTo(added.getHeapSize());
    }
    memStore.close();
  }

  /** The index depends on the keys themselves, which the model does not keep. */
  @ParameterizedTest
  @CsvSource({
    "100, 16, 1, 100, ROW, 65536",
    "200000, 16, 1, 100, ROW, 65536",
    "150000, 32, 1, 8, ROW, 65536",
    "30000, 200, 1, 100, ROW, 65536",
    "20000, 24, 8, 20, ROWCOL, 65536",
    "20000, 24, 4, 200, NONE, 8192",
    "20000, 16, 1, 913, ROW, 1024",
    "10000, 16, 2, 1000, ROW, 1048576",
    "100, 16, 1, 200000, ROW, 65536"
  })
  void aFileIsWithinHalfAPercentOfItsRealLength(
      int rows,
      int rowLength,
      int columns,
      int value,
      FamilySpec.BloomType bloom,
      int blockSize,
      @TempDir Path folder)
      throws IOException {
    Configuration conf = new BothSettings().hbase;
    FileSystem fs = FileSystem.getLocal(conf).getRaw();
    int cells = rows * columns;
    StoreFileWriter writer =
        new StoreFileWriter.Builder(conf, CacheConfig.DISABLED, fs)
            .withOutputDir(new org.apache.hadoop.fs.Path(folder.toUri()))
            .withBloomType(BloomType.valueOf(bloom.name()))
            .withMaxKeyCount(cells)
            .withFileContext(new HFileContextBuilder().withBlockSize(blockSize).build())
            .build();
    long id = 0;
    for (byte[] row : hashedRows(rows, rowLength)) {
      for (int column = 0; column < columns; column++) {
        KeyValue cell = new KeyValue(row, FAMILY, Bytes.toBytes("q" + column), 1, new byte[value]);
        cell.setSequenceId(id++);
        writer.append(cell);
      }
    }
    writer.appendMetadata(id, false);
    writer.close();

    HFileFormat format =
        new HFileFormat(
            new FamilySpec(
                "f",
                1,
                Double.POSITIVE_INFINITY,
                bloom,
                blockSize,
                BlockSpec.PLAIN,
                Settings.DEFAULTS));
    double data = cells * CellSize.data(rowLength, FAMILY.length, 2, value);
    CellCount count = new CellCount(cells, data, rows, cells, rows * rowLength);
    long real = fs.getFileStatus(writer.getPath()).getLen();
    assertThat(format.length(count, CellSize.sequenceIds(0, cells), BlockFormat.PLAIN))
        .isCloseTo(real, withinPercentage(0.5));
  }

  private static List<byte[]> hashedRows(int rows, int length) {
    return IntStream.range(0, rows)
        .mapToObj(i -> MD5Hash.getMD5AsHex(Bytes.toBytes(i)))
        .sorted()
        .map(hash -> Arrays.copyOf(Bytes.toBytes(hash), length))
        .toList();
  }
}
