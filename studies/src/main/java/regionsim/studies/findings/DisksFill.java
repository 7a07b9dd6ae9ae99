package regionsim.studies.findings;

import java.util.Map;
import java.util.Optional;
import regionsim.result.Result;
import regionsim.result.Upkeep;
import regionsim.studies.text.Units;

/** The disks {@code filled} at this second of the run, or will if the workloads go on. */
public record DisksFill(double time, boolean filled) implements RunFinding {
  /** Disks that last longer than this outlast the servers. */
  private static final double SERVICE_LIFE = 5 * Units.YEAR;

  /** A projection beyond this says only that the disks are ample. */
  private static final double HORIZON = 100 * Units.YEAR;

  /** Empty if the disks neither filled nor are on their way to it. */
  public static Optional<DisksFill> outlook(Result result) {
    Upkeep.DiskSpace disk = result.upkeep().disk();
    boolean filled = disk.fullAt().isPresent();
    double time = disk.fullAt().orElse(disk.projectedFullAt().orElse(HORIZON));
    return filled || time < HORIZON ? Optional.of(new DisksFill(time, filled)) : Optional.empty();
  }

  static Optional<DisksFill> of(Result result) {
    return outlook(result).filter(each -> each.time <= result.scenario().duration() + SERVICE_LIFE);
  }

  @Override
  public Kind kind() {
    return Kind.DISK_FILLS;
  }

  @Override
  public Map<String, Number> figures() {
    return Map.of("full_at_s", time);
  }
}
