package regionsim.imports;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import regionsim.imports.config.Deployment;
import regionsim.imports.config.Deployment.Given;
import regionsim.imports.jmx.DumpedCluster;
import regionsim.imports.jmx.JmxDump;
import regionsim.imports.shell.Status;
import regionsim.imports.yaml.Yaml;
import regionsim.scenarios.tree.Problems;
import regionsim.settings.ReadSettings;
import regionsim.settings.Settings;

/** Writes the {@code cluster} block. What a running server said wins over its configuration. */
record ClusterDraft(
    Optional<Status> status, Optional<Status> listing, List<JmxDump> dumps, Deployment deployment) {
  private static final int GUESSED_SERVERS = 3;

  /** One more than a scenario may have, so that its own check refuses the count. */
  private static final int MAX_SERVERS = 10_001;

  private static final long MB = 1 << 20;

  /** A listing and the dumps show only some of the servers. */
  int servers() {
    int seen = Math.max(dumps.size(), listing.map(Status::servers).orElse(0));
    long planned = deployment.servers().map(Given::value).orElse(seen == 0 ? GUESSED_SERVERS : 0L);
    return status.map(Status::servers).orElse((int) Math.min(MAX_SERVERS, Math.max(seen, planned)));
  }

  Yaml write(Settings site, Problems problems) {
    Yaml cluster = Yaml.block().put("servers", serverCount());
    long heap = median(dump -> dump.heap().orElse(0)) / MB;
    if (heap == 0) {
      heap = status.map(Status::heapMegabytes).orElse(0L);
    }
    Yaml size = Yaml.word(TableDraft.megabytes(heap));
    if (heap == 0 && deployment.heap().isPresent()) {
      heap = deployment.heap().get().value() / MB;
      size = Yaml.word(TableDraft.megabytes(heap)).from(deployment.heap().get().place());
    } else if (heap == 0) {
      size =
          Yaml.word("16GB")
              .guess("a status 'detailed', a /jmx dump or hbase-env.sh would give the heap");
    }
    cluster.put("heap", size);
    deployment
        .offHeap()
        .ifPresent(limit -> checkOffHeap(limit, site, cluster.get("heap"), problems));
    long memory = median(dump -> dump.machine().get("TotalPhysicalMemorySize")) / MB;
    if (memory > heap + ReadSettings.offHeap(site) / MB && heap > 0) {
      cluster.put("memory", TableDraft.megabytes(memory));
    }
    long uptime = median(DumpedCluster::uptime);
    if (uptime > 0) {
      cluster.put("uptime", uptime + "s");
    }
    long cores = median(dump -> dump.machine().get("AvailableProcessors"));
    Yaml hardware = cores > 0 ? Yaml.map("preset", "ssd").put("cores", cores) : Yaml.word("ssd");
    return cluster.put("hardware", hardware.guess("hdd, ssd or nvme"));
  }

  /** Of the memory off the heap, the model has only what a BucketCache takes. */
  private static void checkOffHeap(Given limit, Settings site, Yaml heap, Problems problems) {
    String size = TableDraft.megabytes(limit.value() / MB);
    long cache = ReadSettings.offHeap(site);
    heap.comment("and up to " + size + " off the heap");
    if (cache > limit.value()) {
      problems.note(
          limit.place(),
          "a RegionServer does not start with a BucketCache of %s in %s of direct memory; the run has the cache even so"
              .formatted(TableDraft.megabytes(cache / MB), size));
    } else if (cache == 0) {
      problems.note(
          limit.place(),
          "no file puts a BucketCache in the %s off the heap, so the run leaves it unused; hbase.bucketcache.size is in hbase-site.xml"
              .formatted(size));
    }
  }

  private Yaml serverCount() {
    Yaml count = Yaml.word(servers());
    if (status.isPresent()) {
      return count.from(status.get().place()).comment("numbered in the order of their host names");
    }
    if (deployment.servers().isPresent()) {
      count.from(deployment.servers().get().place());
      return listing.isPresent() || dumps.isEmpty() || dumps.size() == servers()
          ? count
          : count.guess("the servers without a dump are copies of those with one");
    }
    String seen =
        listing.isPresent()
            ? "only those that hold the listed regions; "
            : dumps.isEmpty()
                ? ""
                : "only those that were dumped, with their own regions and load; ";
    return count.guess(seen + "a status 'detailed' would give the servers");
  }

  /** Of the servers that give the figure; zero if none does. */
  private long median(ToDoubleFunction<JmxDump> figure) {
    double[] all = dumps.stream().mapToDouble(figure).filter(value -> value > 0).sorted().toArray();
    return all.length == 0 ? 0 : (long) all[all.length / 2];
  }
}
