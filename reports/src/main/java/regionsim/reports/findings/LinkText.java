package regionsim.reports.findings;

import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.studies.text.Units;

/**
 * The words for one link of the chain of a spike or a logged stall with this cause.
 *
 * @param writes what to call a write
 * @param end when the record ends
 * @param source what to call that record, such as "the run"
 */
record LinkText(Link link, Cause cause, String writes, double end, String source) {
  String words() {
    double value = link.value();
    double limit = link.limit();
    return switch (link.kind()) {
      case COMPACTION_QUEUE -> queue();
      case REGION_COMPACTING ->
          "still compacting %s (%s)".formatted(Units.count(limit, "file"), Units.bytes(value));
      case THROTTLED -> "compaction throttled, to " + Units.bytes(value) + "/s on average";
      case STORE_FILES -> storeFiles();
      case FLUSH_DELAYED -> "flush delayed " + lasted();
      case WRITE_RATE -> "writes filled memory at " + Units.bytes(value) + "/s";
      case FLUSH_QUEUED ->
          "flush not started, with %s of %s busy"
              .formatted(Units.count(value), Units.count(limit, "flusher"));
      case FLUSH_RUNNING -> "a flush of %s ran for %s".formatted(Units.bytes(value), lasted());
      case REGIONS ->
          Units.count(value, "region")
              + " on the server"
              + (limit > 0 ? ", the next to flush holding " + Units.bytes(limit) : "");
      case REGION_MEMSTORE -> "MemStore at " + Units.bytes(value);
      case GLOBAL_MEMSTORE ->
          "the server's MemStores at " + (Double.isNaN(value) ? "their limit" : Units.bytes(value));
      case REFUSED -> writes + "s refused for " + lasted();
      case HELD -> "all " + writes + "s held for " + lasted();
      case REGION_SIZE ->
          "region at %s (splits at %s)".formatted(Units.bytes(value), Units.bytes(limit));
      case CLOSE_FLUSH -> close();
      case OFFLINE -> "region offline for " + lasted();
      case DETECTION ->
          "a server with %s died, unnoticed for %s"
              .formatted(Units.count(value, "region"), lasted());
      case WAL_SPLITTING -> "splitting %s of WALs took %s".formatted(Units.bytes(value), lasted());
      case REOPENING -> "reopening %s took %s".formatted(Units.count(value, "region"), lasted());
      case LOAD ->
          "%s requests/s, counting retries, sent to a server whose %s could serve %s/s"
              .formatted(Units.amount(value), bottleneck(), Units.amount(limit));
      case CALLERS ->
          "%s could send only %s requests/s"
              .formatted(Units.count(value, "client thread"), Units.amount(limit));
      case FLUSH -> "a flush of %s wrote for %s".formatted(Units.bytes(value), lasted());
      case COMPACTION ->
          "a %s compaction of %s ran for %s"
              .formatted(
                  cause == Cause.MAJOR_COMPACTION ? "major" : "minor",
                  Units.bytes(value),
                  lasted());
      case DISK_BUSY ->
          "disk %s busy".formatted(Units.percent(value))
              + (limit > 1 ? ", writing " + Units.count(limit, "file") + " at once" : "");
      case DIRTY_PAGES ->
          "%s awaited write-back (writers are slowed at %s)"
              .formatted(Units.bytes(value), Units.bytes(limit));
      case COPYING ->
          "copying %s of the dead server's data took %s".formatted(Units.bytes(value), lasted());
      case CACHE_MISSES ->
          "%s of blocks missed the %s cache".formatted(Units.percent(value), Units.bytes(limit));
    };
  }

  /** Logs give no limit, and older ones no count. */
  private String storeFiles() {
    if (Double.isNaN(link.value())) {
      return "too many store files";
    }
    String files = Units.count(link.value(), "store file");
    return Double.isNaN(link.limit())
        ? files + ", over the limit"
        : "%s (limit %s)".formatted(files, Units.count(link.limit()));
  }

  private String queue() {
    if (link.value() == 0) {
      return "no compaction queued";
    }
    String threads = Units.count(link.limit(), "thread");
    return link.value() >= link.limit()
        ? "compaction fell behind (%s queued for %s)".formatted(Units.count(link.value()), threads)
        : Units.count(link.value(), "compaction") + " queued for " + threads;
  }

  private String close() {
    String purpose =
        switch (cause) {
          case SPLIT -> "closed to split";
          case MOVE -> "closed to move";
          case MERGE -> "closed to merge";
          default -> "closed";
        };
    return link.value() > 0
        ? "%s, flushing its last %s for %s".formatted(purpose, Units.bytes(link.value()), lasted())
        : purpose + ", with nothing to flush";
  }

  private String bottleneck() {
    return switch (cause) {
      case HANDLERS -> "handlers";
      case CPU -> "processors";
      case ROW_LOCK -> "busiest row";
      case NETWORK -> "link";
      default -> "disk";
    };
  }

  private String lasted() {
    boolean cutShort = link.time() + link.duration() >= end - 1e-6;
    return Units.duration(link.duration()) + (cutShort ? " (until " + source + " ended)" : "");
  }
}
