package regionsim.reports.check;

import regionsim.studies.check.CheckedFigure;
import regionsim.studies.check.FigureError;
import regionsim.studies.check.Suspect;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** An input that may be off, in a sentence: first what was seen, and then what that suggests. */
final class SuspectText {
  private static final int NAME_LENGTH = 48;

  private SuspectText() {}

  static String of(Suspect suspect) {
    String table = Words.brief(suspect.table(), NAME_LENGTH);
    String evidence = evidence(suspect.evidence());
    return Words.capitalised((table.isEmpty() ? "" : "in " + table + ", ") + evidence)
        + ": "
        + input(suspect.input(), suspect.higher())
        + ".";
  }

  private static String evidence(CheckedFigure figure) {
    FigureError error = figure.error();
    double factor = figure.factor();
    if (factor == 0 || Double.isInfinite(factor)) {
      return both(error);
    }
    String times =
        factor > 1
            ? Units.number(Math.rint(factor * 10) / 10) + " times"
            : "only " + Units.percent(Math.rint(factor * 100) / 100);
    return switch (figure.metric()) {
      case FLUSHES,
          SIZE_FLUSHES,
          GLOBAL_FLUSHES,
          WAL_FLUSHES,
          PERIODIC_FLUSHES,
          CLOSE_FLUSHES,
          MANUAL_FLUSHES,
          COMPACTIONS,
          MAJOR_COMPACTIONS,
          SPLITS,
          STALLS ->
          "%s come %s as often as in the model"
              .formatted(Words.uncapitalised(error.label()), times);
      case WRITE_RATE -> "there are %s as many writes as in the model".formatted(times);
      case READ_RATE -> "%s as many rows are read as in the model".formatted(times);
      case DATA_WRITTEN, FLUSHED_DATA ->
          "%s as much data is written as in the model".formatted(times);
      case FLUSHED_FILE -> "flushed files are %s as large as in the model".formatted(times);
      case FLUSHED_BYTES, COMPACTION_READ, COMPACTION_WRITTEN ->
          "%s %s as much as in the model".formatted(Words.uncapitalised(error.label()), times);
      default -> both(error);
    };
  }

  private static String both(FigureError error) {
    return "\"%s\" is %s in the cluster and %s in the model"
        .formatted(
            error.label(),
            FigureRow.text(error, error.real()),
            FigureRow.text(error, error.simulated()));
  }

  private static String input(Suspect.Input input, boolean higher) {
    String size = (higher ? "larger" : "smaller") + " than stated";
    String level = (higher ? "higher" : "lower") + " than stated";
    String amount = higher ? "more" : "less";
    String number = higher ? "more" : "fewer";
    return switch (input) {
      case TABLE ->
          higher
              ? "the scenario lacks this table"
              : "the files show no work on a table of this name";
      case WRITE_RATE -> "the rate is " + level;
      case PEAK_RATE ->
          "the mean rate is right, but its peak is "
              + level
              + " (a daily curve, bursts or a replay)";
      case CELLS -> "the cells are " + size;
      case CELL_COUNT ->
          "a row has " + (higher ? "more and smaller" : "fewer and larger") + " cells than stated";
      case RATE_OR_CELLS -> "the rate or the cells are " + size;
      case READ_RATE -> "the rate of reads is " + level;
      case COMPRESSION ->
          "the data compresses "
              + (higher ? "worse" : "better")
              + " than stated (compression_ratio)";
      case HEAP ->
          "the room for MemStores is "
              + size
              + " (cluster.heap, hbase.regionserver.global.memstore.size), or "
              + (higher ? "fewer" : "more")
              + " regions share it";
      case WAL_LIMIT -> "the limit on WAL files is " + level + " (hbase.regionserver.maxlogs)";
      case FLUSH_INTERVAL ->
          "the flush interval is "
              + (higher ? "longer" : "shorter")
              + " than stated (hbase.regionserver.optionalcacheflushinterval), or "
              + (higher ? "fewer" : "more")
              + " regions take few writes";
      case ACTIONS ->
          "the cluster had "
              + number
              + " snapshots, bulk loads, moves or flush commands than the scenario's actions";
      case FLUSH_SIZE -> "the flush size is " + size + " (hbase.hregion.memstore.flush.size)";
      case EXISTING_DATA ->
          "the tables held " + amount + " data at the start than stated (existing)";
      case DISCARDED_DATA ->
          amount + " data is overwritten, deleted or expired than stated (rowkey, ttl, versions)";
      case MAJOR_COMPACTIONS ->
          "the cluster runs "
              + number
              + " major compactions than stated (actions, hbase.hregion.majorcompaction)";
      case SPLIT_SIZE ->
          "regions are "
              + (higher ? "further from" : "nearer to")
              + " their split size than stated (hbase.hregion.max.filesize, the split policy, existing)";
      case REGION_COUNT -> "the tables have " + number + " regions than stated (splits, existing)";
      case COMPACTION_WORK ->
          "compaction is "
              + amount
              + " eager than stated (hbase.hstore.compaction.min and .ratio), or the keys spread otherwise";
      case WRITING_SPEED ->
          "compactions or flushes are "
              + (higher ? "faster" : "slower")
              + " than stated (the throughput bounds, cluster.hardware), or the keys spread "
              + amount
              + " evenly";
      case CACHE ->
          "the block cache is "
              + size
              + ", or reads keep to "
              + (higher ? "fewer" : "more")
              + " rows (a read's fields and last)";
      case SERVER_SPEED ->
          "the servers are " + (higher ? "faster" : "slower") + " than stated (cluster.hardware)";
    };
  }
}
