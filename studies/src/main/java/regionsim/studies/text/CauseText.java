package regionsim.studies.text;

import java.util.ArrayList;
import java.util.List;
import regionsim.keys.RowKey;
import regionsim.result.Blame;
import regionsim.result.Cause;

/**
 * A cause in a planner's words.
 *
 * @param label fits a legend
 * @param what fits a line of the terminal's table
 */
public record CauseText(String label, String what) {
  public static CauseText of(Cause cause) {
    return switch (cause) {
      case SPLIT -> new CauseText("Region split", "Region offline while it split");
      case MOVE -> new CauseText("Region move", "Region offline while the master moved it");
      case MERGE -> new CauseText("Region merge", "Region offline while it merged");
      case CRASH -> new CauseText("Server crash", "Region offline after its server crashed");
      case STORE_FILES ->
          new CauseText("Too many store files", "Writes refused: too many store files");
      case REGION_MEMSTORE ->
          new CauseText("Region MemStore full", "Writes refused: flushes fell behind");
      case GLOBAL_MEMSTORE ->
          new CauseText("Server MemStore full", "Writes held: the server's MemStore was full");
      case HANDLERS -> new CauseText("Handlers busy", "Requests queued: every handler was busy");
      case CPU -> new CauseText("Processors busy", "Requests queued: processors were saturated");
      case ROW_LOCK -> new CauseText("Hot row", "Requests took turns at one row's lock");
      case NETWORK -> new CauseText("Network full", "Requests queued: the link was saturated");
      case WAL ->
          new CauseText("Disk busy with WAL", "Requests queued: the WAL saturated the disk");
      case THREADS ->
          new CauseText("Too few client threads", "Queued in the client: too few threads");
      case FLUSH -> new CauseText("Flush", "Disk busy with a flush");
      case MINOR_COMPACTION ->
          new CauseText("Minor compaction", "Disk busy with a minor compaction");
      case MAJOR_COMPACTION ->
          new CauseText("Major compaction", "Disk busy with a major compaction");
      case RECOVERY ->
          new CauseText("Recovery from a crash", "Disk busy copying a dead server's data");
      case READS ->
          new CauseText("Disk busy with reads", "Disk busy with reads that missed the cache");
      case COLD_CACHE ->
          new CauseText("Cold block cache", "Reads missed a cache that had gone cold");
    };
  }

  /** What an operator can try against a cause. */
  public static String remedy(Cause cause) {
    return switch (cause) {
      case SPLIT ->
          "Pre-split the table, or let regions grow larger, so that fewer split under load.";
      case MOVE ->
          "Pre-split the table, so that regions start out spread over the servers. Add and drain"
              + " servers in quiet hours.";
      case MERGE -> "Merge regions in quiet hours, or turn off the normalizer's merges.";
      case CRASH ->
          "A shorter ZooKeeper session finds a crash sooner, if no garbage collection pause outlasts"
              + " it. Fewer WALs leave less to split and replay.";
      case STORE_FILES ->
          "Too many store files held the region's flush until its MemStore was full. Spread the"
              + " writes over more regions, let compaction run faster, or allow more files.";
      case REGION_MEMSTORE ->
          "The region filled faster than it could flush. Spread the writes over more regions,"
              + " or give its MemStore more room.";
      case GLOBAL_MEMSTORE -> "Add heap, flusher threads or servers.";
      case HANDLERS -> "Add handlers, or spread the load over more servers.";
      case CPU -> "Spread the load over more servers, or give each more cores.";
      case ROW_LOCK ->
          "Increments of one row run one at a time, each through its WAL sync. Spread the counter"
              + " over several rows, or add up increments in the client.";
      case NETWORK -> "Spread the load over more servers, or give each a faster link.";
      case WAL ->
          "Spread the load over more servers, or give each faster disks. A forced sync takes three"
              + " seeks, so send such writes in batches.";
      case RECOVERY -> "Leave the disks room for the loss of a server, or keep less data on each.";
      case THREADS -> "Raise the workload's threads, or use an asynchronous client.";
      case FLUSH ->
          "Reads or WAL syncs waited for the flush's writes. Faster disks shorten the wait.";
      case MINOR_COMPACTION ->
          "Throttle compaction harder, or flush larger files so that there is less of it.";
      case MAJOR_COMPACTION -> "Run major compactions in quiet hours, or throttle them harder.";
      case READS ->
          "Choose a rowkey that lets reads touch fewer blocks, add memory or a BucketCache, or add"
              + " drives or servers.";
      case COLD_CACHE ->
          "A compaction, split or move left blocks uncached. Run major compactions in quiet hours,"
              + " cache blocks as they are written, or use faster disks.";
    };
  }

  /** Where a delay arose, such as {@code rs1, orders, region 0042}. */
  public static String place(Blame blame, int keyLength) {
    return place(blame.server(), blame.table(), blame.region(), keyLength);
  }

  public static String place(String server, String table, RowKey region, int keyLength) {
    List<String> parts = new ArrayList<>();
    if (!server.isEmpty()) {
      parts.add(server);
    }
    if (!table.isEmpty()) {
      parts.add(Words.brief(table, keyLength));
      parts.add(
          region.isEmpty()
              ? "first region"
              : "region " + Words.brief(region.toString(), keyLength));
    }
    return String.join(", ", parts);
  }
}
