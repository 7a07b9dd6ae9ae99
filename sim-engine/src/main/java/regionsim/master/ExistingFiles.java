package regionsim.master;

import java.util.Locale;
import java.util.OptionalInt;
import regionsim.client.RequestSource;
import regionsim.keys.Arrivals;
import regionsim.keys.RangeKeys;
import regionsim.keys.Span;
import regionsim.region.Region;
import regionsim.scenario.LimitExceededException;
import regionsim.settings.CompactionSettings;
import regionsim.sizes.HFileFormat;
import regionsim.store.SourceWrites;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/**
 * Fills a store with the files that a running cluster would have: a large one from the last major
 * compaction, some time within its period, and ever smaller ones from the minors and flushes since.
 */
final class ExistingFiles {
  /** Each file takes this share of what is left, so that no three are in ratio to be compacted. */
  private static final double TIER = 0.75;

  private static final int MOST_FILES = 8;
  private static final int FITTING_STEPS = 40;

  private ExistingFiles() {}

  static void fill(
      Region region, Store store, RequestSource source, double bytes, OptionalInt files) {
    RangeKeys keys = store.keys(region.table.writers.indexOf(source));
    Arrivals arrivals = source.callers.curve();
    Span rest =
        keys.trim(new Span(arrivals.dueBefore(-store.family.spec().ttl()), source.ordinal()));
    double requests = keys.requests(rest);
    if (requests <= 0) {
      throw tooLarge(store, source, bytes, 0);
    }
    double period = store.family.spec().settings().get(CompactionSettings.MAJOR_PERIOD);
    double lastMajor =
        period > 0 ? -period * region.random("last major").nextDouble() : Double.NEGATIVE_INFINITY;
    double jitter = store.family.spec().settings().get(CompactionSettings.MAJOR_JITTER);
    double flushFile = region.table.flush().size() * store.family.spec().compressionRatio();
    // More files than tiers can explain mean that compaction is behind, so each is a flush or more.
    double least =
        files.orElse(0) <= MOST_FILES
            ? 0
            : rest.length() * Math.min(flushFile / bytes, 1.0 / files.getAsInt());
    for (int made = 1; rest.length() > 0; made++) {
      double latest = rest.to() - least * (files.orElse(made) - made);
      double cut = rest.from() + least + TIER * (latest - least - rest.from());
      double major = arrivals.dueBefore(lastMajor);
      boolean byMajor = made == 1 && major > rest.from() && (files.isEmpty() || major < rest.to());
      boolean last =
          files.isPresent()
              ? made >= files.getAsInt()
              : made == MOST_FILES
                  || (!byMajor && bytes * keys.requests(rest) / requests < 2 * flushFile);
      Span span = new Span(rest.from(), last ? rest.to() : byMajor ? Math.min(major, latest) : cut);
      StoreFile file = fitted(store, source, span, bytes * keys.requests(span) / requests);
      // A file's own period has a jitter, and the file is somewhere within that.
      double ownPeriod = 1 + jitter * (1 - 2 * file.jitterDraw());
      store.bulkLoad(
          file, byMajor ? lastMajor * ownPeriod : Math.min(0, arrivals.timeOf(span.to())));
      rest = new Span(span.to(), rest.to());
    }
  }

  /** Finds how many writes leave a file of the given length, once overwrites are dropped. */
  private static StoreFile fitted(Store store, RequestSource source, Span span, double length) {
    double count = length / source.sizeIn(store.family.spec().name()).data();
    StoreFile file = StoreFile.prepared(store, source, new SourceWrites(count, span, 0));
    for (int step = 0;
        step < FITTING_STEPS
            && Math.abs((double) file.length() - length) > 0.002 * length + HFileFormat.METADATA;
        step++) {
      count *= length / (double) file.length();
      file = StoreFile.prepared(store, source, new SourceWrites(count, span, 0));
    }
    if ((double) file.length() < 0.9 * length - HFileFormat.METADATA) {
      throw tooLarge(store, source, length, (double) file.length());
    }
    return file;
  }

  private static LimitExceededException tooLarge(
      Store store, RequestSource source, double wanted, double most) {
    return new LimitExceededException(
        String.format(
            Locale.ROOT,
            "the existing data of table %s does not fit its rowkey: a file of the region at '%s' should hold %,.0f bytes, and all the rows that can fall there make %,.0f; lower the size, or give the rowkey more values in that range",
            source.table,
            store.range.start(),
            wanted,
            most));
  }
}
