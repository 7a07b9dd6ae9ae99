package regionsim.fs;

import regionsim.env.Environment;
import regionsim.observe.Location;
import regionsim.result.Cause;

/**
 * Writes one server's store files of one kind: those of its flushes, or of its compactions.
 *
 * @param threadSpeed of one thread, in raw bytes of the output, before any time for a codec
 */
public record HFileWriter(
    Environment env,
    Disk disk,
    FileSystem fileSystem,
    ThroughputController controller,
    double threadSpeed) {

  public FileWrite write(
      FileWrite.Output file,
      FileWrite.Input input,
      Location location,
      Cause cause,
      Runnable onEnd) {
    FileWrite write = new FileWrite(this, file, input, location, cause, onEnd);
    controller.addWriters(1);
    disk.add(write);
    fileSystem.create(file.length());
    return write;
  }
}
