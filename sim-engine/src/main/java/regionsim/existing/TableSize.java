package regionsim.existing;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import regionsim.client.RequestSource;
import regionsim.keys.Arrivals;
import regionsim.keys.KeyRange;
import regionsim.keys.RangeKeys;
import regionsim.keys.RowKey;
import regionsim.keys.Span;
import regionsim.numeric.Bisection;
import regionsim.scenario.FamilySpec;
import regionsim.settings.CompactionSettings;
import regionsim.settings.DateTieredSettings;
import regionsim.settings.Settings;
import regionsim.settings.SplitSettings;
import regionsim.sizes.HFileFormat;
import regionsim.store.RegionWrites;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/**
 * The bytes of a table's store files at any time, without a look at its regions. A store holds what
 * its last compaction of all files left, and the files since, which overwrite and delete nothing in
 * that one. The stores are taken to be halfway between two such compactions.
 */
public final class TableSize {
  private static final int STAGES = 3;

  /** A region that fills has had some millions of edits, so its sequence ids are this long. */
  static final double SEQUENCE_ID = 1 << 23;

  /** Where in the keys a typical region is looked at. The middle is the edge of a salt's bucket. */
  private static final double PROBE = 0.41;

  private static final double HOUR = 3600;

  private final TableWrites writes;
  private final OfflineStores offline;
  private final RegionWrites keys;
  private final List<Store> stores;
  private final double orderedPeriod;

  public TableSize(TableWrites writes) {
    this(writes, KeyRange.ALL);
  }

  TableSize(TableWrites writes, KeyRange range) {
    this.writes = writes;
    offline = new OfflineStores(writes);
    keys = offline.keysOf(range);
    stores = offline.storesOf(range, keys, new SplittableRandom(0));
    orderedPeriod = 1 / writes.orderedMajors().stream().mapToDouble(each -> 1 / each.every()).sum();
  }

  /** One copy of the live files. */
  public double at(double time) {
    return stores.stream().mapToDouble(store -> at(store, time)).sum();
  }

  /** A moment is more likely to fall in a long period than in a short one. */
  private double majorPeriod(Store store) {
    Settings settings = store.family.spec().settings();
    double period = settings.get(CompactionSettings.MAJOR_PERIOD);
    double jitter = settings.get(CompactionSettings.MAJOR_JITTER);
    return Math.min(
        orderedPeriod, period > 0 ? period * (1 + jitter * jitter / 3) : Double.MAX_VALUE);
  }

  /** The bytes of all writes until then, as if none were ever dropped. */
  double written(double time) {
    return writes.sum(keys, writes.created, time, writes::fileBytes);
  }

  private double at(Store store, double time) {
    double ttl = store.family.spec().ttl();
    double age = time - writes.created;
    if (!PastStore.mergesFiles(store, writes)) {
      double kept = PastStore.isFifo(store.family) ? Math.min(age, ttl) : age;
      return unmerged(store, time - kept, time, HOUR);
    }
    double majors = majorPeriod(store);
    double stay = majors > age && (ttl < age || hasDeletes()) ? stay(store, time) : Double.NaN;
    if (stay > 0) {
      return unmerged(store, writes.created, time, stay);
    }
    double compacted = time - cycle(store, time, Math.min(majors, age)) / 2;
    return whole(store, compacted) + length(store, compacted, time, false);
  }

  /**
   * The time between two compactions that take in a store's oldest cells. It counts cells only
   * twice, since that takes milliseconds where several writers share rows.
   */
  private double cycle(Store store, double time, double longest) {
    FamilySpec family = store.family.spec();
    if (store.family.config().isDateTiered()) {
      // A window goes when all of it has expired, and the oldest span a part of the TTL.
      int windows = family.settings().get(DateTieredSettings.WINDOWS_PER_TIER);
      return Math.min(longest, family.ttl() / windows);
    }
    double most = Math.min(longest, family.ttl());
    double oldest = whole(store, time);
    double written = data(store, writes.created, time) * store.family.blocks().diskRatio();
    double recent = data(store, time - most, time) * store.family.blocks().diskRatio();
    double ratio = family.settings().get(CompactionSettings.RATIO);
    if (written <= 0 || ratio * recent < oldest * (1 - recent / written)) {
      return most;
    }
    // The newer files come into ratio with the oldest, which held its share of the writes till
    // then.
    DoubleUnaryOperator inRatio =
        kept ->
            Bisection.largest(
                most,
                most / 1e6,
                0.01,
                since -> {
                  double newer =
                      data(store, time - since, time) * store.family.blocks().diskRatio();
                  double before = Double.isFinite(family.ttl()) ? 1 : 1 - newer / written;
                  return ratio * kept * newer < oldest * before;
                });
    double guess = inRatio.applyAsDouble(1);
    double raw = data(store, time - guess / 2, time) * store.family.blocks().diskRatio();
    return raw > 0
        ? inRatio.applyAsDouble(length(store, time - guess / 2, time, false) / raw)
        : guess;
  }

  private boolean hasDeletes() {
    return writes.table.writers.stream().anyMatch(RequestSource::isDelete);
  }

  /**
   * For how long rising keys stay in a region before they leave it behind; NaN if they never do.
   * Only a major compaction frees space in such a region.
   */
  private double stay(Store store, double time) {
    double half = (writes.created + time) / 2;
    double stay = 0;
    for (int i = 0; i < keys.sources(); i++) {
      stay = Math.max(stay, stayOf(i, store, time));
    }
    if (!(stay > 0)) {
      return Double.NaN;
    }
    // A region that loses most of its cells as it fills, as a queue's does, never splits.
    double kept = length(store, half - stay, half, true) / store.family.blocks().diskRatio();
    return kept > data(store, half - stay, half) / 2 ? stay : Double.NaN;
  }

  /** The same for one writer; 0 if it adds nothing to the store. */
  private double stayOf(int writer, Store store, double time) {
    double half = (writes.created + time) / 2;
    RequestSource source = keys.source(writer);
    Span early = writes.span(writer, writes.created, half);
    if (source.isDelete() || source.sizeIn(store.family.name).cells() == 0 || early.length() < 1) {
      return 0;
    }
    double regionData =
        writes.table.settings().get(SplitSettings.MAX_FILE_SIZE)
            / (2 * store.family.blocks().diskRatio());
    double share = regionData / data(store, writes.created, half);
    if (!writes.table.split().enabled() || !(share < 0.5) || !source.keys.moves()) {
      return Double.NaN;
    }
    RangeKeys own = keys.keys(writer);
    RowKey start = own.quantile(early, early.length(), RangeKeys.ALL_VERSIONS, PROBE);
    RowKey end = own.quantile(early, early.length(), RangeKeys.ALL_VERSIONS, PROBE + share);
    if (start.compareTo(end) >= 0) {
      return 0;
    }
    Span all = writes.span(writer, writes.created, time);
    Span written = source.keys.in(new KeyRange(start, end)).trim(all);
    Arrivals curve = source.callers.curve();
    return written.to() > (early.to() + all.to()) / 2
        ? Double.NaN
        : curve.timeOf(written.to()) - curve.timeOf(written.from());
  }

  /** The files of a stretch of time, if none holds the writes of over so many seconds. */
  private double unmerged(Store store, double from, double to, double seconds) {
    double sum = 0;
    for (int stage = 0; stage < STAGES; stage++) {
      double start = from + (to - from) * stage / STAGES;
      double end = from + (to - from) * (stage + 1) / STAGES;
      double sample = Math.max(start, end - seconds);
      double data = data(store, sample, end);
      double perByte =
          data > 0 ? length(store, sample, end, false) / data : store.family.blocks().diskRatio();
      sum += perByte * data(store, start, end);
    }
    return sum;
  }

  private double data(Store store, double from, double to) {
    return writes.sum(keys, from, to, source -> source.sizeIn(store.family.name).data());
  }

  private double whole(Store store, double time) {
    return length(store, time - store.family.spec().ttl(), time, true);
  }

  /** The length of a file of a stretch's writes that is written at the stretch's end. */
  private double length(Store store, double from, double to, boolean purged) {
    offline.setTime(to);
    StoreFile file = writes.file(store, from, to, purged, SEQUENCE_ID);
    return (double) Math.max(0, file.length() - HFileFormat.METADATA);
  }
}
