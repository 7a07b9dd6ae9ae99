package regionsim.store;

import java.util.Comparator;
import java.util.List;
import regionsim.settings.Behaviour;

/**
 * Hands a parent's store files to regions that are not open yet, without rewriting them. It models
 * HRegionFileSystem.splitStoreFile and mergeStoreFile.
 */
public final class ReferenceFiles {
  private ReferenceFiles() {}

  /**
   * A file with rows on both sides becomes a reference in each daughter; any other, a link in one,
   * or before HBase 2.4 a reference.
   */
  public static void split(Store parent, Store lower, Store upper) {
    boolean links = parent.family.spec().settings().has(Behaviour.SPLIT_LINKS_FILES);
    for (StoreFile file : parent.files()) {
      FileContents low = file.contents.part(parent, lower);
      FileContents high = file.contents.part(parent, upper);
      if (Math.min(low.puts(), high.puts()) >= 0.5) {
        give(lower, file, low, true, 0.5);
        give(upper, file, high, true, 0.5);
      } else if (low.puts() > high.puts()) {
        give(lower, file, low, !links, 1);
      } else if (file.contents.puts() > 0) {
        give(upper, file, high, !links, 1);
      }
      file.release();
    }
  }

  public static void merge(List<Store> parents, Store merged) {
    for (StoreFile file :
        parents.stream()
            .flatMap(parent -> parent.files().stream())
            .sorted(Comparator.comparingDouble(each -> each.contents.newestOrdinal()))
            .toList()) {
      give(merged, file, file.contents, true, 1);
      file.release();
    }
  }

  private static void give(
      Store heir, StoreFile file, FileContents part, boolean reference, double ownShare) {
    heir.inherit(new StoreFile(file, heir, part, reference, ownShare));
  }
}
