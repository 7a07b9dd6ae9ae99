package regionsim.fs;

import regionsim.env.Environment;
import regionsim.observe.Location;
import regionsim.result.Cause;

/**
 * Writes one server's store files of one kind: those of its flushes, or of its compactions.
 *
 * @param threadSpeed of one thread, in bytes of the file after compression
 */
public record HFileWriter(
    Environment env,
    Disk disk,
    FileSystem fileSystem,
    ThroughputController controller,
    double threadSpeed) {
  /** Starts to write a file, for which {@code readBytes} of other files must be read. */
  public FileWrite write(
      FileWrite.Output file, double readBytes, Location location, Cause cause, Runnable onEnd) {
    FileWrite write = new FileWrite(this, file, readBytes, location, cause, onEnd);
    controller.addWriters(1);
    disk.add(write);
    fileSystem.create(file.length());
    return write;
  }
}
