package regionsim.reports.findings;

import java.util.List;
import java.util.Locale;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.Result;

/** A run's reads. */
public final class Reads {
  private Reads() {}

  public static List<Operation> of(Result result) {
    return result.operations().stream().filter(operation -> operation.work().isPresent()).toList();
  }

  public static String path(ReadWork work) {
    return work.access().name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Rows scanned for each row returned; a read that finds nothing counts as returning one. */
  public static double amplification(ReadWork work) {
    return work.rowsScanned() / Math.max(1, work.rowsReturned());
  }
}
