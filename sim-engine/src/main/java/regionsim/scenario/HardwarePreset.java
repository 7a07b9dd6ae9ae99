package regionsim.scenario;

/** Typical servers. Every figure is an assumption; docs/hardware.md gives the reasoning. */
public enum HardwarePreset {
  HDD(600, 24, 6, 150, 1.5, 80, 60, 0.15, 0.2, 1.5),
  SSD(1000, 7, 2, 50_000, 1.0, 150, 120, 0.06, 0.1, 1.0),
  NVME(3000, 7, 1, 400_000, 0.6, 200, 190, 0.04, 0.05, 0.7);

  private static final double MB = 1 << 20;

  @SuppressWarnings("ImmutableEnumChecker") // a record of numbers
  private final Hardware hardware;

  HardwarePreset(
      double diskMb,
      double capacityTb,
      int drives,
      double iops,
      double putMillis,
      double flushMb,
      double compactionMb,
      double fileCommit,
      double regionClose,
      double regionOpen) {
    hardware =
        new Hardware(
            diskMb * MB,
            capacityTb * MB * MB,
            drives,
            iops,
            3,
            16,
            100e-6,
            5e-6,
            putMillis / 1000,
            flushMb * MB,
            compactionMb * MB,
            fileCommit,
            regionClose,
            regionOpen);
  }

  public Hardware hardware() {
    return hardware;
  }
}
