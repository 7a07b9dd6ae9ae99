package regionsim.imports;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import regionsim.imports.jmx.DumpedCluster;
import regionsim.imports.jmx.JmxDump;
import regionsim.imports.shell.Status;
import regionsim.imports.yaml.Yaml;

/** Writes the {@code cluster} block. What a running server said wins over its configuration. */
record ClusterDraft(Optional<Status> status, List<JmxDump> dumps) {
  private static final int GUESSED_SERVERS = 3;
  private static final long MB = 1 << 20;

  int servers() {
    return status.map(Status::servers).orElse(dumps.isEmpty() ? GUESSED_SERVERS : dumps.size());
  }

  Yaml write() {
    Yaml cluster = Yaml.block().put("servers", serverCount());
    long heap = median(dump -> dump.heap().orElse(0)) / MB;
    if (heap == 0) {
      heap = status.map(Status::heapMegabytes).orElse(0L);
    }
    cluster.put(
        "heap",
        heap > 0
            ? Yaml.word(TableDraft.megabytes(heap))
            : Yaml.word("16GB").guess("a status 'detailed' would give the heap"));
    long memory = median(dump -> dump.machine().get("TotalPhysicalMemorySize")) / MB;
    if (memory > heap && heap > 0) {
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

  private Yaml serverCount() {
    Yaml count = Yaml.word(servers());
    if (status.isPresent()) {
      return count.from(status.get().place()).comment("numbered in the order of their host names");
    }
    return count.guess(
        (dumps.isEmpty() ? "a" : "only those that were dumped, with their own regions and load; a")
            + " status 'detailed' would give the servers");
  }

  /** Of the servers that give the figure; zero if none does. */
  private long median(ToDoubleFunction<JmxDump> figure) {
    double[] all = dumps.stream().mapToDouble(figure).filter(value -> value > 0).sorted().toArray();
    return all.length == 0 ? 0 : (long) all[all.length / 2];
  }
}
