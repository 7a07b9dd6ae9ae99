package regionsim.wal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import regionsim.clock.Ramp;
import regionsim.clock.Timer;
import regionsim.env.Environment;
import regionsim.settings.WalSettings;

/**
 * A server's write-ahead log. Its files are counted from the bytes written; a roll is an event only
 * if it can leave more than the allowed number. It models AbstractFSWAL and AbstractWALRoller.
 */
public final class Wal<P extends WalPin> {
  /** With this many unflushed edits to a file on average, every file is taken to have one. */
  private static final double DENSE = 10;

  private final Environment env;
  private final Consumer<List<P>> onTooManyFiles;
  private final double rollSize;
  private final double rollPeriod;
  private final int maxLogs;
  private final Ramp fileBytes;
  private final Timer sizeRoll;
  private final Timer periodicRoll;

  private final WalPins<P> pins = new WalPins<>();

  private long currentFile;
  private long checkedAtFile;
  private double lastRoll;
  private double rolledBytes;

  /** {@code onTooManyFiles} is given the pins of the oldest file that no flush has taken yet. */
  public Wal(Environment env, Consumer<List<P>> onTooManyFiles) {
    this.env = env;
    this.onTooManyFiles = onTooManyFiles;
    rollSize = env.get(WalSettings.BLOCK_SIZE) * env.get(WalSettings.ROLL_MULTIPLIER);
    rollPeriod = env.get(WalSettings.ROLL_PERIOD);
    maxLogs = WalSettings.maxLogs(env.scenario().settings(), env.scenario().cluster().heap());
    fileBytes = new Ramp(env.clock());

    checkedAtFile = maxLogs + 1L;
    sizeRoll = env.clock().timer(this::check);
    periodicRoll = env.clock().timer(this::rollIfOld);
    lastRoll = env.now() - (env.now() - env.started()) % rollPeriod;
    periodicRoll.set(lastRoll + rollPeriod);
  }

  public void setRate(double bytesPerSecond) {
    if (bytesPerSecond != fileBytes.rate()) {
      currentFile();
      fileBytes.setRate(bytesPerSecond);
      arm();
    }
  }

  /** Adds what was written at a steady rate between two times before zero. */
  public void assumeWritten(double from, double to, double bytesPerSecond) {
    double rolls =
        Math.floor((to - lastRoll) / rollPeriod) - Math.floor((from - lastRoll) / rollPeriod);
    fileBytes.add(bytesPerSecond * (to - from));
    if (bytesPerSecond * rollPeriod >= rollSize) {
      currentFile();
    } else if (rolls > 0 && bytesPerSecond > 0) {
      double open = bytesPerSecond * (((to - lastRoll) % rollPeriod + rollPeriod) % rollPeriod);
      currentFile += (long) rolls;
      rolledBytes += fileBytes.value() - open;
      fileBytes.set(open);
    }
  }

  public double secondsPerFile() {
    return rollSize / fileBytes.rate();
  }

  /** The number of the file being written, which is also how many have been rolled. */
  long currentFile() {
    double bytes = fileBytes.value();
    if (bytes >= rollSize) {
      long rolls = (long) (bytes / rollSize);
      currentFile += rolls;
      rolledBytes += (double) rolls * rollSize;
      fileBytes.set(bytes - (double) rolls * rollSize);
      lastRoll = env.now() - (fileBytes.rate() > 0 ? fileBytes.value() / fileBytes.rate() : 0);
    }
    return currentFile;
  }

  /** The files that are not archived: the open one, the last rolled, and any others pinned. */
  public long liveFiles() {
    return currentFile() == 0 ? 1 : 1 + Math.max(1, pinnedFiles());
  }

  public double liveBytes() {
    return (double) (liveFiles() - 1) * rolledBytes / (double) Math.max(1, currentFile)
        + fileBytes.value();
  }

  public double bytesWritten() {
    return rolledBytes + fileBytes.value();
  }

  /** The unflushed edits, oldest first. */
  public Iterable<P> pins() {
    return pins;
  }

  public void add(P pin) {
    pins.add(pin);
  }

  void release(int slot) {
    pins.remove(slot);
  }

  private void rollIfOld() {
    currentFile();
    if (lastRoll + rollPeriod <= env.now()) {
      currentFile += fileBytes.value() > 0 ? 1 : 0;
      rolledBytes += fileBytes.value();
      fileBytes.set(0);
      lastRoll = env.now();
      check();
    }
    periodicRoll.set(lastRoll + rollPeriod);
  }

  private void check() {
    if (currentFile() >= checkedAtFile) {
      long pinned = pinnedFiles();
      if (pinned > maxLogs) {
        flushOldest();
      }
      // Each roll pins at most one more file.
      checkedAtFile = currentFile + Math.max(1, maxLogs + 1 - pinned);
    }
    arm();
  }

  private void arm() {
    long rolls = checkedAtFile - currentFile;
    sizeRoll.set(rolls <= 0 ? env.now() : fileBytes.timeOf((double) rolls * rollSize + 1));
  }

  /**
   * The rolled files that hold unflushed edits. A store that is seldom written skips most files.
   */
  private long pinnedFiles() {
    NavigableMap<Long, Double> densityChanges = new TreeMap<>();
    long allPinnedFrom = currentFile;
    double growing = 0;
    for (WalPin pin : pins) {
      if (!pin.holdsFiles) {
        continue;
      }
      double density = pin.editsPerFile();
      growing += pin.lastFile() == currentFile ? density : 0;
      if (growing >= DENSE) {
        allPinnedFrom = pin.firstFile;
        break;
      }
      densityChanges.merge(pin.firstFile, density, Double::sum);
      densityChanges.merge(pin.lastFile() + 1, -density, Double::sum);
    }
    double pinned = (double) (currentFile - allPinnedFrom);
    double density = 0;
    long from = 0;
    densityChanges.putIfAbsent(allPinnedFrom, 0.0);
    for (Map.Entry<Long, Double> change : densityChanges.headMap(allPinnedFrom, true).entrySet()) {
      pinned -= density > 0 ? (double) (change.getKey() - from) * StrictMath.expm1(-density) : 0;
      density += change.getValue();
      from = change.getKey();
    }
    return Math.round(pinned);
  }

  private void flushOldest() {
    long oldest = Long.MAX_VALUE;
    List<P> pinning = new ArrayList<>();
    for (P pin : pins) {
      if (pin.firstFile > oldest) {
        break;
      }
      oldest = pin.holdsFiles ? pin.firstFile : oldest;
      if (pin.holdsFiles && !pin.isFlushing()) {
        pinning.add(pin);
      }
    }
    onTooManyFiles.accept(pinning);
  }
}
