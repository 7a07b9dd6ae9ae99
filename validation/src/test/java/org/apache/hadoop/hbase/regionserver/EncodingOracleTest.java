package org.apache.hadoop.hbase.regionserver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.LongFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hbase.CellComparator;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.KeyValue;
import org.apache.hadoop.hbase.io.ByteArrayOutputStream;
import org.apache.hadoop.hbase.io.ByteBufferWriterDataOutputStream;
import org.apache.hadoop.hbase.io.compress.Compression;
import org.apache.hadoop.hbase.io.encoding.DataBlockEncoding;
import org.apache.hadoop.hbase.io.encoding.HFileBlockEncodingContext;
import org.apache.hadoop.hbase.io.hfile.BlockType;
import org.apache.hadoop.hbase.io.hfile.CacheConfig;
import org.apache.hadoop.hbase.io.hfile.HFile;
import org.apache.hadoop.hbase.io.hfile.HFileContextBuilder;
import org.apache.hadoop.hbase.io.hfile.HFileDataBlockEncoder;
import org.apache.hadoop.hbase.io.hfile.HFileDataBlockEncoderImpl;
import org.apache.hadoop.hbase.io.hfile.NoOpDataBlockEncoder;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import regionsim.keys.Field;
import regionsim.keys.KeyTemplate;
import regionsim.keys.RowKey;
import regionsim.keys.Span;
import regionsim.scenario.BlockSpec;
import regionsim.scenario.BlockSpec.Codec;
import regionsim.scenario.BlockSpec.Encoding;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Rate;
import regionsim.scenario.Write;
import regionsim.settings.CompactionSettings;
import regionsim.sizes.BlockEncoder;
import regionsim.sizes.BlockFormat;
import regionsim.sizes.BlockSample;
import regionsim.sizes.CellCount;
import regionsim.sizes.HFileFormat;
import regionsim.workload.RateCurve;

/** Blocks from HBase's own encoders, and whole files of real keys from its own writer. */
class EncodingOracleTest {
  private static final byte[] FAMILY = {'c', 'f'};
  private static final long START = 1_800_000_000_000L;
  private static final int RATE = 200;
  private static final int FIRST_ID = 1 << 20;
  private static final Map<String, Field> FIELDS =
      Map.of(
          "id", new Field.Sequence(1),
          "few", new Field.Uniform(0, 99),
          "many", new Field.Uniform(0, 9_999),
          "hot", new Field.Zipf(1_000_000, 0.99));

  @TempDir private Path folder;

  @ParameterizedTest
  @EnumSource
  void aBlockHasTheBytesThatHBaseWrites(Encoding encoding) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 200; round++) {
      TreeSet<KeyValue> cells = new TreeSet<>(CellComparator.getInstance());
      for (int i = random.nextInt(60); i >= 0; i--) {
        long age = random.nextLong(1L << random.nextInt(41));
        KeyValue cell =
            new KeyValue(
                Bytes.add(new byte[round + 1], bits(random, 3)),
                FAMILY,
                bits(random, 3),
                START - age,
                Bytes.add(new byte[round], bits(random, 2)));
        cell.setSequenceId(age);
        cells.add(cell);
      }
      BlockEncoder ours = new BlockEncoder(encoding);
      for (KeyValue cell : cells) {
        ours.add(
            new BlockEncoder.Cell(
                CellUtil.cloneRow(cell),
                FAMILY,
                CellUtil.cloneQualifier(cell),
                cell.getTimestamp(),
                CellUtil.cloneValue(cell),
                cell.getSequenceId()));
      }

      assertThat(ours.finish()).isEqualTo(encodedByHBase(encoding, cells));
    }
  }

  /** Small values are the hard case, as the keys then make most of a file. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          {id|md5}                      ;  20000; 1; 1;   8; FAST_DIFF   ; NONE  ; 0
          {id|md5}                      ;   2000; 1; 1;   8; PREFIX      ; NONE  ; 0
          {id|pad(12)}                  ;  20000; 1; 1;   8; FAST_DIFF   ; NONE  ; 0
          order{id}                     ;  20000; 1; 1;   8; DIFF        ; NONE  ; 0
          {few|md5}{time}               ;  20000; 1; 1;   8; FAST_DIFF   ; NONE  ; 0
          {few|md5}{time}               ;  20000; 1; 1;   8; DIFF        ; NONE  ; 0
          {many|md5}{time}              ;   4000; 1; 1;   8; FAST_DIFF   ; NONE  ; 0
          {many|md5}{time}              ;  20000; 1; 1;   8; FAST_DIFF   ; NONE  ; 0
          {many}_{time}                 ;  20000; 1; 1;   8; FAST_DIFF   ; NONE  ; 0
          {hot|pad(8)}_{id|pad(10)}     ;  20000; 1; 1;   8; PREFIX      ; NONE  ; 0
          {random(16)|pad(2)}{id|pad(9)};  20000; 1; 1;   8; DIFF        ; NONE  ; 0
          user{hot|md5}                 ;  20000; 1; 1;   8; FAST_DIFF   ; NONE  ; 0
          {many|md5}                    ;  20000; 1; 3;   8; FAST_DIFF   ; NONE  ; 0
          {id|md5}                      ;   4000;12; 1;  20; PREFIX      ; NONE  ; 0
          {id|md5}                      ;   4000;12; 1;  20; FAST_DIFF   ; NONE  ; 1
          {id|md5}                      ;  20000; 1; 1;   8; ROW_INDEX_V1; NONE  ; 0
          {id|md5}                      ;  20000; 1; 1;   8; NONE        ; SNAPPY; 0
          {few|md5}{time}               ;  20000; 1; 1;   8; NONE        ; SNAPPY; 0
          {few|md5}{time}               ;  20000; 1; 1;   8; FAST_DIFF   ; GZ    ; 0
          {id|pad(12)}                  ;  20000; 1; 1;   8; NONE        ; GZ    ; 0
          {id|md5}                      ;   4000;10; 1; 100; FAST_DIFF   ; SNAPPY; 0
          {id|md5}                      ;   4000; 1; 1;-500; NONE        ; SNAPPY; 0
          {id|md5}                      ;   4000; 1; 1;-500; NONE        ; LZ4   ; 0
          {id|md5}                      ;   4000; 1; 1;-500; FAST_DIFF   ; ZSTD  ; 0
          {many|md5}{time}              ;   4000; 4; 1;-100; DIFF        ; GZ    ; 0
          """)
  void aFileIsCloseToItsRealLength(
      String rowkey,
      int writes,
      int columns,
      int versions,
      int value,
      Encoding encoding,
      Codec codec,
      double encodedBlockRatio)
      throws IOException {
    BothSettings settings = new BothSettings();
    settings.set(CompactionSettings.ENCODED_BLOCK_RATIO, encodedBlockRatio);
    // A negative size stands for text of that size.
    String sample = value < 0 ? text(new SplittableRandom(1), 256 << 10) : "";
    FamilySpec family =
        new FamilySpec(
            "cf",
            versions,
            Double.POSITIVE_INFINITY,
            FamilySpec.BloomType.NONE,
            64 << 10,
            new BlockSpec(encoding, codec, sample),
            settings.ours);
    KeyTemplate template = KeyTemplate.parse(rowkey, FIELDS);
    double seconds = (double) writes / RATE;
    RateCurve curve = RateCurve.of(Rate.constant(RATE), 0, seconds);
    List<KeyValue> cells =
        cells(template.keys(curve, START, seconds, 7), writes, columns, versions, value);
    BlockSample.Savings savings =
        BlockSample.of(
            family,
            new BlockSample.Cells(
                template.source(curve, START, seconds),
                new Span(0, writes),
                writes,
                Write.Kind.PUT,
                new Write.Cells("cf", columns, Math.abs(value)),
                ordinal -> millis((long) ordinal),
                /* haveSequenceIds= */ true),
            8);

    double data = cells.stream().mapToDouble(KeyValue::getLength).sum();
    double rows = cells.stream().map(cell -> RowKey.of(CellUtil.cloneRow(cell))).distinct().count();
    CellCount count =
        new CellCount(cells.size(), data, rows, rows * columns, rows * cells.get(0).getRowLength());
    int idBytes = BlockSample.SEQUENCE_ID_BYTES;
    BlockFormat format =
        new BlockFormat.Mix(family.blocks())
            .add(1, data / cells.size() + idBytes, savings)
            .format();
    try (HFile.Reader real = write(settings.hbase, family.blocks(), cells)) {
      HFileFormat file = new HFileFormat(family);
      assertThat(file.length(count, idBytes, format))
          .isCloseTo(real.length(), withinPercentage(codec == Codec.NONE ? 3 : 7));
      assertThat(file.blocks(count, idBytes, format))
          .isEqualTo(real.getTrailer().getDataIndexCount());
    }
  }

  private static byte[] bits(SplittableRandom random, int most) {
    byte[] bytes = new byte[random.nextInt(most + 1)];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) random.nextInt(2);
    }
    return bytes;
  }

  private static byte[] encodedByHBase(Encoding encoding, Iterable<KeyValue> cells)
      throws IOException {
    DataBlockEncoding theirs = DataBlockEncoding.valueOf(encoding.name());
    HFileDataBlockEncoder encoder =
        encoding == Encoding.NONE
            ? NoOpDataBlockEncoder.INSTANCE
            : new HFileDataBlockEncoderImpl(theirs);
    HFileBlockEncodingContext context =
        encoder.newDataBlockEncodingContext(
            new Configuration(false),
            HConstants.HFILEBLOCK_DUMMY_HEADER,
            new HFileContextBuilder().withDataBlockEncoding(theirs).build());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.write(HConstants.HFILEBLOCK_DUMMY_HEADER);
    DataOutputStream out = new ByteBufferWriterDataOutputStream(bytes);
    encoder.startBlockEncoding(context, out);
    for (KeyValue cell : cells) {
      encoder.encode(cell, context, out);
    }
    encoder.endBlockEncoding(context, out, bytes.getBuffer(), BlockType.DATA);
    return Arrays.copyOfRange(bytes.getBuffer(), HConstants.HFILEBLOCK_HEADER_SIZE, bytes.size());
  }

  private static long millis(long ordinal) {
    return START + ordinal * 1000 / RATE;
  }

  /** Every request's cells, in order and without the versions that a flush drops. */
  private static List<KeyValue> cells(
      LongFunction<RowKey> keys, int writes, int columns, int versions, int size) {
    Map<RowKey, List<Integer>> newestFirst = new TreeMap<>();
    for (int ordinal = writes - 1; ordinal >= 0; ordinal--) {
      newestFirst.computeIfAbsent(keys.apply(ordinal), row -> new ArrayList<>()).add(ordinal);
    }
    SplittableRandom random = new SplittableRandom(2);
    List<KeyValue> cells = new ArrayList<>();
    newestFirst.forEach(
        (row, ordinals) -> {
          for (int ordinal : ordinals.subList(0, Math.min(versions, ordinals.size()))) {
            for (int column = 0; column < columns; column++) {
              byte[] value = size < 0 ? Bytes.toBytes(text(random, -size)) : new byte[size];
              if (size > 0) {
                random.nextBytes(value);
              }
              byte[] qualifier = Bytes.toBytes("q" + column);
              KeyValue cell =
                  new KeyValue(row.toBytes(), FAMILY, qualifier, millis(ordinal), value);
              cell.setSequenceId(FIRST_ID + ordinal);
              cells.add(cell);
            }
          }
        });
    cells.sort(CellComparator.getInstance());
    return cells;
  }

  private static String text(SplittableRandom random, int length) {
    List<String> states = List.of("placed", "paid", "packed", "shipped", "delivered", "returned");
    StringBuilder text = new StringBuilder();
    while (text.length() < length) {
      text.append("{\"customer\":").append(random.nextInt(1_000_000));
      text.append(",\"state\":\"").append(states.get(random.nextInt(states.size())));
      text.append("\",\"cents\":").append(random.nextInt(20_000)).append('}');
    }
    return text.substring(0, length);
  }

  private HFile.Reader write(Configuration conf, BlockSpec spec, List<KeyValue> cells)
      throws IOException {
    conf.set(
        Compression.ZSTD_CODEC_CLASS_KEY, "org.apache.hadoop.hbase.io.compress.zstd.ZstdCodec");
    Compression.Algorithm codec = Compression.Algorithm.valueOf(spec.codec().name());
    if (spec.codec() == Codec.ZSTD) {
      codec.reload(conf);
    }
    FileSystem fs = FileSystem.getLocal(conf).getRaw();
    StoreFileWriter writer =
        new StoreFileWriter.Builder(conf, CacheConfig.DISABLED, fs)
            .withOutputDir(new org.apache.hadoop.fs.Path(folder.toUri()))
            .withFileContext(
                new HFileContextBuilder()
                    .withDataBlockEncoding(DataBlockEncoding.valueOf(spec.encoding().name()))
                    .withCompression(codec)
                    .build())
            .build();
    for (KeyValue cell : cells) {
      writer.append(cell);
    }
    writer.appendMetadata(cells.size(), false);
    writer.close();
    return HFile.createReader(fs, writer.getPath(), conf);
  }
}
