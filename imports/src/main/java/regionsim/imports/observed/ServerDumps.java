package regionsim.imports.observed;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import regionsim.imports.jmx.JmxDump;
import regionsim.imports.jmx.JmxInterval;
import regionsim.imports.jmx.JmxMetrics;
import regionsim.imports.jmx.TableLoad;
import regionsim.studies.check.ClusterMetric;
import regionsim.studies.check.Observed.Point;

/**
 * The figures in one server's dumps. HBase's own tables are left out where a dump tells them apart.
 */
final class ServerDumps {
  /** A figure of one table, or of all for an empty name. */
  record Key(ClusterMetric metric, String table) {}

  /** The counters of a table's bean. */
  private static final Map<ClusterMetric, String> COUNTERS =
      new EnumMap<>(
          Map.of(
              ClusterMetric.FLUSHES, "flushTime_num_ops",
              ClusterMetric.FLUSHED_DATA, "flushedMemstoreBytes",
              ClusterMetric.FLUSHED_BYTES, "flushedOutputBytes",
              ClusterMetric.COMPACTIONS, "compactionTime_num_ops",
              ClusterMetric.MAJOR_COMPACTIONS, "majorCompactionTime_num_ops",
              ClusterMetric.COMPACTION_READ, "compactedInputBytes",
              ClusterMetric.COMPACTION_WRITTEN, "compactedOutputBytes"));

  /** With fewer lookups than this between two dumps, the share of hits is chance. */
  private static final int FEWEST_LOOKUPS = 100;

  private final Map<Key, List<Point>> figures = new LinkedHashMap<>();

  /** The tables whose regions went with their counters, and the total that they are part of. */
  private final Set<String> uncounted = new HashSet<>();

  private final List<String> tables;
  private final Instant zero;

  private ServerDumps(List<String> tables, Instant zero) {
    this.tables = tables;
    this.zero = zero;
  }

  /** Takes dumps of one process in the order of time. What adds up counts from the first. */
  static Map<Key, List<Point>> figures(List<JmxDump> dumps, List<String> tables, Instant zero) {
    ServerDumps server = new ServerDumps(tables, zero);
    dumps.forEach(server::addState);
    for (int i = 1; i < dumps.size(); i++) {
      server.addInterval(new JmxInterval(dumps.get(i - 1), dumps.get(i)));
    }
    server
        .figures
        .keySet()
        .removeIf(key -> key.metric().isRate() && server.uncounted.contains(key.table()));
    return server.figures;
  }

  private void addState(JmxDump dump) {
    add(ClusterMetric.REGIONS, "", dump, state(dump, "regionCount", held -> held.regions().size()));
    add(
        ClusterMetric.STORE_FILES,
        "",
        dump,
        state(dump, "storeFileCount", held -> held.sum("storeFileCount")));
    add(
        ClusterMetric.STORE_BYTES,
        "",
        dump,
        state(dump, "storeFileSize", held -> held.sum("storeFileSize")));
  }

  /** A table's bean is fresher than those of its regions. */
  private double state(
      JmxDump dump, String name, ToDoubleFunction<JmxDump.TableMetrics> ofRegions) {
    return tables.stream()
        .map(dump::table)
        .mapToDouble(
            held -> held.totals().find(name).orElseGet(() -> ofRegions.applyAsDouble(held)))
        .sum();
  }

  private void addInterval(JmxInterval interval) {
    Map<String, TableLoad> loads = TableLoad.byTable(List.of(interval));
    addRequests(
        ClusterMetric.WRITE_RATE,
        interval,
        loads,
        load -> load.puts() + load.deletes() + load.increments());
    addRequests(ClusterMetric.READ_RATE, interval, loads, TableLoad::reads);
    tables.stream()
        .filter(table -> loads.containsKey(table) && !loads.get(table).complete())
        .forEach(table -> uncounted.addAll(List.of(table, "")));
    JmxMetrics gain = interval.server();
    COUNTERS.forEach(
        (metric, name) -> {
          // HBase counts a flush once, and a run counts each of its files.
          if (metric == ClusterMetric.FLUSHES && !hasOneFamilyEach(interval.last())) {
            return;
          }
          if (tables.stream()
              .anyMatch(table -> interval.last().table(table).totals().find(name).isPresent())) {
            addByTable(
                metric, interval, table -> Math.max(0, interval.table(table).totals().get(name)));
          } else {
            gain.find(name).ifPresent(total -> addGain(metric, "", interval, total));
          }
        });
    if (gain.find("blockedRequestCount").isPresent()) {
      addGain(
          ClusterMetric.ANY_STALL,
          "",
          interval,
          gain.get("blockedRequestCount") + gain.get("updatesBlockedTime"));
    }
    // The model's share is of data blocks, and HBase's overall one is mostly of indexes and blooms.
    double lookups = gain.get("blockCacheDataHitCount") + gain.get("blockCacheDataMissCount");
    if (lookups >= FEWEST_LOOKUPS) {
      double share = gain.get("blockCacheDataHitCount") / lookups;
      if (points(ClusterMetric.CACHE_HITS, "").isEmpty()) {
        add(ClusterMetric.CACHE_HITS, "", interval.first(), share);
      }
      add(ClusterMetric.CACHE_HITS, "", interval.last(), share);
    }
    String writes = gain.get("PutBatch_num_ops") > gain.get("Put_num_ops") ? "PutBatch" : "Put";
    addLatency(ClusterMetric.USUAL_WRITE_P50, ClusterMetric.USUAL_WRITE_P99, writes, interval);
    addLatency(ClusterMetric.USUAL_GET_P50, ClusterMetric.USUAL_GET_P99, "Get", interval);
  }

  private void addRequests(
      ClusterMetric metric,
      JmxInterval interval,
      Map<String, TableLoad> loads,
      ToDoubleFunction<TableLoad> rate) {
    addByTable(
        metric,
        interval,
        table ->
            loads.containsKey(table)
                ? rate.applyAsDouble(loads.get(table)) * interval.seconds()
                : 0);
  }

  private boolean hasOneFamilyEach(JmxDump dump) {
    return tables.stream()
        .map(dump::table)
        .allMatch(held -> held.sum("storeCount") <= held.regions().size());
  }

  private void addLatency(
      ClusterMetric p50, ClusterMetric p99, String histogram, JmxInterval interval) {
    JmxDump dump = interval.last();
    if (interval.server().get(histogram + "_num_ops") > 0) {
      dump.server()
          .percentile(histogram, 50)
          .ifPresent(millis -> add(p50, "", dump, millis / 1000));
      dump.server()
          .percentile(histogram, 99)
          .ifPresent(millis -> add(p99, "", dump, millis / 1000));
    }
  }

  private void addByTable(
      ClusterMetric metric, JmxInterval interval, ToDoubleFunction<String> gain) {
    double all = 0;
    for (String table : tables) {
      double own = gain.applyAsDouble(table);
      addGain(metric, table, interval, own);
      all += own;
    }
    addGain(metric, "", interval, all);
  }

  private void addGain(ClusterMetric metric, String table, JmxInterval interval, double gain) {
    List<Point> points = points(metric, table);
    if (points.isEmpty()) {
      add(metric, table, interval.first(), 0);
    }
    add(metric, table, interval.last(), points.get(points.size() - 1).value() + gain);
  }

  private void add(ClusterMetric metric, String table, JmxDump dump, double value) {
    double time = (double) Duration.between(zero, dump.time().orElseThrow()).toMillis() / 1000;
    points(metric, table).add(new Point(time, value));
  }

  private List<Point> points(ClusterMetric metric, String table) {
    return figures.computeIfAbsent(new Key(metric, table), unused -> new ArrayList<>());
  }
}
