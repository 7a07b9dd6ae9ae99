package regionsim.studies.findings;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.Result;
import regionsim.studies.text.Words;

/** A run's reads. */
public final class Reads {
  private Reads() {}

  public static List<Operation> of(Result result) {
    return result.operations().stream().filter(operation -> operation.work().isPresent()).toList();
  }

  public static String path(ReadWork work) {
    return Words.words(work.access());
  }

  /** Rows scanned for each row returned; a read that finds nothing counts as returning one. */
  public static double amplification(ReadWork work) {
    return work.rowsScanned() / Math.max(1, work.rowsReturned());
  }

  /** The read that fared worst, by its verdict and then by its slowest request. */
  public static Optional<Operation> worst(Result result) {
    return of(result).stream()
        .min(
            Comparator.comparing((Operation read) -> RunVerdict.ofRead(read, result))
                .thenComparingDouble(read -> -read.latency().max()));
  }
}
