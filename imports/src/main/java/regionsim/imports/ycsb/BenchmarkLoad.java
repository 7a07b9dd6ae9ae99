package regionsim.imports.ycsb;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import regionsim.imports.yaml.Yaml;
import regionsim.keys.RowKey;
import regionsim.settings.Quantity;
import regionsim.sizes.CellSize;

/** Writes a YCSB run as workloads. */
public final class BenchmarkLoad {
  private static final long DEFAULT_BUFFER = 12 << 20;

  /** This is more requests than any run can send. */
  private static final long ENDLESS = 1_000_000_000_000_000L;

  private record Share(Yaml operation, double share) {}

  private final YcsbWorkload run;
  private final YcsbProperties properties;
  private final YcsbKeys keys;
  private final String family;
  private final Yaml workloads;
  private final long fieldCount;

  public BenchmarkLoad(YcsbWorkload run, String family, Yaml fields, Yaml workloads) {
    this.run = run;
    this.properties = run.properties;
    this.keys = new YcsbKeys(run, fields);
    this.family = family;
    this.workloads = workloads;
    this.fieldCount = properties.count("fieldcount", 10);
  }

  public Yaml rowkey() {
    return run.transactions && !keys.followsInserts() ? keys.requested() : keys.inserted();
  }

  /** Describes the rows that {@code ycsb load} left in a table with these splits. */
  public Optional<Yaml> addLoadedRows(List<RowKey> splits) {
    if (!run.transactions) {
      return Optional.empty();
    }
    if (!keys.followsInserts()) {
      workloads.put(
          "ycsb_load", put(fieldCount).put("rate", 0).comment("only shapes the loaded rows"));
    }
    double row =
        (double) fieldCount
            * CellSize.data(keys.length(), family.length(), "q0".length(), meanValue());
    Yaml existing =
        keys.hasHotRange()
            ? Yaml.map("regions", LoadedRegions.of(run.records, row, keys::ordered, splits))
            : Yaml.map("size", LoadedRegions.size(row * (double) run.records));
    if (keys.distribution().equals("latest") && !keys.followsInserts()) {
      // Reads are spread over the rows that were newest during this time.
      existing.put("age", "10m");
    }
    return Optional.of(existing.comment(run.records + " rows loaded"));
  }

  /** {@code ownKeys} is set where the table's rowkey is not the benchmark's. */
  public void addRun(boolean ownKeys) {
    double modifies = run.share("readmodifywrite");
    boolean buffered = properties.flag("clientbuffering", false);
    Yaml insert = put(fieldCount);
    if (run.share("insert") > 0 && ((run.transactions && !keys.followsInserts()) || ownKeys)) {
      insert.put("rowkey", keys.inserted());
    }
    List<Share> reads =
        List.of(
            new Share(get("ycsb_get"), run.share("read") + (buffered ? modifies : 0)),
            new Share(scan(), run.share("scan")));
    List<Share> writes =
        List.of(
            new Share(insert, run.share("insert")),
            new Share(update(ownKeys), run.share("update") + (buffered ? modifies : 0)));
    if (buffered) {
      // Each thread has a BufferedMutator, and a workload with one takes only writes.
      long buffer = properties.count("writebuffersize", DEFAULT_BUFFER);
      Optional<Yaml> readers = add("ycsb_reads", reads);
      Optional<Yaml> writers = add("ycsb_writes", writes);
      writers.ifPresent(block -> block.put("write_buffer", Quantity.size(0).print(buffer)));
      if (readers.isPresent() && writers.isPresent()) {
        writers.get().guess("in YCSB the same threads also read; here each side has its own");
      }
    } else {
      Yaml modify = get("ycsb_modify").put("also", Yaml.list(List.of(update(ownKeys))));
      add(
          "ycsb",
          Stream.of(reads, writes, List.of(new Share(modify, modifies)))
              .flatMap(List::stream)
              .toList());
    }
  }

  private Optional<Yaml> add(String name, List<Share> all) {
    List<Share> some = all.stream().filter(each -> each.share() > 0).toList();
    if (some.isEmpty()) {
      return Optional.empty();
    }
    double share = some.stream().mapToDouble(Share::share).sum();
    Yaml block = Yaml.block().from(run.place);
    if (run.target > 0) {
      block.put("rate", Yaml.number(share * (double) run.target) + "/s");
    }
    if (run.operations > 0) {
      block.put("rows", Math.max(1, Math.round(share * (double) run.operations)));
    } else if (run.target == 0) {
      block.put("rows", Yaml.word(ENDLESS).comment("as fast as the threads can, without end"));
    }
    Yaml threads = Yaml.word(run.threads).from(properties.place("threadcount"));
    if (properties.text("threadcount").isEmpty()) {
      threads.guess("YCSB's default; -threads and -target are often on its command line");
    }
    List<Yaml> mix =
        some.stream()
            .map(each -> each.operation().put("weight", Yaml.number(each.share())))
            .toList();
    workloads.put(name, block.put("threads", threads).put("mix", Yaml.list(mix)));
    return Optional.of(block);
  }

  private Yaml get(String name) {
    return read("get", name);
  }

  private Yaml read(String kind, String name) {
    Yaml read = Yaml.map(kind, run.table()).put("name", name).put("families", family);
    return keys.followsInserts()
        ? read.put("last", keys.newest()).guess("the newest 1% of the rows stand in for 'latest'")
        : read;
  }

  private Yaml scan() {
    long least = properties.count("minscanlength", 1);
    long most = properties.count("maxscanlength", 1000);
    String distribution = properties.word("scanlengthdistribution", "uniform", "zipfian");
    return read("scan", "ycsb_scan")
        .put("limit", Math.max(1, Math.round(run.mean("scanlengthdistribution", least, most))))
        .comment("the mean of " + least + " to " + most + " rows, " + distribution);
  }

  private Yaml update(boolean ownKeys) {
    Yaml update = put(properties.flag("writeallfields", false) ? fieldCount : 1);
    boolean used = run.share("update") + run.share("readmodifywrite") > 0;
    return used && (ownKeys || keys.followsInserts())
        ? update.put("rowkey", keys.requested())
        : update;
  }

  private Yaml put(long cells) {
    Yaml put =
        Yaml.map("put", run.table())
            .put("cells", Yaml.map(family, Yaml.map("count", cells).put("size", valueSize())));
    properties
        .text("durability")
        .filter(durability -> !durability.equals("USE_DEFAULT"))
        .ifPresent(durability -> put.put("durability", durability));
    return put.from(run.place);
  }

  private Yaml valueSize() {
    return lengths().equals("uniform")
        ? Yaml.map("uniform", Yaml.list(List.of(leastValue() + "B", mostValue() + "B")))
        : Yaml.word(Math.round(meanValue()) + "B");
  }

  private double meanValue() {
    return lengths().equals("constant")
        ? (double) mostValue()
        : run.mean("fieldlengthdistribution", leastValue(), mostValue());
  }

  private String lengths() {
    return properties.word("fieldlengthdistribution", "constant", "uniform", "zipfian");
  }

  private long leastValue() {
    return properties.count("minfieldlength", 1);
  }

  private long mostValue() {
    return properties.count("fieldlength", 100);
  }
}
