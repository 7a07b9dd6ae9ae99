package regionsim.validation.recording;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How busy the machine was during a run. A saturated one shows itself rather than HBase. */
final class ProcessorLoad {
  private final OperatingSystemMXBean system =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
  private final long cpuBefore = system.getProcessCpuTime();
  private final long gcBefore = gcMillis();
  private final List<Double> seconds = new ArrayList<>();

  ProcessorLoad() {
    // Each reading covers the time since the one before.
    system.getCpuLoad();
  }

  void endSecond() {
    seconds.add(system.getCpuLoad());
  }

  Map<String, Object> figures() {
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("processors", system.getAvailableProcessors());
    figures.put(
        "process_cores",
        FinishedRequests.rounded((system.getProcessCpuTime() - cpuBefore) / 1e9 / seconds.size()));
    figures.put(
        "machine_cpu_mean",
        FinishedRequests.rounded(
            seconds.stream().mapToDouble(Double::doubleValue).average().orElseThrow()));
    figures.put(
        "machine_cpu_seconds_over_90_percent", seconds.stream().filter(load -> load > 0.9).count());
    figures.put("gc_ms", gcMillis() - gcBefore);
    return figures;
  }

  private static long gcMillis() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
        .sum();
  }
}
