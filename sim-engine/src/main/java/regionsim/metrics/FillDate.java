package regionsim.metrics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import regionsim.client.Callers;
import regionsim.client.RequestSource;
import regionsim.env.Environment;
import regionsim.existing.FutureTable;
import regionsim.existing.PastLoad;
import regionsim.existing.TableSize;
import regionsim.existing.TableWrites;
import regionsim.keys.Arrivals;
import regionsim.master.Table;
import regionsim.numeric.Bisection;
import regionsim.result.Timeline;
import regionsim.scenario.LimitExceededException;
import regionsim.scenario.Rate;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.settings.SplitSettings;
import regionsim.workload.RateCurve;

/**
 * Projects when the disks fill, if the workloads go on as they are described. It adds the change in
 * the tables' sizes to what they hold at the end of the run, and the overhead that the run showed.
 */
public final class FillDate {
  private static final double DAY = 86_400;
  private static final double HORIZON = 100 * 365.25 * DAY;

  // The least and the most factor between two times that are tried.
  private static final double LEAST_STRIDE = 1.2;
  private static final double MOST_STRIDE = 8;

  /** The keys are first modelled for this many times as long as the disks surely last. */
  private static final double FIRST_REACH = 16;

  /** Growth by the exponential of this is far beyond what any disks leave room for. */
  private static final double MOST_GROWTH = 13;

  /** A write's share of a file is less than this many times its cells' uncompressed data. */
  private static final double MOST_PER_BYTE = 1.5;

  // Following regions takes time, so it is done only where the smooth size, times one of these,
  // would fill the disks. Other stores than FIFO and date-tiered ones have waves of a few days,
  // which matter only to a date that is near.
  private static final double HIGHEST_IN_STEP = 3;
  private static final double HIGHEST_SOON = 1.3;
  private static final double SOON = 60 * DAY;

  /** An overhead below this share of the disks cannot move the date much, however it comes. */
  private static final double SLIGHT_OVERHEAD = 0.03;

  private final Scenario scenario;
  private final PastLoad past;
  private final List<Table> tables;
  private final double now;
  private final List<Workload> workloads;
  private final Timeline.Sizes atEnd;

  /** For one copy. */
  private final double capacity;

  /** What is left for one copy of the store files to grow into. */
  private final double room;

  /** The most that one copy of WALs, outputs being written and files awaiting deletion took. */
  private final double overhead;

  private final double wals;
  private final boolean inStep;

  /** The writers' requests from time zero to the horizon. */
  private final Map<RequestSource, Arrivals> curves = new LinkedHashMap<>();

  public FillDate(
      Environment env, PastLoad past, List<Table> tables, ClusterSpace space, Timeline timeline) {
    this.past = past;
    this.tables = tables.stream().filter(table -> !table.descriptor.writers.isEmpty()).toList();
    scenario = env.scenario();
    now = env.now();
    List<Timeline.Row> rows = timeline.rows();
    atEnd = rows.get(rows.size() - 1).sizes();
    capacity = space.capacity() / space.copies();
    room = capacity - atEnd.storeBytes();
    workloads = scenario.workloads().stream().map(this::unending).toList();
    overhead =
        rows.stream()
            .mapToDouble(row -> row.sizes().diskSpace() / space.copies() - row.sizes().storeBytes())
            .reduce(0, Math::max);
    wals = space.wals();
    inStep = this.tables.stream().anyMatch(table -> FutureTable.staysInStep(table.descriptor));
  }

  /** Empty if they do not fill within a hundred years. */
  public OptionalDouble project() {
    double horizon = horizon();
    // A merge or a split may hold all that has been written twice.
    DoubleUnaryOperator most =
        later ->
            MOST_PER_BYTE * written(now, now + later) * (inStep ? 2 : 1)
                + (inStep ? atEnd.storeBytes() : 0);
    // Most runs are spared a model of their keys for the years in which the disks cannot be full.
    DoublePredicate surelyFits =
        later -> most.applyAsDouble(later) + overheadAt(now + later, room) < room;
    double left = horizon - now;
    if (left <= 0 || surelyFits.test(left)) {
      return OptionalDouble.empty();
    }
    double fits = Bisection.largest(left, 1, 0.01, surelyFits);
    double near = Math.min(left, FIRST_REACH * Math.max(DAY, fits));
    OptionalDouble found = search(fits, near);
    return found.isPresent() || near == left ? found : search(near, left);
  }

  /** The first time at which the disks are full, between two numbers of seconds after the run. */
  private OptionalDouble search(double from, double to) {
    Scenario longer = lasting(now + to);
    List<DoubleUnaryOperator> smooth = new ArrayList<>();
    List<DoubleUnaryOperator> followed = new ArrayList<>();
    for (Table table : tables) {
      TableWrites writes = past.writesAhead(table.descriptor, longer);
      TableSize size = new TableSize(writes);
      Map<Double, Double> known = new HashMap<>();
      DoubleUnaryOperator gain =
          time -> known.computeIfAbsent(time, size::at) - known.computeIfAbsent(now, size::at);
      smooth.add(gain);
      followed.add(
          new FutureTable(writes, size, table.regions(), now, atEnd.servers())::mostGainedBy);
    }
    UnivariateFunction excess =
        later -> {
          double needed = needed(sum(smooth), now + later);
          return highestWave(now + later) * (atEnd.storeBytes() + needed) > capacity
              ? sum(followed).applyAsDouble(now + later) + wals * growthBy(now + later) - room
              : needed - room;
        };
    double later = from;
    while (excess.value(later) < 0) {
      if (later >= to) {
        return OptionalDouble.empty();
      }
      double stride = room / Math.max(room / MOST_STRIDE, room + excess.value(later));
      double next = Math.min(to, Math.max(1, later * Math.max(LEAST_STRIDE, stride)));
      if (excess.value(next) >= 0) {
        return OptionalDouble.of(now + new BrentSolver(0.004, 1).solve(1000, excess, later, next));
      }
      later = next;
    }
    return OptionalDouble.of(now + later);
  }

  /** The factor by which waves may lift the smooth size; 0 if they do not matter. */
  private double highestWave(double time) {
    if (inStep) {
      return HIGHEST_IN_STEP;
    }
    boolean drops = expires() || curves.keySet().stream().anyMatch(RequestSource::isDelete);
    boolean crowded = overheadAt(time, room) > SLIGHT_OVERHEAD * capacity;
    return time - now < SOON && (drops || crowded) ? HIGHEST_SOON : 0;
  }

  private boolean expires() {
    return tables.stream()
        .flatMap(table -> table.descriptor.families.stream())
        .anyMatch(family -> Double.isFinite(family.spec().ttl()));
  }

  private static DoubleUnaryOperator sum(List<DoubleUnaryOperator> terms) {
    return time -> terms.stream().mapToDouble(term -> term.applyAsDouble(time)).sum();
  }

  /** Under a TTL the size rises and falls with the load, so the week before a time counts too. */
  private double needed(DoubleUnaryOperator gainAt, double time) {
    double gain = gainAt.applyAsDouble(time);
    // Steps of 7/8 of a day meet every weekday, each at another hour.
    for (int i = 1; expires() && i < 8 && gain > room / 3; i++) {
      gain = Math.max(gain, gainAt.applyAsDouble(Math.max(now, time - i * 7 * DAY / 8)));
    }
    return gain + overheadAt(time, gain);
  }

  private double largestRegion() {
    return tables.stream()
        .mapToDouble(table -> (double) table.descriptor.settings().get(SplitSettings.MAX_FILE_SIZE))
        .max()
        .orElse(0);
  }

  /**
   * The overhead grows with the rate. And as regions grow, each server will at some time hold one
   * of them twice, which a short run has not seen.
   */
  private double overheadAt(double time, double gain) {
    double region = Math.min(largestRegion(), (atEnd.storeBytes() + gain) / atEnd.regions());
    return Math.max(overhead * growthBy(time), region * Math.min(atEnd.servers(), atEnd.regions()));
  }

  private double growthBy(double time) {
    return Math.max(1, weekUpTo(time) / Math.max(1, weekUpTo(now)));
  }

  private double weekUpTo(double time) {
    return written(Math.max(0, time - 7 * DAY), Math.max(7 * DAY, time));
  }

  /** The uncompressed data that is due in a stretch of time. */
  private double written(double from, double to) {
    double bytes = 0;
    for (Map.Entry<RequestSource, Arrivals> each : curves.entrySet()) {
      double requests = each.getValue().dueBefore(to) - each.getValue().dueBefore(from);
      bytes += requests * each.getKey().weight * each.getKey().size.data();
    }
    return bytes;
  }

  /** As far as the requests can be counted, which growth can bring much nearer. */
  private double horizon() {
    double horizon = HORIZON;
    for (Workload workload : workloads) {
      if (workload.rate().unlimited() instanceof Rate.Shaped shaped
          && shaped.growth().isPresent()) {
        Rate.Growth growth = shaped.growth().get();
        double perSecond = StrictMath.log1p(growth.share()) / growth.period();
        horizon = perSecond > 0 ? Math.min(horizon, now + MOST_GROWTH / perSecond) : horizon;
      }
    }
    Scenario longer = lasting(horizon);
    for (Table table : tables) {
      for (RequestSource source : table.descriptor.writers) {
        int index = scenario.workloads().indexOf(source.callers.workload());
        Arrivals curve = Callers.stepsOf(longer.workloads().get(index), longer);
        curves.put(source, curve);
        horizon = Math.min(horizon, curve.timeOf(PastLoad.MOST_REQUESTS));
      }
    }
    return horizon;
  }

  /** A rate whose bursts would take too many steps to repeat goes on at its mean. */
  private Workload unending(Workload workload) {
    Rate rate = workload.rate().unending();
    if (rate.unlimited() instanceof Rate.Shaped shaped && !shaped.bursts().isEmpty()) {
      Rate level =
          new Rate.Shaped(shaped.base(), shaped.weekdays(), shaped.bursts(), Optional.empty());
      try {
        RateCurve.of(level, 0, HORIZON);
      } catch (LimitExceededException tooManySteps) {
        double mean = RateCurve.of(level, 0, now).dueBefore(now) / now;
        Rate even = new Rate.Shaped(Rate.constant(mean), List.of(), List.of(), shaped.growth());
        return workload.at(
            rate instanceof Rate.Limited limited
                ? new Rate.Limited(even, limited.requests())
                : even);
      }
    }
    return workload.at(rate);
  }

  private Scenario lasting(double duration) {
    return scenario.lasting(duration).withWorkloads(workloads);
  }
}
