package regionsim.imports;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import regionsim.imports.jmx.DumpedCluster;
import regionsim.imports.jmx.TableLoad;
import regionsim.imports.shell.ShellTable;
import regionsim.imports.shell.Status;
import regionsim.imports.shell.Status.Region;
import regionsim.imports.yaml.Yaml;
import regionsim.imports.ycsb.BenchmarkLoad;
import regionsim.imports.ycsb.YcsbWorkload;
import regionsim.keys.RowKey;
import regionsim.keys.SplitAlgorithm;

/** Writes the workloads, with the rowkeys and fields that lead them to the right regions. */
final class WorkloadDraft {
  private static final int GUESSED_RATE_PER_SERVER = 1000;
  private static final int GUESSED_REGIONS_PER_SERVER = 2;
  private static final String NO_RATE =
      "no file gives a rate; docs/replay.md shows how to use yours";

  private static final String ADVISED =
      "split as YCSB's guide advises; add the table's 'create' to use yours";

  /** There are so many ids that rows do not overwrite each other. */
  private static final long IDS = 1_000_000_000_000_000L;

  /** Reads below this share of a cluster's requests are left out, to keep the scenario short. */
  private static final double LEAST_SHARE = 0.001;

  final Yaml fields = Yaml.block();
  final Yaml workloads = Yaml.block();

  private final int servers;
  private final Set<String> labels = new HashSet<>();

  WorkloadDraft(int servers) {
    this.servers = servers;
  }

  /** The benchmark is the only load. Rows that a status lists stay where it has them. */
  void addBenchmark(YcsbWorkload benchmark, List<TableDraft> tables) {
    for (TableDraft table : tables) {
      boolean tested = table.name().equals(benchmark.table());
      if (tested && table.schema.families.isEmpty()) {
        benchmark.family().ifPresent(name -> table.schema.families.put(name, Map.of()));
      }
      if (!table.regions.isEmpty()) {
        String label = label(table);
        table.block.put("rowkey", rowkey(table, label + "_rows", Region::megabytes));
        addExistingRows(table, label, guessedCells(table));
      }
      if (tested) {
        addTested(benchmark, table);
      } else {
        guessSplits(table);
      }
    }
  }

  private void addTested(YcsbWorkload benchmark, TableDraft table) {
    String family = benchmark.family().orElse(table.families().iterator().next());
    BenchmarkLoad load = new BenchmarkLoad(benchmark, family, fields, workloads);
    if (table.regions.isEmpty()) {
      if (!table.schema.hasKnownSplits()) {
        table.guessedSplits =
            Optional.of(Yaml.list(YcsbWorkload.advisedSplits(servers)).guess(ADVISED));
      }
      table.block.put("rowkey", load.rowkey());
      table.existing = load.addLoadedRows();
    }
    load.addRun(table.regions.isEmpty());
  }

  /**
   * A table has the load that two dumps show. Failing that, the tables that a status lists share
   * its rate, and the others a guessed rate.
   */
  void addTraffic(DumpedCluster dumps, List<TableDraft> tables) {
    double guessed = (double) GUESSED_RATE_PER_SERVER * servers;
    // If every table is disabled, they were only switched off to be altered, and still get load.
    boolean anyOpen = tables.stream().anyMatch(table -> table.schema.takesWrites());
    for (TableDraft table : tables) {
      double requests = table.layout.map(Status::requests).orElse(0.0);
      double measured = table.layout.map(Status::requestsPerSecond).orElse(0.0);
      Optional<TableLoad> dumped = dumps.load(table.name());
      if (table.regions.isEmpty()) {
        guessSplits(table);
        if (table.schema.takesWrites() || !anyOpen) {
          addGuessed(table, guessed / tables.size());
        } else {
          table.block.comment("disabled or read-only, so it gets no load");
        }
      } else if (dumped.isPresent()) {
        addDumped(
            table,
            new DumpedOperations(table, dumped.get(), dumps.scale(table.name(), table.regions)));
      } else if (requests == 0) {
        String label = label(table);
        table.block.put("rowkey", rowkey(table, label + "_rows", region -> 1));
        workloads.put(label, put(table, perSecond(guessed / tables.size()).guess(NO_RATE)));
      } else {
        addCounted(
            table, requests, measured > 0 ? measured : guessed, reason(table.layout.orElseThrow()));
      }
    }
  }

  private static String reason(Status status) {
    boolean known = status.requestsPerSecond() > 0;
    return switch (status.source()) {
      case STATUS -> known ? "the status's rate of that moment, shared by its counters" : NO_RATE;
      case LIST_REGIONS ->
          "list_regions gives no rate, and counts reads with writes; all are taken as puts";
      case JMX ->
          (known ? "the mean since the server started" : "one dump gives no rate")
              + "; a second dump, some minutes later, would give the rates and cells";
    };
  }

  private void guessSplits(TableDraft table) {
    table.guessedSplits =
        Optional.of(
            TableDraft.presplit(SplitAlgorithm.HEX_STRING, GUESSED_REGIONS_PER_SERVER * servers)
                .guess("the region count is unknown; a status 'detailed' would give the regions"));
  }

  private void addGuessed(TableDraft table, double rate) {
    String label = label(table);
    List<RowKey> starts = new ArrayList<>(List.of(RowKey.EMPTY));
    if (table.schema.presplit().isEmpty()) {
      starts.addAll(table.schema.splits());
    }
    Optional<SplitAlgorithm> algorithm =
        table.schema.presplit().map(ShellTable.Presplit::algorithm);
    String template =
        switch (algorithm.orElse(SplitAlgorithm.HEX_STRING)) {
          case HEX_STRING -> "{id|md5|take(16)}";
          case DECIMAL_STRING -> "{id|pad(15)}";
          case UNIFORM -> "{id|md5raw}";
        };
    if (starts.size() > 1) {
      List<Yaml> prefixes =
          IntStream.range(0, starts.size())
              .mapToObj(i -> Prefixes.of(starts, i))
              .flatMap(Optional::stream)
              .map(Yaml::quoted)
              .toList();
      fields.put(label + "_prefix", Yaml.map("choice", Yaml.list(prefixes)));
      template = "{" + label + "_prefix}" + template;
    }
    table.block.put("rowkey", withId(template).guess("spreads evenly, which yours may not"));
    workloads.put(label, put(table, perSecond(rate).guess(NO_RATE)));
  }

  /** Adds load in proportion to the counters. */
  private void addCounted(TableDraft table, double requests, double rate, String reason) {
    String label = label(table);
    double reads = sum(table, Region::reads) / requests;
    double writes = sum(table, Region::writes) / requests;

    Yaml put = put(table, perSecond(writes * rate).guess(reason));
    addWrites(table, label, reads >= LEAST_SHARE, writes > 0 ? Map.of("", put) : Map.of(), put);
    if (reads >= LEAST_SHARE) {
      Yaml get = Yaml.map("get", table.name()).put("rate", perSecond(reads * rate).guess(reason));
      workloads.put(label + "_get", get.guess("each row read is taken as a get"));
    } else if (reads > 0) {
      put.comment("its reads are under 0.1% of all requests, and are left out");
    }
  }

  private void addDumped(TableDraft table, DumpedOperations dumped) {
    String label = label(table);
    Map<String, Yaml> writes = new LinkedHashMap<>();
    if (dumped.load().puts() > 0) {
      writes.put("", dumped.put());
    }
    writes.putAll(dumped.otherWrites());
    Yaml rowkey = addWrites(table, label, dumped.load().reads() > 0, writes, dumped.put());
    dumped.reads(rowkey).forEach((suffix, read) -> workloads.put(label + suffix, read));
  }

  /**
   * A get asks for the rows of its table's first put, so that put's rowkey carries the regions'
   * shares of the reads. Returns that rowkey.
   *
   * @param writes by the suffix of their workload's name
   * @param put a put of the table's rows, which are needed even if none is written now
   */
  private Yaml addWrites(
      TableDraft table, String label, boolean read, Map<String, Yaml> writes, Yaml put) {
    Yaml rowkey;
    if (read && table.regions.size() > 1 && sum(table, Region::megabytes) > 0) {
      rowkey = rowkey(table, label + "_reads", Region::reads);
      addExistingRows(table, label, put.get("cells"));
      writes
          .values()
          .forEach(w -> w.put("rowkey", rowkey(table, label + "_writes", Region::writes)));
    } else {
      rowkey = rowkey(table, label + "_writes", Region::writes);
      workloads.put(label, put);
    }
    table.block.put("rowkey", rowkey);
    writes.forEach((suffix, write) -> workloads.put(label + suffix, write));
    return rowkey;
  }

  private void addExistingRows(TableDraft table, String label, Yaml cells) {
    workloads.put(
        label + "_rows",
        put(table, Yaml.word(0)).put("cells", cells).comment("only shapes the existing rows"));
  }

  /**
   * A rowkey that gives each region its share of the count. A region with data gets some weight
   * even so, or its rows could not exist.
   */
  private Yaml rowkey(TableDraft table, String field, ToLongFunction<Region> count) {
    List<Region> regions = table.regions;
    List<RowKey> starts = regions.stream().map(Region::start).toList();
    String template = "{id|md5|take(16)}";
    if (regions.size() > 1) {
      double total = sum(table, count);
      long least = (long) Math.ceil(Math.max(1, total * LEAST_SHARE / regions.size()));
      Yaml weights = Yaml.map();
      for (int i = 0; i < regions.size(); i++) {
        Region region = regions.get(i);
        long weight =
            Math.max(count.applyAsLong(region), region.megabytes() > 0 || total == 0 ? least : 0);
        Prefixes.of(starts, i)
            .filter(prefix -> weight > 0)
            .ifPresent(prefix -> weights.put(asKey(prefix), weight));
      }
      fields.put(
          field, Yaml.map("choice", weights).comment("a prefix in each region, by its count"));
      template = "{" + field + "}" + template;
    }
    return withId(template).guess("gives each region its share, evenly within it");
  }

  /** YAML takes the key {@code <<} for a merge. */
  private static String asKey(RowKey prefix) {
    return prefix.toString().replaceFirst("^<<$", "<\\\\x3C");
  }

  private Yaml withId(String template) {
    fields.put("id", Yaml.map("uniform", IDS));
    return Yaml.quoted(template);
  }

  static Yaml guessedCells(TableDraft table) {
    Yaml cells = Yaml.map();
    table.families().forEach(family -> cells.put(family, Yaml.map("size", "200B")));
    return cells.guess("no file gives the cells of a row");
  }

  private static Yaml put(TableDraft table, Yaml rate) {
    return Yaml.map("put", table.name())
        .put("rate", rate)
        .put("cells", guessedCells(table))
        .from(table.schema.place);
  }

  private static Yaml perSecond(double rate) {
    return Yaml.word(Yaml.number(rate) + "/s");
  }

  private static double sum(TableDraft table, ToLongFunction<Region> count) {
    return table.regions.stream().mapToDouble(region -> (double) count.applyAsLong(region)).sum();
  }

  /** A name for the table's fields and workloads, from which no other table's can be made. */
  private String label(TableDraft table) {
    String name = table.name().replaceFirst("^.*:", "").replaceAll("[^A-Za-z0-9]", "_");
    String base =
        StringUtils.left(name, 60)
            .replaceFirst("^(?![A-Za-z])|^(?=ycsb)", "t")
            .replaceFirst("_(?=(rows|reads|writes|get|scan|delete|increment|prefix)$)", "");
    String label = base;
    for (int n = 2; !labels.add(label); n++) {
      label = base + n;
    }
    return label;
  }
}
