package regionsim.existing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import regionsim.client.Callers;
import regionsim.client.RequestSource;
import regionsim.clock.Clock;
import regionsim.keys.Arrivals;
import regionsim.observe.RequestOutcomes;
import regionsim.region.TableDescriptor;
import regionsim.scenario.ExistingData;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.LimitExceededException;
import regionsim.scenario.Rate;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.settings.CompactionSettings;
import regionsim.sizes.CellSize;
import regionsim.store.ColumnFamily;
import regionsim.workload.AgedRate;
import regionsim.workload.PastRequests;
import regionsim.workload.RateCurve;

/**
 * The requests that the workloads sent before time zero, which wrote the tables' existing data. For
 * a table that is given by its age they follow from the rates. For one with a size they come
 * evenly, in the proportions of the rates at time zero, and are as many as leave that size.
 */
public final class PastLoad {
  private static final double DAY = 86_400;

  /** The age of existing data that nothing writes any more, and that never expires. */
  private static final double DEFAULT_AGE = 30 * DAY;

  private static final double LONGEST_WRITING = 3650 * DAY;

  /** The length of a rowkey in the first guess, before any key is known. */
  private static final double GUESSED_ROW = 24;

  /** More requests than this cannot be counted one by one in a double. */
  public static final double MOST_REQUESTS = 1e15;

  private final Scenario scenario;

  /** By table with a size, the requests of each workload that it needs. */
  private final Map<String, Map<Workload, PastRequests>> wanted = new HashMap<>();

  /** By identity, since the operations of a trace are workloads of one name. */
  private final IdentityHashMap<Workload, PastRequests> byWorkload = new IdentityHashMap<>();

  public PastLoad(Scenario scenario) {
    this.scenario = scenario;
    for (Workload workload : scenario.workloads()) {
      PastRequests past = new AgedRate(workload, scenario).past();
      if (!(past.requests() <= MOST_REQUESTS)) {
        throw new LimitExceededException(
            "workload "
                + workload.name()
                + " sends over 10^15 requests in the age of its table; lower the age, the rate or the growth");
      }
      byWorkload.put(workload, past);
    }
    for (TableSpec table : scenario.tables()) {
      table
          .existing()
          .filter(data -> data.sized() && data.bytes() >= 1)
          .ifPresent(data -> wanted.put(table.name(), fit(table, data)));
    }
    // A workload that writes several tables has the longest past that any of them needs.
    for (TableSpec table : scenario.tables()) {
      wanted.getOrDefault(table.name(), Map.of()).forEach(this::lengthen);
    }
  }

  public PastRequests of(Workload workload) {
    return byWorkload.getOrDefault(workload, PastRequests.NONE);
  }

  /** The writes to one of the run's tables. */
  public TableWrites writesTo(TableDescriptor table) {
    return writesTo(table, scenario);
  }

  /** The writes to a table in a longer run of the same workloads. */
  private TableWrites writesTo(String table, Scenario longer) {
    return writesTo(describe(longer, table, workload -> of(original(workload, longer))), longer);
  }

  /** The same, with the settings that the table has now. */
  public TableWrites writesAhead(TableDescriptor table, Scenario longer) {
    TableWrites writes = writesTo(table.name, longer);
    writes.table.reconfigure(table.spec());
    return writes;
  }

  /** One copy of a table's store files at time zero. */
  public static double sizeOf(TableSpec table, Scenario scenario) {
    return table.ageOfWorkloads() > 0
        ? new TableSize(new PastLoad(scenario).writesTo(table.name(), scenario)).at(0)
        : table.existing().map(ExistingData::bytes).orElse(0.0);
  }

  private TableWrites writesTo(TableDescriptor table, Scenario run) {
    double given = scenario.table(table.name).ageOfWorkloads();
    if (given > 0) {
      return TableWrites.of(run, table, -given, workload -> 1);
    }
    Map<Workload, PastRequests> own = wanted.getOrDefault(table.name, Map.of());
    double age =
        scenario.workloads().stream()
            .filter(workload -> own.containsKey(workload))
            .mapToDouble(workload -> of(workload).seconds())
            .max()
            .orElse(0);
    return TableWrites.of(
        run,
        table,
        -age,
        workload -> {
          Workload leader = original(run.firstLeader(workload), run);
          PastRequests needed = own.get(leader);
          return needed == null ? 0 : needed.requests() / of(leader).requests();
        });
  }

  private void lengthen(Workload workload, PastRequests needed) {
    byWorkload.merge(
        workload,
        needed,
        (known, more) ->
            known.requests() >= more.requests()
                    || (known.requests() > 0 && AgedRate.ageOf(workload, scenario) > 0)
                ? known
                : more);
  }

  /** The workload that has this one's place in a copy of the scenario. */
  private Workload original(Workload workload, Scenario copy) {
    return scenario.workloads().get(copy.workloads().indexOf(workload));
  }

  /** Finds for how many seconds of their rates a table's writers must write to leave its size. */
  private Map<Workload, PastRequests> fit(TableSpec table, ExistingData data) {
    List<Workload> writers = describers(table);
    boolean idle = writers.stream().allMatch(workload -> meanRate(workload) == 0);
    ToDoubleFunction<Workload> rate = workload -> idle ? 1 : meanRate(workload);
    double guess =
        data.bytes()
            / writers.stream().mapToDouble(w -> rate.applyAsDouble(w) * bytesOf(w, table)).sum();
    DoubleUnaryOperator age = ageByWriting(table, data, idle || guess > LONGEST_WRITING);
    Function<Double, Map<Workload, PastRequests>> pasts =
        writing -> {
          double seconds = Math.max(1, age.applyAsDouble(writing));
          IdentityHashMap<Workload, PastRequests> even = new IdentityHashMap<>();
          for (Workload workload : writers) {
            double requests = Math.ceil(rate.applyAsDouble(workload) * writing);
            even.put(workload, PastRequests.even(requests, seconds));
          }
          return even;
        };
    double fastest = writers.stream().mapToDouble(rate).max().orElseThrow();
    SizeFit fit =
        SizeFit.of(
            data.bytes(),
            guess,
            MOST_REQUESTS / fastest,
            writing -> {
              Map<Workload, PastRequests> tried = pasts.apply(writing);
              TableDescriptor described =
                  describe(
                      scenario,
                      table.name(),
                      workload -> tried.getOrDefault(workload, PastRequests.NONE));
              double created = -Math.max(1, age.applyAsDouble(writing));
              return new TableSize(TableWrites.of(scenario, described, created, workload -> 1));
            });
    // Listed regions are fitted again one by one, which can say where the rows are lacking.
    if (data.regions().isEmpty()) {
      fit.require(table.name(), "its files");
    }
    return pasts.apply(fit.factor());
  }

  /** The table's age, from the time for which its writers would have had to write. */
  private static DoubleUnaryOperator ageByWriting(
      TableSpec table, ExistingData data, boolean loaded) {
    double ttl = table.families().stream().mapToDouble(FamilySpec::ttl).max().orElseThrow();
    if (data.age().isPresent() || loaded) {
      return writing -> data.age().orElse(Double.isFinite(ttl) ? ttl : DEFAULT_AGE);
    }
    // By then, expired cells go as fast as they come, and a greater age would change nothing.
    double settled = ttl + Math.max(ttl, 2 * table.settings().get(CompactionSettings.MAJOR_PERIOD));
    return writing -> Math.min(writing, Math.min(LONGEST_WRITING, settled));
  }

  /** The workloads whose writes a table with a size holds, with those of their followers. */
  private List<Workload> describers(TableSpec table) {
    List<Workload> writers =
        scenario.workloads().stream()
            .filter(each -> !writes(each, table).isEmpty())
            .filter(each -> !(each.rate() instanceof Rate.Following))
            .toList();
    Predicate<Workload> puts = workload -> share(workload, table, false) > 0;
    List<Workload> idle = writers.stream().filter(puts.and(this::neverSends)).toList();
    if (!idle.isEmpty()) {
      return idle;
    }
    // A load that ends, or that begins later, says little about the years before it.
    List<Workload> sending = writers.stream().filter(each -> meanRate(each) > 0).toList();
    List<Workload> lasting =
        sending.stream()
            .filter(
                each ->
                    !(each.rate() instanceof Rate.Limited
                        || each.pace() instanceof Workload.Pace.FlatOut))
            .toList();
    List<Workload> chosen =
        lasting.stream().anyMatch(puts)
            ? lasting
            : sending.stream().anyMatch(puts) ? sending : writers.stream().filter(puts).toList();
    double gain =
        chosen.stream()
            .mapToDouble(w -> meanRate(w) * (share(w, table, false) - share(w, table, true)))
            .sum();
    // Deletes that keep pace with the puts cannot have done so while the table filled.
    return gain > 0 ? chosen : chosen.stream().filter(puts).toList();
  }

  private boolean neverSends(Workload workload) {
    return Callers.stepsOf(workload, scenario).timeOf(0) == Double.POSITIVE_INFINITY;
  }

  /** The mean over the first day, or week if the days differ, for as long as it sends. */
  private double meanRate(Workload workload) {
    Rate rate = workload.rate().unlimited().unending();
    boolean weekly =
        rate instanceof Rate.Weekly
            || (rate instanceof Rate.Shaped shaped
                && (shaped.base() instanceof Rate.Weekly || !shaped.weekdays().isEmpty()));
    double cycle = weekly ? 7 * DAY : DAY;
    Arrivals curve = RateCurve.of(workload.at(rate), scenario.lasting(cycle));
    double sent = curve.dueBefore(cycle);
    boolean ends = curve.timeOf(sent + 1) == Double.POSITIVE_INFINITY;
    return sent > 0 ? sent / (ends ? Math.min(cycle, curve.timeOf(sent * (1 - 1e-9))) : cycle) : 0;
  }

  /** The share of a workload's requests that are deletes of the table, or other writes to it. */
  private static double share(Workload workload, TableSpec table, boolean deletes) {
    return writes(workload, table).stream()
        .filter(write -> (write.kind() == Write.Kind.DELETE) == deletes)
        .mapToDouble(Write::weight)
        .sum();
  }

  private static double bytesOf(Workload workload, TableSpec table) {
    double bytes = 0;
    for (Write write : writes(workload, table)) {
      for (Write.Cells cells : write.cells()) {
        bytes +=
            write.weight()
                * cells.count()
                * CellSize.data(GUESSED_ROW, cells.family().length(), 2, cells.size().mean())
                * table.family(cells.family()).blocks().ratio().orElse(1);
      }
    }
    return bytes;
  }

  private static List<Write> writes(Workload workload, TableSpec table) {
    return workload.writes().stream().filter(write -> write.table().equals(table.name())).toList();
  }

  /** A table with writers that take no part in any run. */
  private static TableDescriptor describe(
      Scenario scenario, String table, Function<Workload, PastRequests> pasts) {
    Clock clock = new Clock();
    RequestOutcomes unused = new RequestOutcomes(clock, null);
    List<RequestSource> sources = new ArrayList<>();
    List<Workload> writers =
        scenario.workloads().stream()
            .filter(workload -> !writes(workload, scenario.table(table)).isEmpty())
            .toList();
    for (Callers callers : Callers.ofAll(clock, scenario.withWorkloads(writers), pasts, () -> {})) {
      for (Write write : writes(callers.workload(), scenario.table(table))) {
        RequestSource leader = RequestSource.leaderAmong(sources, callers, write);
        sources.add(
            new RequestSource(
                scenario, sources.size(), callers, unused, write, leader, /* runs= */ false));
      }
    }
    // All their requests count as sent.
    clock.runUntil(scenario.duration());
    int index = scenario.tables().stream().map(TableSpec::name).toList().indexOf(table);
    TableDescriptor described = new TableDescriptor(index, scenario, sources, 0);
    described.families.forEach(ColumnFamily::countRoughly);
    return described;
  }
}
