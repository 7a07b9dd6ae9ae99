package regionsim.cluster;

import java.util.List;
import regionsim.policy.CompactionPolicy;
import regionsim.policy.OffPeakHours;
import regionsim.policy.Policies;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Scenario;
import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;
import regionsim.sizes.HFileFormat;
import regionsim.sizes.PutSize;
import regionsim.workload.WallClock;

/** A column family's settings, and what each source of its table writes to it. */
final class Family {
  /** Its place among all the run's families. */
  final int index;

  final WallClock wallClock;
  FamilySpec spec;
  HFileFormat format;
  CompactionPolicy policy;
  OffPeakHours offPeakHours;
  int minFiles;
  int blockingFiles;
  int checkMultiplier;
  double throttlePoint;
  boolean dropsExpiredFiles;
  boolean isDateTiered;

  /** By the source's place in its table. */
  final PutSize[] sizes;

  /** The share of source i's cells that a put of source j overwrites, if it is to the same row. */
  final double[][] overlap;

  /** Whether source j counts through source i's rows and leaves nothing of its cells. */
  final boolean[][] supersedes;

  /** The chance that a file's bloom filter lets through a get of a whole row that it lacks. */
  double bloomPasses;

  Family(int index, FamilySpec spec, List<Source> sources, Scenario scenario) {
    this.index = index;
    wallClock = WallClock.of(scenario);
    reconfigure(spec);
    sizes = sources.stream().map(source -> source.sizeIn(spec.name())).toArray(PutSize[]::new);
    overlap = new double[sizes.length][sizes.length];
    supersedes = new boolean[sizes.length][sizes.length];
    for (int i = 0; i < sizes.length; i++) {
      for (int j = 0; j < sizes.length; j++) {
        boolean deletes = sources.get(j).isDelete();
        if (sizes[i].cells() > 0 && sizes[j].cells() > 0 && !sources.get(i).isDelete()) {
          double covered = deletes ? 1 : Math.min(1, (double) sizes[j].cells() / sizes[i].cells());
          overlap[i][j] = sources.get(i).drawsRowsWith(sources.get(j), scenario) ? covered : 0;
          supersedes[i][j] =
              covered == 1
                  && (deletes || spec.versions() == 1)
                  && sources.get(i).countsRowsWith(sources.get(j), scenario);
        }
      }
    }
  }

  /** Follows new settings. Its name and its number of versions must stay. */
  void reconfigure(FamilySpec changed) {
    Settings settings = changed.settings();
    spec = changed;
    format = new HFileFormat(changed);
    policy = Policies.compaction(settings, changed.ttl());
    offPeakHours = OffPeakHours.of(settings);
    minFiles = settings.get(CompactionSettings.MIN_FILES);
    blockingFiles = settings.get(CompactionSettings.BLOCKING_FILES);
    checkMultiplier = settings.get(CompactionSettings.CHECK_MULTIPLIER);
    throttlePoint = settings.get(CompactionSettings.THROTTLE_POINT);
    dropsExpiredFiles = hasTtl() && settings.get(CompactionSettings.DELETE_EXPIRED);
    isDateTiered = settings.get(CompactionSettings.POLICY).equals(CompactionSettings.DATE_TIERED);
    bloomPasses =
        changed.bloomFilter() == FamilySpec.BloomType.ROW
            ? settings.get(CompactionSettings.BLOOM_ERROR_RATE)
            : 1;
  }

  boolean hasTtl() {
    return spec.ttl() < Double.POSITIVE_INFINITY;
  }
}
