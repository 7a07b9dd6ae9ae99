package regionsim.store;

import regionsim.env.Environment;
import regionsim.fs.FileSystem;
import regionsim.observe.Journal;

/** What a store needs of its region and that region's server, as HBase's StoreContext. */
public interface StoreContext {
  Environment env();

  FileSystem fileSystem();

  Journal journal();

  StoreFileCounts fileCounts();

  /** How closely the middle of a file of several sources is found, as a share of its bytes. */
  default double midKeyPrecision() {
    return 0x1p-17;
  }

  /** A store of the region has gained or lost files. */
  void storeFilesChanged();
}
