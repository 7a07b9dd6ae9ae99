package regionsim.observe;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalDouble;
import regionsim.clock.Clock;
import regionsim.clock.Ramp;
import regionsim.result.FlushCause;
import regionsim.result.Summary;

/** The counts of what HBase has done since some moment. */
public final class WorkTotals {
  final long[] flushes = new long[FlushCause.values().length];
  final double[] bytesByCause = new double[flushes.length];
  final Ramp stalledSeconds;
  double flushedBytes;
  long compactions;
  long majors;
  double bytesRead;
  double bytesWritten;
  long splits;
  double firstSplit = Double.POSITIVE_INFINITY;
  long merges;
  long moves;
  long stalls;
  double firstStall = Double.POSITIVE_INFINITY;
  long bulkLoadedFiles;
  double bulkLoadedBytes;
  long expiredFiles;

  WorkTotals(Clock clock) {
    stalledSeconds = new Ramp(clock);
  }

  void stalled(double now) {
    stalls++;
    stalledSeconds.setRate(1);
    firstStall = Math.min(firstStall, now);
  }

  public Summary.Flushes flushes() {
    Map<FlushCause, Long> byCause = new EnumMap<>(FlushCause.class);
    for (FlushCause cause : FlushCause.values()) {
      byCause.put(cause, flushes[cause.ordinal()]);
    }
    return new Summary.Flushes(
        Arrays.stream(flushes).sum(), flushedBytes, Collections.unmodifiableMap(byCause));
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

  public Summary.Stalls stalls() {
    return new Summary.Stalls(stalls, stalledSeconds.value(), ifFinite(firstStall));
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

  private static OptionalDouble ifFinite(double time) {
    return Double.isFinite(time) ? OptionalDouble.of(time) : OptionalDouble.empty();
  }
}
