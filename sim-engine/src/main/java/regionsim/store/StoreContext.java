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

  /** A store of the region has gained or lost files. */
  void storeFilesChanged();
}
