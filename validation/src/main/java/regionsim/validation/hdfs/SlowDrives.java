package regionsim.validation.hdfs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import regionsim.scenario.ClusterSpec;

/**
 * One drive for each server: ext4 on a loop device on slowdisk.c, under Linux's own page cache. The
 * drives take no time until {@link #slowDown}, so that a table is soon filled.
 */
public final class SlowDrives {
  public static final long CAPACITY = 14L << 30;

  private static final int SECTOR = 512;

  private final Path mounts;
  private final Path pageCacheProgram;
  private final List<Process> emulators = new ArrayList<>();
  private final List<Path> devices = new ArrayList<>();
  private @Nullable Process pageCache;

  SlowDrives(ClusterSpec cluster, Path folder) throws IOException, InterruptedException {
    mounts = folder.resolve("drives");
    pageCacheProgram = Programs.compile("pagecache", folder);
    Path slowdisk = Programs.compile("slowdisk", folder, "fuse3");
    List<Path> disks = new ArrayList<>();
    for (int server = 0; server < cluster.servers(); server++) {
      Path image = folder.resolve("image" + server);
      Path fuse = Files.createDirectory(folder.resolve("fuse" + server));
      Programs.run("truncate", "-s", CAPACITY, image);
      Programs.run(
          "mkfs.ext4", "-q", "-E", "lazy_itable_init=0,lazy_journal_init=0", "-N", 100_000, image);
      double seek = 1 / cluster.hardware().iops();
      emulators.add(Programs.startReady(slowdisk, fuse, image, cluster.hardware().disk(), seek));
      disks.add(fuse.resolve("disk"));
    }
    // No emulator may see these mounts, for the reason that slowdisk.c gives, so they come last.
    for (int server = 0; server < cluster.servers(); server++) {
      Path mount = Files.createDirectories(mountOf(server));
      // A loop device that mount sets up is freed with the mount, however this process ends.
      Programs.run("mount", "-o", "loop,noatime,errors=continue", disks.get(server), mount);
      devices.add(Path.of(Programs.run("findmnt", "-no", "SOURCE", mount)));
      Programs.run("losetup", "--direct-io=on", devices.get(server));
    }
  }

  Path mountOf(int server) {
    return mounts.resolve(String.valueOf(server));
  }

  /** Writes all dirty pages. */
  public void sync() throws IOException, InterruptedException {
    for (int server = 0; server < devices.size(); server++) {
      Programs.run("sync", "-f", mountOf(server));
    }
  }

  /** Holds the blocks that HDFS has now in the page cache. */
  public void holdInPageCache() throws IOException {
    keepPageCache("hold");
  }

  /** Keeps HDFS's blocks out of the page cache, as on a server with far more data than memory. */
  public void dropFromPageCache() throws IOException {
    keepPageCache("drop");
  }

  public void slowDown() throws IOException {
    order('s');
  }

  /** What all drives have delivered so far. */
  Map<String, Long> counters() throws IOException {
    Map<String, Long> sums = new LinkedHashMap<>();
    for (Path device : devices) {
      Path stat = Path.of("/sys/block").resolve(device.getFileName()).resolve("stat");
      String[] fields = StringUtils.split(Files.readString(stat));
      sums.merge("disk_reads", Long.parseLong(fields[0]), Long::sum);
      sums.merge("disk_read_bytes", Long.parseLong(fields[2]) * SECTOR, Long::sum);
      sums.merge("disk_written_bytes", Long.parseLong(fields[6]) * SECTOR, Long::sum);
    }
    return sums;
  }

  /** Call this once no process has a file open on them. */
  void unmount() throws IOException, InterruptedException {
    releasePageCache();
    order('f');
    for (int server = 0; server < devices.size(); server++) {
      Programs.run("umount", mountOf(server));
    }
  }

  private void keepPageCache(String mode) throws IOException {
    releasePageCache();
    pageCache = Programs.startReady(pageCacheProgram, mode, mounts);
  }

  private void releasePageCache() {
    if (pageCache != null) {
      Programs.kill(pageCache);
    }
  }

  private void order(char speed) throws IOException {
    for (Process emulator : emulators) {
      emulator.getOutputStream().write(speed);
      emulator.getOutputStream().flush();
    }
  }
}
