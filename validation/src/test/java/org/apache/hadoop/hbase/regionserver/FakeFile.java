package org.apache.hadoop.hbase.regionserver;

import java.util.OptionalLong;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.HDFSBlocksDistribution;
import org.apache.hadoop.hbase.io.hfile.CacheConfig;
import regionsim.policy.CompactionCandidate;

/** A store file with nothing on disk, which both HBase's policies and the model's can judge. */
final class FakeFile extends HStoreFile implements CompactionCandidate {
  private static final StoreFileInfo INFO =
      new StoreFileInfo(new Configuration(false), null, 0, new Path("f"), 0, null, null, true);

  long length;
  long modified;
  long minTimestamp;
  long maxTimestamp;
  boolean reference;
  boolean compacting;
  boolean majorResult;

  private final Path path;
  private final StoreFileReader reader =
      new StoreFileReader() {
        @Override
        public long length() {
          return length;
        }

        @Override
        public long getEntries() {
          return isEmpty() ? 0 : 1;
        }

        @Override
        public long getMaxTimestamp() {
          return maxTimestamp;
        }
      };

  FakeFile(String name) {
    super(INFO, BloomType.NONE, CacheConfig.DISABLED);
    path = new Path(name);
  }

  /** Gives it the timestamps that HBase reads from a file to which no cell was added. */
  void makeEmpty() {
    var range = TimeRangeTracker.create(TimeRangeTracker.Type.NON_SYNC).toTimeRange();
    minTimestamp = range.getMin();
    maxTimestamp = range.getMax();
  }

  @Override
  public Path getPath() {
    return path;
  }

  @Override
  public StoreFileReader getReader() {
    return reader;
  }

  @Override
  public HDFSBlocksDistribution getHDFSBlockDistribution() {
    return new HDFSBlocksDistribution();
  }

  @Override
  public long getModificationTimestamp() {
    return modified;
  }

  @Override
  public OptionalLong getMinimumTimestamp() {
    return OptionalLong.of(minTimestamp);
  }

  @Override
  public OptionalLong getMaximumTimestamp() {
    return OptionalLong.of(maxTimestamp);
  }

  @Override
  public boolean isMajorCompactionResult() {
    return majorResult;
  }

  @Override
  public boolean isBulkLoadResult() {
    return false;
  }

  @Override
  public boolean isReference() {
    return reference;
  }

  @Override
  public long length() {
    return length;
  }

  @Override
  public boolean isCompacting() {
    return compacting;
  }

  @Override
  public boolean isMajorResult() {
    return majorResult;
  }

  @Override
  public boolean isEmpty() {
    return maxTimestamp == Long.MAX_VALUE;
  }

  @Override
  public long minTimestamp() {
    return minTimestamp;
  }

  @Override
  public long maxTimestamp() {
    return maxTimestamp;
  }

  @Override
  public long modifiedMillis() {
    return modified;
  }

  @Override
  public double jitterDraw() {
    return new Random(path.getName().hashCode()).nextDouble();
  }

  @Override
  public String toString() {
    return "%s: %d bytes, cells %d to %d, modified %d, reference %b, compacting %b, major %b%n"
        .formatted(
            path, length, minTimestamp, maxTimestamp, modified, reference, compacting, majorResult);
  }
}
