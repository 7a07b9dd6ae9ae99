package regionsim.imports.ycsb;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.ZipfDistribution;
import regionsim.imports.shell.ShellTable;
import regionsim.imports.yaml.Yaml;
import regionsim.keys.RowKey;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.settings.Quantity;

/** What a run of CoreWorkload does, with YCSB's own defaults. */
public final class YcsbWorkload {
  /** Requests are taken to be slow, so that a run without a target has time to finish. */
  private static final double GUESSED_SECONDS_EACH = 0.01;

  private static final int GUESSED_ENDLESS_SECONDS = 3600;
  private static final int ADVISED_REGIONS_PER_SERVER = 10;
  private static final int MOST_ADVISED_REGIONS = 8999;

  final YcsbProperties properties;
  final long records;
  final long threads;
  final long target;

  /** False for {@code ycsb load}, which only inserts. */
  final boolean transactions;

  /** The number of operations; 0 for no limit. */
  final long operations;

  public final FilePosition place;
  private String table;

  YcsbWorkload(YcsbProperties properties, FilePosition place) {
    this.properties = properties;
    this.place = place;
    table = properties.text("table").orElse("usertable").transform(ShellTable::canonical);
    if (!properties.text("workload").orElse("CoreWorkload").endsWith("CoreWorkload")) {
      throw new BadInputException(
          properties.place("workload"),
          "only CoreWorkload is read; write workload=site.ycsb.workloads.CoreWorkload, without quotes");
    }
    records = properties.count("recordcount", 0);
    if (records == 0) {
      throw new BadInputException(
          properties.place("recordcount"),
          "needs a recordcount above 0; add it, and whatever else YCSB is given with -p");
    }
    threads = properties.count("threadcount", 1);
    target = properties.count("target", 0);
    boolean idle = weights().values().stream().allMatch(weight -> weight == 0);
    if (idle && properties.flag("dotransactions", true)) {
      properties.note(
          "readproportion", "every proportion is 0, so this is taken as the file of a 'ycsb load'");
    }
    transactions = !idle && properties.flag("dotransactions", true);
    operations =
        transactions
            ? properties.count("operationcount", 0)
            : properties.count("insertcount", records);
  }

  public String table() {
    return table;
  }

  /**
   * Settles the table among those of the other files. A workload that names none takes the only
   * one, since the name is often on YCSB's command line.
   */
  public void chooseTable(Set<String> known) {
    if (known.isEmpty() || known.contains(table)) {
      return;
    }
    if (known.size() == 1 && properties.text("table").isEmpty()) {
      table = known.iterator().next();
      properties.note("table", "the workload names no table, so its load goes to " + table);
    } else {
      properties.note(
          "table",
          "the load goes to %s, which no other file has; add table=NAME to load one of theirs"
              .formatted(table));
    }
  }

  public Optional<String> family() {
    return properties.text("columnfamily");
  }

  /** A run lasts until it reaches maxexecutiontime or operationcount, whichever comes first. */
  public Yaml duration() {
    long limit = properties.count("maxexecutiontime", 0);
    double needed =
        target > 0
            ? (double) operations / (double) target
            : Math.max(60, (double) operations * GUESSED_SECONDS_EACH / (double) threads);
    if (limit > 0 && (operations == 0 || target == 0 || limit < needed)) {
      return time((double) limit).comment("maxexecutiontime");
    }
    if (operations == 0) {
      return time(GUESSED_ENDLESS_SECONDS).guess("nothing in the file ends the run");
    }
    return target > 0
        ? time(needed).comment("operationcount at the target rate")
        : time(needed).guess("time enough for the operationcount");
  }

  static Yaml time(double seconds) {
    return Yaml.word(Quantity.time(0, 0).print(Math.ceil(Math.min(seconds, 1e15))));
  }

  /** The split keys that the README of YCSB's HBase binding advises. */
  public static List<RowKey> advisedSplits(int servers) {
    int count = Math.min(MOST_ADVISED_REGIONS, ADVISED_REGIONS_PER_SERVER * servers);
    return IntStream.rangeClosed(1, count)
        .mapToObj(i -> RowKey.utf8("user" + (1000 + i * (9999 - 1000) / count)))
        .toList();
  }

  private Map<String, Double> weights() {
    Map<String, Double> weights = new LinkedHashMap<>();
    weights.put("read", properties.number("readproportion", 0.95));
    weights.put("update", properties.number("updateproportion", 0.05));
    for (String other : List.of("insert", "scan", "readmodifywrite")) {
      weights.put(other, properties.number(other + "proportion", 0));
    }
    return weights;
  }

  /** The share of one kind of operation, such as "read". */
  double share(String kind) {
    Map<String, Double> weights = weights();
    double total = weights.values().stream().mapToDouble(Double::doubleValue).sum();
    return transactions ? weights.getOrDefault(kind, 0.0) / total : kind.equals("insert") ? 1 : 0;
  }

  /** The mean of the whole numbers from low to high, drawn as the key's distribution says. */
  double mean(String key, long low, long high) {
    if (low > high) {
      throw new BadInputException(properties.place(key), "a least length is above the greatest");
    }
    if (!properties.text(key).orElse("").equals("zipfian")) {
      return (double) (low + high) / 2;
    }
    int values = (int) Math.min(1 << 20, high - low + 1);
    return (double) low - 1 + new ZipfDistribution(values, 0.99).getNumericalMean();
  }
}
