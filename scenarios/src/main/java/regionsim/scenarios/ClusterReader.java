package regionsim.scenarios;

import regionsim.scenario.ClusterSpec;
import regionsim.scenario.Hardware;
import regionsim.scenario.HardwarePreset;
import regionsim.scenario.MachineMemory;
import regionsim.scenario.ProcessorCosts;
import regionsim.scenario.SeekPattern;
import regionsim.scenarios.tree.YamlValue;
import regionsim.scenarios.values.NameRules;
import regionsim.scenarios.values.Times;
import regionsim.settings.Choice;
import regionsim.settings.Quantity;
import regionsim.settings.ReadSettings;
import regionsim.settings.Settings;

/** Reads {@code cluster}. */
final class ClusterReader {
  static final long DEFAULT_HEAP = 16L << 30;

  private static final Quantity<Double> BANDWIDTH = Quantity.bandwidth(1 << 10, 1L << 50);
  private static final Quantity<Long> MEMORY = Quantity.size(32L << 20, 16L << 40);
  private static final Quantity<Long> RUN = Quantity.size(4L << 10, 1L << 30);
  private static final double MB = 1 << 20;
  private static final Quantity<Double> DELAY = Quantity.time(0, 3600);
  private static final Choice<HardwarePreset> PRESET =
      Choice.among(HardwarePreset.values(), NameRules::lowerCase);

  private static final Quantity<Double> SESSION = Quantity.time(0.001, 86_400);
  private static final Choice<ZooKeeper> ZOOKEEPER =
      Choice.among(ZooKeeper.values(), NameRules::lowerCase);

  /** ZooKeeper grants at most 20 ticks, and its stock configuration has ticks of 2 s. */
  private static final double EXTERNAL_SESSION = 40;

  private enum ZooKeeper {
    MANAGED,
    EXTERNAL
  }

  private ClusterReader() {}

  static ClusterSpec read(YamlValue cluster, Settings site) {
    cluster.allow("servers", "heap", "memory", "page_cache", "uptime", "hardware", "zookeeper");
    long heap = cluster.get("heap").as(MEMORY).orElse(DEFAULT_HEAP);
    return new ClusterSpec(
        cluster.get("servers").as(Quantity.count(1, ServerNames.MAX)).orElse(1),
        heap,
        cluster.get("uptime").as(Times.OFFSET).orElse(10.0),
        hardware(cluster.get("hardware")),
        memory(cluster, heap + ReadSettings.offHeap(site)),
        longestSession(cluster.get("zookeeper")));
  }

  private static double longestSession(YamlValue zooKeeper) {
    if (zooKeeper.isMap()) {
      zooKeeper.allow("max_session_timeout");
      return zooKeeper.get("max_session_timeout").as(SESSION).orElse(EXTERNAL_SESSION);
    }
    return zooKeeper.as(ZOOKEEPER).orElse(ZooKeeper.MANAGED) == ZooKeeper.EXTERNAL
        ? EXTERNAL_SESSION
        : Double.POSITIVE_INFINITY;
  }

  private static MachineMemory memory(YamlValue cluster, long hbase) {
    long total = cluster.get("memory").as(MEMORY).orElse(hbase + MachineMemory.SPARE);
    if (total <= hbase) {
      cluster
          .get("memory")
          .error(
              "must be more than the heap and any off-heap BucketCache, which take "
                  + MEMORY.print(hbase));
    }
    MachineMemory memory = MachineMemory.of(Math.max(total, hbase + 1), hbase);
    long pageCache = cluster.get("page_cache").as(Quantity.size(0)).orElse(memory.free());
    if (pageCache > memory.free()) {
      cluster
          .get("page_cache")
          .error("is more than the " + MEMORY.print(memory.free()) + " that is free; raise memory");
    }
    return new MachineMemory(total, memory.free(), pageCache);
  }

  private static Hardware hardware(YamlValue block) {
    if (!block.isMap()) {
      return preset(block);
    }
    block.allow(
        "preset",
        "disk",
        "capacity",
        "drives",
        "iops",
        "seeks_per_miss",
        "read_run",
        "write_run",
        "network",
        "replication",
        "cores",
        "cpu_per_request",
        "cpu_per_get",
        "cpu_per_cell",
        "cpu_per_scanned_cell",
        "cpu_per_compacted_cell",
        "cpu_per_block",
        "cpu_per_mb",
        "cpu_per_read_mb",
        "gc_pause",
        "put",
        "flush",
        "compaction",
        "file_commit",
        "region_close",
        "region_open",
        "move_open");
    Hardware preset = preset(block.get("preset"));
    double regionOpen = block.get("region_open").as(DELAY).orElse(preset.regionOpen());
    return new Hardware(
        block.get("disk").as(BANDWIDTH).orElse(preset.disk()),
        block
            .get("capacity")
            .as(Quantity.size(1L << 20))
            .map(Long::doubleValue)
            .orElse(preset.capacity()),
        block.get("drives").as(Quantity.count(1, 1000)).orElse(preset.drives()),
        block.get("iops").as(Quantity.number(1, 1e9)).orElse(preset.iops()),
        seeks(block, preset.seeks()),
        block.get("network").as(Quantity.linkSpeed(1 << 10, 1L << 50)).orElse(preset.network()),
        block.get("replication").as(Quantity.count(1, 512)).orElse(preset.replication()),
        block.get("cores").as(Quantity.count(1, 4096)).orElse(preset.cores()),
        cpu(block, preset.cpu()),
        block.get("put").as(Quantity.time(1e-6, 60)).orElse(preset.put()),
        block.get("flush").as(BANDWIDTH).orElse(preset.flush()),
        block.get("compaction").as(BANDWIDTH).orElse(preset.compaction()),
        block.get("file_commit").as(DELAY).orElse(preset.fileCommit()),
        block.get("region_close").as(DELAY).orElse(preset.regionClose()),
        regionOpen,
        block.get("move_open").as(DELAY).orElse(Hardware.MOVE_OPEN_SHARE * regionOpen));
  }

  private static SeekPattern seeks(YamlValue block, SeekPattern preset) {
    return new SeekPattern(
        block.get("seeks_per_miss").as(Quantity.number(1, 10)).orElse(preset.perMiss()),
        block.get("read_run").as(RUN).map(Long::doubleValue).orElse(preset.readRun()),
        block.get("write_run").as(RUN).map(Long::doubleValue).orElse(preset.writeRun()));
  }

  private static ProcessorCosts cpu(YamlValue block, ProcessorCosts preset) {
    return new ProcessorCosts(
        block.get("cpu_per_request").as(DELAY).orElse(preset.perRequest()),
        block.get("cpu_per_get").as(DELAY).orElse(preset.perGet()),
        block.get("cpu_per_cell").as(DELAY).orElse(preset.perCell()),
        block.get("cpu_per_scanned_cell").as(DELAY).orElse(preset.perScannedCell()),
        block.get("cpu_per_compacted_cell").as(DELAY).orElse(preset.perCompactedCell()),
        block.get("cpu_per_block").as(DELAY).orElse(preset.perBlock()),
        block.get("cpu_per_mb").as(DELAY).map(time -> time / MB).orElse(preset.perByte()),
        block.get("cpu_per_read_mb").as(DELAY).map(time -> time / MB).orElse(preset.perReadByte()),
        block.get("gc_pause").as(Quantity.time(0, 60)).orElse(preset.gcPause()));
  }

  private static Hardware preset(YamlValue name) {
    return name.as(PRESET).orElse(HardwarePreset.SSD).hardware();
  }
}
