package regionsim.keys.model;

import java.util.Comparator;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import regionsim.keys.template.Filter;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartSource;

/**
 * How soon a part starts over: a remainder or a date after each round of its values, a hash with
 * each new input. It is measured on {@link RequestValues#endless}, so the run's length plays no
 * part.
 *
 * @param timed whether the lengths are milliseconds, and not requests
 * @param start where some round begins
 * @param dwell how long the part keeps one value
 * @param perSecond how much length passes in a second when the workload begins
 * @param inRun how many rounds in a row go to neighbouring keys, which one server may hold
 */
record Recurrence(
    boolean timed, long start, double round, double dwell, double perSecond, int inRun) {
  /** A duty cycle has this many slots: those of one round, or one for each value of a hash. */
  static final int SLOTS = 240;

  /** HBase's default call queues take a burst of this many requests whole. */
  private static final double ABSORBED_REQUESTS = 300;

  /** Requests that are due within this time are in service together, whatever their keys. */
  private static final double ABSORBED_MILLIS = 2;

  /** Java's hash codes of numbers that differ in the last digit alone are consecutive. */
  private static final int ADJACENT_INPUTS = 10;

  /** Among a handful of regions, a hash often sends this many inputs in a row to the same one. */
  private static final int CHANCE_RUN = 4;

  // Following a part costs events for each value. It is done if either is at least so long.
  private static final double FOLLOWED_DWELL = 15;
  private static final double FOLLOWED_ROUND = 180;

  // The first rounds are followed at any pace from a second up, while they cost few events.
  private static final double OPENING_SECONDS = 1800;
  private static final double DAY = 86_400;
  private static final double OPENING_SWEEPS = 512;
  private static final double OPENING_STEPS = 2048;

  /** Signs and powers of ten cut a round into at most half as many segments. */
  private static final int SEGMENTS = 48;

  /** A hash of this many inputs counts as spread evenly over its outputs. */
  private static final long MANY_INPUTS = 100_000;

  static Recurrence of(Part part, RequestValues requests) {
    if (part.sweeps()) {
      return ofSweep(part, requests);
    }
    boolean adjacent =
        part.chain().has(filter -> filter.kind() == Filter.Kind.POLYNOMIAL_HASH)
            && !part.chain().has(filter -> filter.kind() == Filter.Kind.STRONG_HASH);
    return part.leaves().stream()
        .filter(leaf -> requests.risingIn(leaf) > 0)
        .map(leaf -> ofSteps(leaf, requests))
        .map(pace -> adjacent && !pace.timed ? pace.inRunsOf(ADJACENT_INPUTS) : pace)
        .min(
            Comparator.comparing((Recurrence r) -> !r.isAbsorbed()).thenComparing(r -> r.seconds()))
        .orElseThrow();
  }

  /** Whether the part can ever return to keys that it has left. */
  static boolean startsOver(Part part) {
    return part.source() instanceof PartSource.Group
        || !part.chain().orderKeeping().equals(part.chain())
        || part.chain().has(filter -> filter.kind() == Filter.Kind.CALENDAR);
  }

  private static Recurrence ofSteps(Part leaf, RequestValues requests) {
    RequestValues endless = requests.endless();
    long[] edges =
        edges(
            n -> 31 * leaf.segment(endless.at(n, 0)) + leaf.render(endless.at(n, 0)).hashCode(), 4);
    double dwell = (edges[4] - edges[0]) / 4.0;
    return of(leaf, requests, edges[0], dwell, dwell);
  }

  private static Recurrence ofSweep(Part leaf, RequestValues requests) {
    RequestValues endless = requests.endless();
    long[] edges = edges(n -> leaf.segment(endless.at(n, 0)), SEGMENTS);
    int inRound =
        IntStream.rangeClosed(1, SEGMENTS / 2)
            .filter(
                step ->
                    IntStream.range(0, SEGMENTS - step)
                        .allMatch(
                            i -> edges[i + step + 1] - edges[i + step] == edges[i + 1] - edges[i]))
            .findFirst()
            .orElse(SEGMENTS);
    double round = (double) (edges[inRound] - edges[0]);
    return of(leaf, requests, edges[0], round, Math.min(round, ofSteps(leaf, requests).dwell));
  }

  private static Recurrence of(
      Part leaf, RequestValues requests, long start, double round, double dwell) {
    boolean timed = !(requests.variable(leaf) instanceof RisingVariable.Counter);
    double perSecond = timed ? 1000 : requests.schedule.openingRate();
    return round > 0
        ? new Recurrence(timed, start, round, dwell, perSecond, 1)
        : new Recurrence(timed, 0, RequestValues.ENDLESS, RequestValues.ENDLESS, perSecond, 1);
  }

  private Recurrence inRunsOf(int rounds) {
    return new Recurrence(timed, start, round, dwell, perSecond, rounds);
  }

  /** Where each of the first whole segments begins, and the last ends. */
  private static long[] edges(LongUnaryOperator segment, int count) {
    long[] edges = new long[count + 1];
    long from = 0;
    for (int i = 0; i <= count; i++) {
      from =
          Math.min(
              RequestValues.ENDLESS,
              SegmentFinder.end(from, RequestValues.ENDLESS, 0, segment) + 1);
      edges[i] = from;
    }
    return edges;
  }

  /** Whether it starts over before any server could notice, and so acts as random. */
  boolean isAbsorbed() {
    return inRun * round <= (timed ? ABSORBED_MILLIS : ABSORBED_REQUESTS);
  }

  /** Whether so many copies of the part, each with values of its own, are worth their events. */
  boolean isSlow(int copies) {
    return dwell / perSecond >= FOLLOWED_DWELL * copies
        || (sweeps() && seconds() >= FOLLOWED_ROUND);
  }

  /** For how many seconds so many copies are followed at the beginning of a run. */
  double opening(int copies) {
    double rounds =
        sweeps() ? OPENING_SWEEPS : Math.min(OPENING_STEPS, 16 * OPENING_STEPS / copies);
    return seconds() < 1 ? 0 : Math.min(OPENING_SECONDS, rounds * seconds());
  }

  /** The same for a part that is followed to the end of any run that has few enough rounds. */
  double longestOpening(int copies) {
    double rounds = sweeps() ? Trajectories.MAX_HASH_SWEEPS / 2.0 : Trajectories.MAX_STEPS / 2.0;
    return Math.min(DAY, rounds / copies * seconds());
  }

  boolean sweeps() {
    return dwell < round;
  }

  double seconds() {
    return round / perSecond;
  }

  /** The requests of one round when the workload begins. */
  double requests(RequestSchedule schedule) {
    return timed ? seconds() * schedule.openingRate() : round;
  }

  /** The requests that one region may get at a stretch when the workload begins. */
  double burst(RequestSchedule schedule) {
    return requests(schedule) * (sweeps() ? 1 : CHANCE_RUN);
  }

  double slot() {
    return sweeps() ? round / SLOTS : round;
  }

  /** The ordinal, among the endless requests, in the middle of a slot. */
  long middleOf(int slot) {
    return (long) Math.min(RequestValues.ENDLESS, (double) start + (slot + 0.5) * slot());
  }

  /** Inputs among which the part's values are as common as in the long run. */
  Population population(Part part, RequestValues requests) {
    if (timed && seconds() < 1) {
      // Evenly spaced requests may meet only some of the milliseconds.
      return requests.opening().population(part);
    }
    double length = round * (sweeps() ? 1 : MANY_INPUTS);
    long last = (long) Math.min(RequestValues.ENDLESS, (double) start + length - 1);
    return requests.endless().population(part, new Stratum(start, last, 1));
  }
}
