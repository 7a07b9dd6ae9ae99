package regionsim.scenario;

import java.util.List;

/**
 * A stream of requests.
 *
 * @param pace whether its rate, its callers or a schedule of loads decides when they are sent
 * @param threads blocking callers; 0 when every request is independent
 * @param clients connections, each with its own cache of region locations
 * @param batch requests that a caller sends together; 1 for each by itself
 * @param writeBuffer the size of a BufferedMutator's buffer, which then sets the batch; 0 for none
 */
public record Workload(
    String name,
    List<Write> writes,
    List<Read> reads,
    Rate rate,
    Pace pace,
    int threads,
    int clients,
    int batch,
    long writeBuffer) {
  /** The share of its numbered requests that it sends: below 1 if it follows only some rows. */
  public double sentShare() {
    return rate instanceof Rate.Following following ? following.share() : 1;
  }

  /** The same at another rate. */
  public Workload at(Rate other) {
    return new Workload(name, writes, reads, other, pace, threads, clients, batch, writeBuffer);
  }

  /** When a workload's requests are sent. */
  public sealed interface Pace {
    /** Each request is sent when it is due by the rate. */
    record Due() implements Pace {}

    /**
     * So many requests are sent as fast as the threads go, and none is ever late. The rate is only
     * a guess at their speed, for the time in their keys.
     */
    record FlatOut(double requests) implements Pace {}

    /** The one write is a bulk load: after each period, the rows that fell due in it, as files. */
    record Loads(double every) implements Pace {}
  }
}
