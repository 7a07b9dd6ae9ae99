package regionsim.existing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import regionsim.clock.Clock;
import regionsim.clock.Meter;
import regionsim.env.Environment;
import regionsim.fs.FileSystem;
import regionsim.keys.KeyRange;
import regionsim.observe.Journal;
import regionsim.observe.PeakWatch;
import regionsim.region.TableDescriptor;
import regionsim.store.ColumnFamily;
import regionsim.store.RegionWrites;
import regionsim.store.Store;
import regionsim.store.StoreContext;
import regionsim.store.StoreFileCounts;

/** Makes stores that are on no server, and that live by a clock of their own. */
final class OfflineStores implements StoreContext {
  /** Their files take no space. */
  private static final FileSystem NOWHERE =
      new FileSystem() {
        @Override
        public int copies() {
          return 1;
        }

        @Override
        public void create(long length) {}

        @Override
        public void delete(long length) {}

        @Override
        public void archive(long length, boolean ofParentRegion) {}
      };

  private final TableDescriptor table;
  private final Journal journal = Journal.unread();
  private final Meter idle = new Meter(new Clock());
  private final StoreFileCounts fileCounts;
  private Environment env;

  OfflineStores(TableWrites writes) {
    table = writes.table;
    env = Environment.of(writes.scenario, new Clock());
    // The counts are by a family's index in the whole run, where other tables may come first.
    List<ColumnFamily> families =
        new ArrayList<>(Collections.nCopies(table.families.get(0).index, table.families.get(0)));
    families.addAll(table.families);
    fileCounts = new StoreFileCounts(new PeakWatch(), families, () -> {});
    setTime(writes.created);
  }

  /** Starts a new clock, which drops all timers. */
  void setTime(double time) {
    env = new Environment(env.scenario(), new Clock(time), env.random(), env.started());
  }

  RegionWrites keysOf(KeyRange range) {
    return new RegionWrites(table.writers, range, idle, 0);
  }

  List<Store> storesOf(KeyRange range, RegionWrites keys, SplittableRandom random) {
    return table.families.stream()
        .map(family -> new Store(this, family, range, keys, random.nextLong()))
        .toList();
  }

  @Override
  public Environment env() {
    return env;
  }

  @Override
  public FileSystem fileSystem() {
    return NOWHERE;
  }

  @Override
  public Journal journal() {
    return journal;
  }

  @Override
  public StoreFileCounts fileCounts() {
    return fileCounts;
  }

  /** A table's past can have a hundred thousand splits, and the jitter moves each far more. */
  @Override
  public double midKeyPrecision() {
    return 1.0 / 64;
  }

  @Override
  public void storeFilesChanged() {}
}
