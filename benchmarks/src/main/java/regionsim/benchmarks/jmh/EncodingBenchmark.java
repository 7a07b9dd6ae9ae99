package regionsim.benchmarks.jmh;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.KeyValue;
import org.apache.hadoop.hbase.io.ByteArrayOutputStream;
import org.apache.hadoop.hbase.io.ByteBufferWriterDataOutputStream;
import org.apache.hadoop.hbase.io.encoding.DataBlockEncoder;
import org.apache.hadoop.hbase.io.encoding.DataBlockEncoding;
import org.apache.hadoop.hbase.io.encoding.HFileBlockEncodingContext;
import org.apache.hadoop.hbase.io.hfile.HFileContext;
import org.apache.hadoop.hbase.io.hfile.HFileContextBuilder;
import org.apache.hadoop.hbase.nio.ByteBuff;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Nanoseconds for each cell of 100 bytes, through HBase's encoders. ROW_INDEX_V1 writes and reads
 * plain cells, so what the others take beyond it is the cost of their encoding.
 */
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(EncodingBenchmark.CELLS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class EncodingBenchmark extends ShortBenchmark {
  static final int CELLS = 4000;
  private static final byte[] HEADER = HConstants.HFILEBLOCK_DUMMY_HEADER;

  @Param({"ROW_INDEX_V1", "PREFIX", "DIFF", "FAST_DIFF"})
  public DataBlockEncoding encoding;

  private final List<KeyValue> cells = SampleCells.of(CELLS / 4, 100, /* json= */ false);
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private DataBlockEncoder encoder;
  private HFileBlockEncodingContext writer;
  private DataBlockEncoder.EncodedSeeker reader;
  private byte[] block;

  @Setup
  public void makeBlock() throws IOException {
    Configuration conf = new Configuration(/* loadDefaults= */ false);
    HFileContext file = new HFileContextBuilder().withDataBlockEncoding(encoding).build();
    encoder = encoding.getEncoder();
    writer = encoder.newDataBlockEncodingContext(conf, encoding, HEADER, file);
    reader = encoder.createSeeker(encoder.newDataBlockDecodingContext(conf, file));
    block = Arrays.copyOfRange(encode(), HEADER.length + DataBlockEncoding.ID_SIZE, bytes.size());
  }

  @Benchmark
  public byte[] encode() throws IOException {
    bytes.reset();
    bytes.write(HEADER);
    DataOutputStream out = new ByteBufferWriterDataOutputStream(bytes);
    encoder.startBlockEncoding(writer, out);
    for (KeyValue cell : cells) {
      encoder.encode(cell, writer, out);
    }
    encoder.endBlockEncoding(writer, out, bytes.getBuffer());
    return bytes.getBuffer();
  }

  @Benchmark
  public void decode(Blackhole sink) {
    reader.setCurrentBuffer(ByteBuff.wrap(ByteBuffer.wrap(block)));
    do {
      sink.consume(reader.getCell());
    } while (reader.next());
  }
}
