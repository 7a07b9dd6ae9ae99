package regionsim.scenario;

/** Typical servers. docs/hardware.md gives the source of each figure. */
public enum HardwarePreset {
  HDD(900, 6, 4, 150, 2048, 1.5, 150, 120, 0.15, 0.2, 1.5),
  SSD(1000, 2, 3.84, 50_000, 128, 1.0, 150, 120, 0.06, 0.1, 1.0),
  NVME(3000, 1, 7.68, 400_000, 128, 0.6, 200, 190, 0.04, 0.05, 0.7);

  private static final double MB = 1 << 20;

  @SuppressWarnings("ImmutableEnumChecker") // a record of numbers
  private final Hardware hardware;

  /** Drives are sold in decimal terabytes, and links in decimal bits. */
  HardwarePreset(
      double diskMb,
      int drives,
      double driveTb,
      double iops,
      double runKb,
      double putMillis,
      double flushMb,
      double compactionMb,
      double fileCommit,
      double regionClose,
      double regionOpen) {
    hardware =
        new Hardware(
            diskMb * MB,
            Math.rint(drives * driveTb * 1e12),
            drives,
            iops,
            new SeekPattern(1.3, runKb * 1024, runKb * 1024),
            10e9 / 8,
            3,
            16,
            new ProcessorCosts(
                100e-6, 40e-6, 5e-6, 0.1e-6, 0.5e-6, 150e-6, 4e-3 / MB, 0.5e-3 / MB, 0.02),
            putMillis / 1000,
            flushMb * MB,
            compactionMb * MB,
            fileCommit,
            regionClose,
            regionOpen,
            Hardware.MOVE_OPEN_SHARE * regionOpen);
  }

  public Hardware hardware() {
    return hardware;
  }
}
