package regionsim.observe;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalDouble;
import regionsim.result.FlushCause;
import regionsim.result.Summary;

/** The counts of what HBase has done since some moment. */
public final class WorkTotals {
  final long[] flushes = new long[FlushCause.values().length];
  final double[] bytesByCause = new double[flushes.length];

  long compactions;
  long majors;
  double bytesRead;
  double bytesWritten;
  long splits;
  double firstSplit = Double.POSITIVE_INFINITY;
  long merges;
  long moves;

  long bulkLoadedFiles;
  double bulkLoadedBytes;
  long expiredFiles;

  WorkTotals() {}

  void add(WorkTotals other) {
    for (int cause = 0; cause < flushes.length; cause++) {
      flushes[cause] += other.flushes[cause];
      bytesByCause[cause] += other.bytesByCause[cause];
    }
    compactions += other.compactions;
    majors += other.majors;
    bytesRead += other.bytesRead;
    bytesWritten += other.bytesWritten;
    splits += other.splits;
    firstSplit = Math.min(firstSplit, other.firstSplit);
    merges += other.merges;
    moves += other.moves;
    bulkLoadedFiles += other.bulkLoadedFiles;
    bulkLoadedBytes += other.bulkLoadedBytes;
    expiredFiles += other.expiredFiles;
  }

  public Summary.Flushes flushes() {
    Map<FlushCause, Long> byCause = new EnumMap<>(FlushCause.class);
    for (FlushCause cause : FlushCause.values()) {
      byCause.put(cause, flushes[cause.ordinal()]);
    }
    return new Summary.Flushes(
        Arrays.stream(flushes).sum(),
        Arrays.stream(bytesByCause).sum(),
        Collections.unmodifiableMap(byCause));
  }

  public Map<FlushCause, Double> flushedBytes() {
    Map<FlushCause, Double> byCause = new EnumMap<>(FlushCause.class);
    for (FlushCause cause : FlushCause.values()) {
      byCause.put(cause, bytesByCause[cause.ordinal()]);
    }
    return Collections.unmodifiableMap(byCause);
  }

  public Summary.Compactions compactions() {
    return new Summary.Compactions(compactions, majors, bytesRead, bytesWritten);
  }

  public Summary.Splits splits() {
    return new Summary.Splits(splits, ifFinite(firstSplit));
  }

  public long merges() {
    return merges;
  }

  public long moves() {
    return moves;
  }

  public long bulkLoadedFiles() {
    return bulkLoadedFiles;
  }

  public double bulkLoadedBytes() {
    return bulkLoadedBytes;
  }

  public long expiredFiles() {
    return expiredFiles;
  }

  static OptionalDouble ifFinite(double time) {
    return Double.isFinite(time) ? OptionalDouble.of(time) : OptionalDouble.empty();
  }
}
