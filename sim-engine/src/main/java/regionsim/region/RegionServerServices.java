package regionsim.region;

import regionsim.env.Environment;
import regionsim.fs.FileSystem;
import regionsim.fs.HFileWriter;
import regionsim.observe.Journal;
import regionsim.wal.Wal;

/** All that a region sees of its server, as in HBase. */
public interface RegionServerServices {
  /** The server's number, from 0 in the order in which servers join. */
  int index();

  String name();

  Environment env();

  Journal journal();

  FileSystem fileSystem();

  Wal<UnflushedEdits> wal();

  HFileWriter flushWriter();

  HFileWriter compactionWriter();

  OnlineRegions regions();

  FlushRequester flushRequester();

  FlushRequester.Periodic periodicFlusher();

  CompactionRequester compactionRequester();

  /** Changes the server's total of MemStore heap at once: down at a flush, up at a replay. */
  void addMemStoreHeap(double bytes);

  /** Notes the sizes of the server's MemStores and of a region's, just before they fall. */
  void noteMemStorePeak(double regionHeap);
}
