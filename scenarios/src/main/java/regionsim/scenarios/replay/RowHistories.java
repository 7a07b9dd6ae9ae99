package regionsim.scenarios.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import regionsim.keys.rows.TraceVisit;

/**
 * Keeps every request to a sample of a trace's rows, in bounded memory. A row is watched if its
 * hash is low enough, so that two traces watch the same rows. When the room is full, that bound is
 * halved.
 */
final class RowHistories {
  /** Roughly the bytes of a watched row without its key, and of one visit. */
  private static final int ROW_BYTES = 250;

  private static final int VISIT_BYTES = 50;
  private static final long ROOM_BYTES = 48L << 20;

  /** A row with this share of the requests stays watched, as reads depend much on such rows. */
  private static final double HOT = 1.0 / 256;

  /** A busy row keeps about this many visits of an operation for each doubling of their number. */
  private static final int VISITS_IN_DOUBLING = 16;

  /** So many requests take little room, so each has a visit of its own. */
  private static final int KEPT_APART = 100_000;

  private final Map<String, History> rows = new HashMap<>();

  /** The hashes of rows that are watched although theirs are too high. */
  private final Set<Integer> hot = new HashSet<>();

  private double coverage = 1;
  private long requests;
  private long bytes;

  /** The last of some requests of one operation to a row. */
  private record Visit(Verb verb, int amount, long line, long millis, int requests) {}

  private static final class History {
    final List<String> values;
    final long millis;
    final List<Visit> visits = new ArrayList<>(2);
    double coverage;
    long requests;
    TraceVisit.@Nullable WatchedRow shared;

    History(List<String> values, long millis, double coverage) {
      this.values = values;
      this.millis = millis;
      this.coverage = coverage;
    }
  }

  void add(Verb verb, String identity, long line, long millis, int amount, String[] values) {
    requests++;
    if (place(identity) >= coverage && !hot.contains(identity.hashCode())) {
      return;
    }
    History row = rows.get(identity);
    if (row == null && place(identity) >= coverage) {
      return;
    }
    if (row == null) {
      row = new History(List.of(values), millis, coverage);
      rows.put(identity, row);
      bytes += ROW_BYTES + 2L * identity.length();
    }
    int joined = 0;
    // A busy row's request joins a recent one of its operation, until that stands for enough.
    for (int i = row.visits.size() - 1;
        requests > KEPT_APART && i >= Math.max(0, row.visits.size() - Verb.values().length);
        i--) {
      Visit last = row.visits.get(i);
      if (last.verb == verb) {
        joined =
            (last.requests + 1L) * VISITS_IN_DOUBLING <= row.requests
                ? row.visits.remove(i).requests
                : 0;
        break;
      }
    }
    row.visits.add(new Visit(verb, amount, line, millis, joined + 1));
    row.requests++;
    bytes += joined > 0 ? 0 : VISIT_BYTES;
    if (bytes > ROOM_BYTES) {
      halve();
    }
  }

  /**
   * The visits of one operation with some sizes, in the file's order. {@code startMillis} is when
   * the trace begins.
   */
  List<TraceVisit> visits(Verb verb, IntPredicate amounts, long startMillis) {
    List<TraceVisit> found = new ArrayList<>();
    for (History row : rows.values()) {
      if (row.shared == null) {
        row.shared = new TraceVisit.WatchedRow(row.values, row.millis - startMillis, row.coverage);
      }
      for (Visit visit : row.visits) {
        if (visit.verb == verb && amounts.test(visit.amount)) {
          found.add(
              new TraceVisit(
                  row.shared,
                  visit.line,
                  (double) (visit.millis - startMillis) / 1000,
                  visit.requests));
        }
      }
    }
    found.sort(Comparator.comparingLong(TraceVisit::line));
    return found;
  }

  private void halve() {
    coverage /= 2;
    hot.clear();
    bytes = 0;
    for (Iterator<Map.Entry<String, History>> all = rows.entrySet().iterator(); all.hasNext(); ) {
      Map.Entry<String, History> entry = all.next();
      History row = entry.getValue();
      if ((double) row.requests >= HOT * (double) requests || row.coverage > 2 * coverage) {
        hot.add(entry.getKey().hashCode());
      } else if (place(entry.getKey()) < coverage) {
        row.coverage = coverage;
        bytes += ROW_BYTES + 2L * entry.getKey().length() + (long) VISIT_BYTES * row.visits.size();
      } else {
        all.remove();
      }
    }
  }

  /** A number from 0 to 1 that is as good as random, and always the same for one row. */
  private static double place(String identity) {
    return new SplittableRandom(identity.hashCode()).nextDouble();
  }
}
