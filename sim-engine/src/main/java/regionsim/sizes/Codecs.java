package regionsim.sizes;

import io.airlift.compress.Compressor;
import io.airlift.compress.bzip2.BZip2HadoopStreams;
import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.lzo.LzoCompressor;
import io.airlift.compress.snappy.SnappyCompressor;
import io.airlift.compress.zstd.ZstdCompressor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.GZIPOutputStream;
import regionsim.scenario.BlockSpec.Codec;

/** Compresses a block with a pure-Java or JDK build of a codec, at HBase's default level. */
final class Codecs {
  /** Hadoop's BlockCompressorStream puts the lengths before and after in front of a block. */
  private static final int FRAME = 8;

  private Codecs() {}

  static int compressedLength(Codec codec, byte[] block) {
    return switch (codec.measuredAs()) {
      case SNAPPY -> framed(new SnappyCompressor(), block);
      case LZ4 -> framed(new Lz4Compressor(), block);
      case LZO -> framed(new LzoCompressor(), block);
      case ZSTD -> framed(new ZstdCompressor(), block);
      case GZ, BZIP2 -> streamed(codec.measuredAs(), block);
      default -> block.length;
    };
  }

  private static int framed(Compressor compressor, byte[] block) {
    byte[] room = new byte[compressor.maxCompressedLength(block.length)];
    return FRAME + compressor.compress(block, 0, block.length, room, 0, room.length);
  }

  private static int streamed(Codec codec, byte[] block) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        codec == Codec.GZ
            ? new GZIPOutputStream(bytes)
            : new BZip2HadoopStreams().createOutputStream(bytes)) {
      out.write(block);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.size();
  }
}
