package regionsim.reads;

import java.util.List;
import java.util.Optional;
import regionsim.keys.Arrivals;
import regionsim.keys.KeyPart;
import regionsim.keys.TraceKeys;
import regionsim.keys.TraceRowkey;
import regionsim.result.ReadWork;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;

/**
 * Plans a read of a trace's rows. The caller knows a row's columns, but neither when it was written
 * nor a random salt, and a scan wants the rows that follow in the order of the trace's own keys.
 */
public final class TracePlanner {
  private static final Selectivity ONE_ROW = new Selectivity(0, false);
  private static final Selectivity ALL_ROWS = new Selectivity(1, false);

  private TracePlanner() {}

  public static QueryPlan plan(
      Read read, TraceKeys keys, Arrivals arrivals, Scenario scenario, double horizon) {
    List<KeyPart> parts =
        keys.parts(arrivals, scenario.startMillis(), horizon).stream()
            .filter(part -> !part.isLiteral())
            .toList();
    boolean rises =
        !parts.isEmpty()
            && parts.get(0).order() != KeyPart.Order.SCRAMBLED
            && (parts.get(0).dependsOnTime() || keys.rises(parts.get(0).sources().get(0)));
    Lanes lanes = rises ? new Lanes(1, true) : Lanes.SCATTERED;
    return read.kind() == Read.Kind.GET ? get(read, parts, lanes) : scan(parts, lanes);
  }

  private static QueryPlan get(Read read, List<KeyPart> parts, Lanes lanes) {
    double fanOut = 1;
    boolean found = false;
    for (KeyPart part : parts) {
      if (read.by().containsAll(part.sources())) {
        found |= part.injective() && part.sources().contains(TraceRowkey.KEY);
      } else if (found && part.dependsOnTime()) {
        return plan(ReadWork.Access.RANGE_SCAN, fanOut, ONE_ROW, ONE_ROW, lanes);
      } else {
        fanOut *= Math.rint(part.distinct());
      }
    }
    return fanOut <= QueryPlanner.MOST_FAN_OUT
        ? plan(ReadWork.Access.GET, fanOut, ONE_ROW, ONE_ROW, lanes)
        : fullScan(lanes);
  }

  private static QueryPlan scan(List<KeyPart> parts, Lanes lanes) {
    double fanOut = 1;
    for (KeyPart part : parts) {
      boolean ofKey = part.sources().contains(TraceRowkey.KEY);
      if (ofKey && part.order() != KeyPart.Order.SCRAMBLED) {
        return fanOut <= QueryPlanner.MOST_FAN_OUT
            ? plan(ReadWork.Access.RANGE_SCAN, fanOut, ALL_ROWS, ALL_ROWS, lanes)
            : fullScan(lanes);
      }
      if (ofKey || part.dependsOnTime() || part.hasRandomSalt()) {
        fanOut *= Math.rint(part.distinct());
      }
    }
    return fullScan(lanes);
  }

  private static QueryPlan fullScan(Lanes lanes) {
    return plan(ReadWork.Access.FULL_SCAN, 1, ALL_ROWS, ONE_ROW, lanes);
  }

  private static QueryPlan plan(
      ReadWork.Access access,
      double fanOut,
      Selectivity scanned,
      Selectivity matched,
      Lanes lanes) {
    return new QueryPlan(
        access, fanOut, List.of(), Optional.empty(), scanned, false, matched, lanes);
  }
}
