package regionsim.run;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import regionsim.client.RequestSource;
import regionsim.clock.Clock;
import regionsim.existing.ExistingRegions;
import regionsim.keys.Arrivals;
import regionsim.master.ServerManager;
import regionsim.master.Table;
import regionsim.observe.EventList;
import regionsim.scenario.LimitExceededException;
import regionsim.scenario.Scenario;

/**
 * Refuses a run that would take too long or outgrow the heap. Too many things can cause that to
 * foresee them all, so it counts the steps that the run takes and projects them to its end.
 */
final class RunLimits {
  /** About half an hour. A flush or compaction takes about nine. */
  private static final double MOST_STEPS = 1e10;

  private static final long STEPS_PER_CHECK = 500_000;
  private static final long STEPS_PER_STRETCH = 4_000_000;

  /** A crash or a burst can make one stretch dense, so it takes this many in a row. */
  private static final int DENSE_STRETCHES = 2;

  /** The rest of the heap is for young objects and the report. */
  private static final double HEAP_SHARE = 0.6;

  // The least that each takes on the heap.
  private static final double BYTES_PER_EVENT = 80;
  private static final double BYTES_PER_REGION = 800;
  private static final double BYTES_PER_STORE = 400;
  private static final double BYTES_PER_SOURCE_IN_REGION = 300;
  private static final double BYTES_PER_FILE = 200;
  private static final double BYTES_PER_SERVER = 10_000;

  private final Scenario scenario;
  private final EventList events;
  private final ServerManager servers;
  private final List<Table> tables;
  private final List<RequestSource> sources;
  private int watchedServers;

  RunLimits(
      Scenario scenario,
      EventList events,
      ServerManager servers,
      List<Table> tables,
      List<RequestSource> sources) {
    this.scenario = scenario;
    this.events = events;
    this.servers = servers;
    this.tables = tables;
    this.sources = sources;
  }

  /** Refuses at once tables whose regions could not be made, and then watches the clock's steps. */
  void enforce(Clock trunk, Function<Table, ExistingRegions> existing) {
    Pace pace = new Pace(trunk);
    trunk.everySteps(
        STEPS_PER_CHECK,
        () -> {
          requireRoom(table -> table.regions().size());
          pace.check();
        });
    requireRoom(table -> existing.apply(table).leastRegions());
  }

  /** The trunk counts a server's steps only after its turn, which might never end. */
  void watchNewServers() {
    for (; watchedServers < servers.all().size(); watchedServers++) {
      Clock clock = servers.all().get(watchedServers).env().clock();
      clock.everySteps(STEPS_PER_CHECK, new Pace(clock)::check);
    }
  }

  /** The steps of one clock, stretch by stretch. */
  private final class Pace {
    private final Clock clock;
    private long stepsBefore;
    private double doneBefore;
    private int dense;

    Pace(Clock clock) {
      this.clock = clock;
    }

    void check() {
      long steps = clock.steps() - stepsBefore;
      if (steps < STEPS_PER_STRETCH) {
        return;
      }
      double done = shareDone(clock.now());
      double projected = (double) steps * (1 - done) / (done - doneBefore);
      stepsBefore += steps;
      doneBefore = done;
      dense = projected > MOST_STEPS ? dense + 1 : 0;
      if (dense == DENSE_STRETCHES) {
        throw new LimitExceededException(
            String.format(
                Locale.ROOT,
                "the run is over the limit of %,.0f steps of simulation, which take about half an hour: at its present pace only %.2g%% of it would fit. Shorten the duration, model fewer servers with their share of the load, or look for a tiny flush size, window or period",
                MOST_STEPS,
                100 * (done + (1 - done) * MOST_STEPS / projected)));
      }
    }
  }

  /** The mean of the shares of the time and of the requests, since those may come early. */
  double shareDone(double now) {
    double duration = scenario.duration();
    double due = 0;
    double all = 0;
    for (RequestSource source : sources) {
      Arrivals curve = source.callers.curve();
      due += source.weight * (curve.dueBefore(now) - curve.dueBefore(0));
      all += source.weight * (curve.dueBefore(duration) - curve.dueBefore(0));
    }
    double byTime = now / duration;
    return all > 0 ? (byTime + due / all) / 2 : byTime;
  }

  /** Java would collect garbage for minutes before it gave up. */
  private void requireRoom(ToIntFunction<Table> regionsOf) {
    long regions = 0;
    long files =
        servers.all().stream().mapToLong(server -> server.regions().fileCounts.files()).sum();
    double bytes =
        BYTES_PER_FILE * (double) files
            + BYTES_PER_EVENT * events.size()
            + BYTES_PER_SERVER * scenario.cluster().servers();
    for (Table table : tables) {
      int count = regionsOf.applyAsInt(table);
      regions += count;
      bytes +=
          count
              * (BYTES_PER_REGION
                  + BYTES_PER_STORE * table.descriptor.families.size()
                  + BYTES_PER_SOURCE_IN_REGION * table.descriptor.sources.size());
    }
    long heap = Runtime.getRuntime().maxMemory();
    if (bytes > HEAP_SHARE * (double) heap) {
      throw new LimitExceededException(
          String.format(
              Locale.ROOT,
              "%,d regions with %,d store files are over the limit of Java's %,d MB heap; model fewer, or give it more, as with REGIONSIM_OPTS=-Xmx%dg",
              regions,
              files,
              heap >> 20,
              (long) Math.ceil(4 * bytes / (1 << 30))));
    }
  }
}
