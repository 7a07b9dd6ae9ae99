package regionsim.readpath;

import java.util.Arrays;
import java.util.List;
import regionsim.clock.Clock;
import regionsim.clock.Timer;
import regionsim.master.ServerManager;
import regionsim.regionserver.RegionServer;

/**
 * Decides when reads are surveyed, from the past alone. A survey visits every region, so regular
 * ones thin out as the run ages, the sooner the larger the tables are. Each also earns one more,
 * which is spent when the files or the reads' rates have changed much.
 */
final class SurveySchedule {
  private static final double DAY = 86_400;

  /** Visits of a region by a query in the first day. A year gets four times as many. */
  private static final double VISITS_IN_A_DAY = 120_000;

  /** Unless the tables are very large, the period is at most this share of the time so far. */
  private static final double PERIOD_OF_AGE = 1.0 / 16;

  /** If they are, it may be this long from early on. */
  private static final double SPARSE_PERIOD = 3 * 3600;

  /** The golden ratio of days, so that rare surveys fall evenly over the hours of the day. */
  private static final double LONGEST_PERIOD = 1.618 * DAY;

  private static final double MOST_VISITS_A_SECOND = 1000;
  private static final double CHECKS_PER_PERIOD = 16;

  /** A read of recent rows may open a new file for only a small part of a period. */
  private static final double RECENT_CHECKS = 48;

  /** With ages that grow by this share, straight lines miss at most 3% of such a read's files. */
  private static final double RECENT_AGEING = 0.4;

  /** Files that were flushed together grow too old within this share of a period. */
  private static final double MOMENT = 1.0 / 256;

  private static final double MUCH = 0.25;
  private static final double MOST_SLACK = 4;
  private static final int MOST_SPARE = 32;

  private final Clock clock;
  private final List<Query> queries;
  private final ServerManager servers;
  private final Survey survey;
  private final Timer nextCheck;

  private double period;

  /** Periods are rounded up, so small tables can at first afford so many surveys in each. */
  private double slack = 1;

  private double due;
  private int spare = MOST_SPARE;

  /** A very large table can afford to keep only a few, for the changes of its rates. */
  private int mostSpare = MOST_SPARE;

  private double checked;

  /** When the files last changed much. */
  private double changed = Double.NEGATIVE_INFINITY;

  // As of the last survey.
  private double surveyed;
  private boolean recent;

  /** When many of the files that a read opens will have grown too old for it. */
  private double ageing = Double.POSITIVE_INFINITY;

  private double[] rates = {};
  private long[] files = {};

  interface Survey {
    /**
     * Surveys the reads anew.
     *
     * @param period the seconds for which its figures are likely to stand
     * @param changing the time since which the last survey's figures have been changing into these
     */
    void run(double period, double changing);
  }

  SurveySchedule(Clock clock, List<Query> queries, ServerManager servers, Survey survey) {
    this.clock = clock;
    this.queries = queries;
    this.servers = servers;
    this.survey = survey;
    nextCheck = clock.timer(this::check);
  }

  /** The time by which the next survey comes, unless the tables are very large. */
  static double latestAfter(double now) {
    return now + PERIOD_OF_AGE * now + 1;
  }

  void start() {
    if (!queries.isEmpty()) {
      check();
    }
  }

  private void check() {
    double now = clock.now();
    boolean sudden = filesChanged();
    // Reads of recent rows soon leave a new file behind, so surveys follow it as it ages.
    double growth = recent ? RECENT_AGEING : 1;
    boolean settling = now - surveyed > growth * (surveyed - changed) && spare > MOST_SPARE / 2;

    boolean aged = now >= ageing && spare > MOST_SPARE / 4;
    if (now >= due) {
      choosePeriod();
      due = now + period;
      spare = Math.min(mostSpare, spare + (int) slack);
      survey(sudden);
    } else if (spare > 0 && (sudden || aged || settling || ratesChanged())) {
      spare--;
      survey(sudden);
    }
    checked = now;
    double next = Math.min(due, now + period / (recent ? RECENT_CHECKS : CHECKS_PER_PERIOD));
    nextCheck.set(ageing > now ? Math.min(next, ageing) : next);
  }

  private void choosePeriod() {
    double visits = queries.stream().mapToDouble(query -> query.table.regions().size()).sum();
    mostSpare = (int) Math.max(2, Math.min(MOST_SPARE, 2 * VISITS_IN_A_DAY / visits));
    // At this period the visits so far grow as the fourth root of the time.
    double affordable =
        4 * DAY * visits / VISITS_IN_A_DAY * StrictMath.pow(clock.now() / DAY, 0.75);
    // The regions of a very large table average out, and a change of rate earns a survey anyway.
    double sparse = Math.min(Math.min(SPARSE_PERIOD, clock.now() / 2), affordable / 8);
    double longest = Math.min(LONGEST_PERIOD, Math.max(sparse, PERIOD_OF_AGE * clock.now()));
    double wanted = Math.max(visits / MOST_VISITS_A_SECOND, Math.min(longest, affordable));
    // What a read of recent rows costs changes even while the files stay as they are.

    double step = queries.stream().anyMatch(Query::isRecent) && wanted < 1 ? 1 / MOST_SLACK : 1;
    period = step * Math.ceil(wanted / step);
    slack = period < affordable * MOST_SLACK ? Math.max(1, period / affordable) : MOST_SLACK;
  }

  private void survey(boolean sudden) {
    rates = queries.stream().mapToDouble(query -> query.source.rate()).toArray();
    files = servers.all().stream().mapToLong(SurveySchedule::files).toArray();
    double changing = sudden && spare > 0 ? checked : surveyed;
    survey.run(
        period,
        Math.abs(clock.now() - ageing) < 2 * MOMENT * period
            ? Math.max(changing, ageing - 2 * MOMENT * period)
            : changing);
    ageing =
        MOMENT * period
            + queries.stream()
                .mapToDouble(query -> query.timeOfLosing(MUCH / slack))
                .min()
                .orElseThrow();
    surveyed = clock.now();
    recent = queries.stream().anyMatch(Query::isRecent);
    changed = sudden ? surveyed : changed;
  }

  private boolean ratesChanged() {
    for (int i = 0; i < rates.length; i++) {
      if (Math.abs(queries.get(i).source.rate() - rates[i]) > MUCH * rates[i]) {
        return true;
      }
    }
    return false;
  }

  /** Whether the servers' counts of files have changed much, or one has got or lost them all. */
  private boolean filesChanged() {
    long change = 0;
    for (RegionServer server : servers.all()) {
      long before = server.index() < files.length ? files[server.index()] : 0;
      if ((before == 0) != (files(server) == 0)) {
        return true;
      }
      change += Math.abs(files(server) - before);
    }
    return (double) change > MUCH / slack * (double) Arrays.stream(files).sum();
  }

  private static long files(RegionServer server) {
    return server.regions().fileCounts.files();
  }
}
