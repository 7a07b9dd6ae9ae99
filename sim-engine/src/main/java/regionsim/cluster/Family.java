package regionsim.cluster;

import java.util.List;
import regionsim.policy.CompactionSelector;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Scenario;
import regionsim.settings.CompactionSettings;
import regionsim.sizes.HFileFormat;
import regionsim.sizes.PutSize;

/** A column family's settings, read once, and what each source of its table writes to it. */
final class Family {
  /** Its place among all the run's families. */
  final int index;

  final FamilySpec spec;
  final HFileFormat format;
  final CompactionSelector selector;
  final int minFiles;
  final int blockingFiles;
  final boolean dropsExpiredFiles;

  /** By the source's place in its table. */
  final PutSize[] sizes;

  /** The share of source i's cells that a put of source j overwrites, if it is to the same row. */
  final double[][] overlap;

  /** Whether source j counts through source i's rows and leaves nothing of its cells. */
  final boolean[][] supersedes;

  /** The chance that a file's bloom filter lets through a get of a whole row that it lacks. */
  final double bloomPasses;

  Family(int index, FamilySpec spec, List<Source> sources, Scenario scenario) {
    this.index = index;
    this.spec = spec;
    format = new HFileFormat(spec);
    selector = new CompactionSelector(spec.settings());
    minFiles = spec.settings().get(CompactionSettings.MIN_FILES);
    blockingFiles = spec.settings().get(CompactionSettings.BLOCKING_FILES);
    dropsExpiredFiles = hasTtl() && spec.settings().get(CompactionSettings.DELETE_EXPIRED);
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
    bloomPasses =
        spec.bloomFilter() == FamilySpec.BloomType.ROW
            ? spec.settings().get(CompactionSettings.BLOOM_ERROR_RATE)
            : 1;
  }

  boolean hasTtl() {
    return spec.ttl() < Double.POSITIVE_INFINITY;
  }
}
