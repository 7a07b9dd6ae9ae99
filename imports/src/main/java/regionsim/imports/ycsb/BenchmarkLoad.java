package regionsim.imports.ycsb;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import regionsim.imports.yaml.Yaml;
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
    return keys.loaded();
  }

  /** Describes the rows that {@code ycsb load} left in the table. */
  public Optional<Yaml> addLoadedRows() {
    if (!run.transactions) {
      return Optional.empty();
    }
    workloads.put(
        "ycsb_load",
        put(fieldCount).put("rate", 0).put("rows", run.records).comment("wrote the existing rows"));
    double row =
        (double) fieldCount
            * CellSize.data(keys.length(), family.length(), "q0".length(), meanValue());
    long kilobytes = (long) Math.ceil(row * (double) run.records / 1024);
    String size = kilobytes < 1_000_000 ? kilobytes + "KB" : (kilobytes + 1023) / 1024 + "MB";
    return Optional.of(Yaml.map("size", size).comment(run.records + " rows loaded"));
  }

  /** {@code loaded} is false where the table's rows and rowkey are not the benchmark's. */
  public void addRun(boolean loaded) {
    double modifies = run.share("readmodifywrite");
    boolean buffered = properties.flag("clientbuffering", false);
    Yaml insert = put(fieldCount);
    if (run.share("insert") > 0 && (run.transactions || !loaded)) {
      insert.put("rowkey", keys.inserted());
    }
    List<Share> reads =
        List.of(
            new Share(get("ycsb_get", loaded), run.share("read") + (buffered ? modifies : 0)),
            new Share(scan(loaded), run.share("scan")));
    List<Share> writes =
        List.of(
            new Share(insert, keys.followsInserts() ? 0 : run.share("insert")),
            new Share(update(), run.share("update") + (buffered ? modifies : 0)));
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
      Yaml modify = get("ycsb_modify", loaded).put("also", Yaml.list(List.of(update())));
      add(
          "ycsb",
          Stream.of(reads, writes, List.of(new Share(modify, modifies)))
              .flatMap(List::stream)
              .toList());
    }
    if (keys.followsInserts()) {
      // In a mix the sequence would count the reads too, and they would ask for the rows in the
      // gaps.
      add("ycsb_inserts", List.of(new Share(insert, run.share("insert"))))
          .ifPresent(
              block ->
                  block
                      .put("rate", Yaml.number(keys.insertRate()) + "/s")
                      .guess(
                          "in YCSB the same threads also read; here the inserts have their own"));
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

  private Yaml get(String name, boolean loaded) {
    return read("get", name, loaded);
  }

  private Yaml read(String kind, String name, boolean loaded) {
    Yaml read = Yaml.map(kind, run.table()).put("name", name).put("families", family);
    return loaded ? requested(read) : read;
  }

  private Yaml requested(Yaml operation) {
    return run.share("insert") < 1 ? operation.put("rowkey", keys.requested()) : operation;
  }

  private Yaml scan(boolean loaded) {
    long least = properties.count("minscanlength", 1);
    long most = properties.count("maxscanlength", 1000);
    String distribution = properties.word("scanlengthdistribution", "uniform", "zipfian");
    return read("scan", "ycsb_scan", loaded)
        .put("limit", Math.max(1, Math.round(run.mean("scanlengthdistribution", least, most))))
        .comment("the mean of " + least + " to " + most + " rows, " + distribution);
  }

  private Yaml update() {
    return requested(put(properties.flag("writeallfields", false) ? fieldCount : 1));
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
