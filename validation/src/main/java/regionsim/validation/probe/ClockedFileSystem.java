package regionsim.validation.probe;

import java.io.IOException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.hbase.util.EnvironmentEdgeManager;

/** Local files, dated by the {@link RunClock}: a file's age decides on major compactions. */
public final class ClockedFileSystem extends LocalFileSystem {
  public ClockedFileSystem() {
    super(new Raw());
  }

  private static long shift() {
    return EnvironmentEdgeManager.currentTime() - System.currentTimeMillis();
  }

  private static final class Raw extends RawLocalFileSystem {
    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
      FileStatus file = super.getFileStatus(path);
      return new FileStatus(
          file.getLen(),
          file.isDirectory(),
          file.getReplication(),
          file.getBlockSize(),
          file.getModificationTime() + shift(),
          file.getPath());
    }

    @Override
    public void setTimes(Path path, long modified, long accessed) throws IOException {
      super.setTimes(path, modified < 0 ? modified : modified - shift(), -1);
    }
  }
}
