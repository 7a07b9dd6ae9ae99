package regionsim.scenarios;

import regionsim.scenario.ClusterSpec;
import regionsim.scenario.Hardware;
import regionsim.scenario.HardwarePreset;
import regionsim.scenarios.tree.YamlValue;
import regionsim.scenarios.values.NameRules;
import regionsim.scenarios.values.Times;
import regionsim.settings.Choice;
import regionsim.settings.Quantity;

/** Reads {@code cluster}. */
final class ClusterReader {
  static final long DEFAULT_HEAP = 16L << 30;

  private static final Quantity<Double> BANDWIDTH = Quantity.bandwidth(1 << 10, 1L << 50);
  private static final Quantity<Double> DELAY = Quantity.time(0, 3600);
  private static final Choice<HardwarePreset> PRESET =
      Choice.among(HardwarePreset.values(), NameRules::lowerCase);

  private ClusterReader() {}

  static ClusterSpec read(YamlValue cluster) {
    cluster.allow("servers", "heap", "uptime", "hardware");
    return new ClusterSpec(
        cluster.get("servers").as(Quantity.count(1, ServerNames.MAX)).orElse(1),
        cluster.get("heap").as(Quantity.size(32L << 20, 16L << 40)).orElse(DEFAULT_HEAP),
        cluster.get("uptime").as(Times.OFFSET).orElse(10.0),
        hardware(cluster.get("hardware")));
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
        "replication",
        "cores",
        "cpu_per_request",
        "cpu_per_cell",
        "put",
        "flush",
        "compaction",
        "file_commit",
        "region_close",
        "region_open");
    Hardware preset = preset(block.get("preset"));
    return new Hardware(
        block.get("disk").as(BANDWIDTH).orElse(preset.disk()),
        block
            .get("capacity")
            .as(Quantity.size(1L << 20))
            .map(Long::doubleValue)
            .orElse(preset.capacity()),
        block.get("drives").as(Quantity.count(1, 1000)).orElse(preset.drives()),
        block.get("iops").as(Quantity.number(1, 1e9)).orElse(preset.iops()),
        block.get("replication").as(Quantity.count(1, 512)).orElse(preset.replication()),
        block.get("cores").as(Quantity.count(1, 4096)).orElse(preset.cores()),
        block.get("cpu_per_request").as(DELAY).orElse(preset.cpuPerRequest()),
        block.get("cpu_per_cell").as(DELAY).orElse(preset.cpuPerCell()),
        block.get("put").as(Quantity.time(1e-6, 60)).orElse(preset.put()),
        block.get("flush").as(BANDWIDTH).orElse(preset.flush()),
        block.get("compaction").as(BANDWIDTH).orElse(preset.compaction()),
        block.get("file_commit").as(DELAY).orElse(preset.fileCommit()),
        block.get("region_close").as(DELAY).orElse(preset.regionClose()),
        block.get("region_open").as(DELAY).orElse(preset.regionOpen()));
  }

  private static Hardware preset(YamlValue name) {
    return name.as(PRESET).orElse(HardwarePreset.SSD).hardware();
  }
}
