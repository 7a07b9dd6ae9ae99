package regionsim.scenarios.replay;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request of a trace that is in its sample. */
final class SampledRequest {
  final long line;
  final long millis;

  /** The bytes that it writes, or the rows that it scans. */
  final int amount;

  final int hiddenBytes;
  final List<String> values;
  final Visits row;

  /** The number of requests to its row so far, including this one. */
  final long visit;

  /** The line of the next request to its row; 0 if there is none. */
  long nextLine;

  /** The requests to one row since it came into the sample. */
  static final class Visits {
    final String identity;
    long count;
    long lastLine;

    /** The row's latest request, if that is in the sample and so waits to learn of the next. */
    @Nullable SampledRequest waiting;

    Visits(String identity) {
      this.identity = identity;
    }

    void add(long line) {
      count++;
      lastLine = line;
      if (waiting != null) {
        waiting.nextLine = line;

        waiting = null;
      }
    }
  }

  SampledRequest(
      long line, long millis, int amount, int hiddenBytes, List<String> values, Visits row) {
    this.line = line;
    this.millis = millis;
    this.amount = amount;
    this.hiddenBytes = hiddenBytes;
    this.values = values;
    this.row = row;
    visit = row.count;
    row.waiting = this;
  }

  /** An estimate of the heap that this request takes. */
  int bytes() {
    return 200 + row.identity.length() + values.stream().mapToInt(v -> 40 + v.length()).sum();
  }
}
