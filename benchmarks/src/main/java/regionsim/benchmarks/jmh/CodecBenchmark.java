package regionsim.benchmarks.jmh;

import io.airlift.compress.bzip2.BZip2HadoopStreams;
import io.airlift.compress.hadoop.HadoopStreams;
import io.airlift.compress.lzo.LzoHadoopStreams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.KeyValue;
import org.apache.hadoop.hbase.io.compress.Compression;
import org.apache.hadoop.hbase.io.compress.zstd.ZstdCodec;
import org.apache.hadoop.hbase.io.encoding.DataBlockEncoding;
import org.apache.hadoop.hbase.io.encoding.HFileBlockDefaultDecodingContext;
import org.apache.hadoop.hbase.io.encoding.HFileBlockDefaultEncodingContext;
import org.apache.hadoop.hbase.io.hfile.HFileContext;
import org.apache.hadoop.hbase.io.hfile.HFileContextBuilder;
import org.apache.hadoop.hbase.nio.ByteBuff;
import org.apache.hadoop.hbase.util.Bytes;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Nanoseconds for each byte of a 64 KB block, through the classes with which HBase compresses one.
 * LZO and bzip2 need native libraries there, so aircompressor's are timed instead.
 */
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(CodecBenchmark.BLOCK)
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class CodecBenchmark extends ShortBenchmark {
  static final int BLOCK = 64 << 10;
  private static final int HEADER = HConstants.HFILEBLOCK_HEADER_SIZE;

  /** One block again and again would teach the processor its branches. */
  private static final int BLOCKS = 32;

  @Param({"SNAPPY", "LZ4", "LZO", "ZSTD", "GZ", "BZIP2"})
  public Compression.Algorithm codec;

  @Param({"json", "random"})
  public String values;

  private final List<byte[]> plain = new ArrayList<>();
  private final List<byte[]> compressed = new ArrayList<>();
  private final byte[] restored = new byte[BLOCK];
  private Coder coder;
  private int turn;

  /** Blocks have room for HBase's header before they are compressed, and none after. */
  private interface Coder {
    byte[] compress(byte[] block) throws IOException;

    void decompress(byte[] block, byte[] into) throws IOException;
  }

  @Setup
  public void makeBlocks() throws IOException {
    coder =
        switch (codec) {
          case LZO -> new Streams(new LzoHadoopStreams(4 * BLOCK));
          case BZIP2 -> new Streams(new BZip2HadoopStreams());
          default -> Contexts.of(codec);
        };
    ByteArrayOutputStream cells = new ByteArrayOutputStream();
    for (KeyValue cell : SampleCells.of(1000, 500, values.equals("json"))) {
      cell.write(cells, /* withTags= */ false);
    }
    for (int i = 0; i < BLOCKS; i++) {
      plain.add(Arrays.copyOfRange(cells.toByteArray(), i * BLOCK, (i + 1) * BLOCK + HEADER));
      compressed.add(coder.compress(plain.get(i)));
    }
    double ratio =
        compressed.stream().mapToInt(block -> block.length).average().orElseThrow() / BLOCK;
    System.out.println("ratio " + ratio);
  }

  @Benchmark
  public byte[] compress() throws IOException {
    return coder.compress(plain.get(turn++ % BLOCKS));
  }

  @Benchmark
  public byte[] decompress() throws IOException {
    coder.decompress(compressed.get(turn++ % BLOCKS), restored);
    return restored;
  }

  private record Contexts(
      HFileBlockDefaultEncodingContext writer, HFileBlockDefaultDecodingContext reader)
      implements Coder {
    static Contexts of(Compression.Algorithm codec) {
      Configuration conf = new Configuration();
      conf.set(Compression.ZSTD_CODEC_CLASS_KEY, ZstdCodec.class.getName());
      codec.reload(conf);
      HFileContext file = new HFileContextBuilder().withCompression(codec).build();
      return new Contexts(
          new HFileBlockDefaultEncodingContext(
              conf, DataBlockEncoding.NONE, new byte[HEADER], file),
          new HFileBlockDefaultDecodingContext(conf, file));
    }

    @Override
    public byte[] compress(byte[] block) throws IOException {
      Bytes bytes = writer.compressAndEncrypt(block, 0, block.length);
      return Arrays.copyOfRange(bytes.get(), HEADER, bytes.getLength());
    }

    @Override
    public void decompress(byte[] block, byte[] into) throws IOException {
      reader.prepareDecoding(
          block.length,
          into.length,
          ByteBuff.wrap(ByteBuffer.wrap(into)),
          ByteBuff.wrap(ByteBuffer.wrap(block)));
    }
  }

  private record Streams(HadoopStreams streams) implements Coder {
    @Override
    public byte[] compress(byte[] block) throws IOException {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream(BLOCK);
      try (OutputStream out = streams.createOutputStream(bytes)) {
        out.write(block, HEADER, BLOCK);
      }
      return bytes.toByteArray();
    }

    @Override
    public void decompress(byte[] block, byte[] into) throws IOException {
      try (InputStream in = streams.createInputStream(new ByteArrayInputStream(block))) {
        in.readNBytes(into, 0, into.length);
      }
    }
  }
}
