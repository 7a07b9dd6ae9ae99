package regionsim.reports.check;

import java.util.regex.Pattern;
import regionsim.studies.check.CheckedFigure;
import regionsim.studies.check.FigureError;
import regionsim.studies.check.Suspect;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** An input that may be off, in a sentence: first what was seen, and then what that suggests. */
final class SuspectText {
  private static final int NAME_LENGTH = 48;

  private static final Pattern CHOICE = Pattern.compile("\\{(.*?)\\|(.*?)}");

  private SuspectText() {}

  static String of(Suspect suspect) {
    String table = Words.brief(suspect.table(), NAME_LENGTH);
    String evidence = evidence(suspect.evidence());
    return Words.capitalised((table.isEmpty() ? "" : "in " + table + ", ") + evidence)
        + ": "
        + CHOICE.matcher(input(suspect.input())).replaceAll(suspect.higher() ? "$1" : "$2")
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

  /** In braces are the words for more of the input and for less. */
  private static String input(Suspect.Input input) {
    return switch (input) {
      case TABLE ->
          "{the scenario lacks this table|the files show no work on a table of this name}";
      case WRITE_RATE -> "the rate is {higher|lower} than stated";
      case PEAK_RATE ->
          "the mean rate is right, but its peak is {higher|lower} than stated (a daily curve,"
              + " bursts or a replay)";
      case CELLS -> "the cells are {larger|smaller} than stated";
      case CELL_COUNT -> "a row has {more and smaller|fewer and larger} cells than stated";
      case RATE_OR_CELLS -> "the rate or the cells are {larger|smaller} than stated";
      case READ_RATE -> "the rate of reads is {higher|lower} than stated";
      case COMPRESSION -> "the data compresses {worse|better} than stated (compression_ratio)";
      case HEAP ->
          "the room for MemStores is {larger|smaller} than stated (cluster.heap,"
              + " hbase.regionserver.global.memstore.size), or {fewer|more} regions share it";
      case WAL_LIMIT ->
          "the limit on WAL files is {higher|lower} than stated (hbase.regionserver.maxlogs)";
      case FLUSH_INTERVAL ->
          "the flush interval is {longer|shorter} than stated"
              + " (hbase.regionserver.optionalcacheflushinterval), or {fewer|more} regions take few"
              + " writes";
      case ACTIONS ->
          "the cluster had {more|fewer} snapshots, bulk loads, moves or flush commands than the"
              + " scenario's actions";
      case FLUSH_SIZE ->
          "the flush size is {larger|smaller} than stated (hbase.hregion.memstore.flush.size)";
      case EXISTING_DATA -> "the tables held {more|less} data at the start than stated (existing)";
      case DISCARDED_DATA ->
          "{more|less} data is overwritten, deleted or expired than stated (rowkey, ttl,"
              + " versions)";
      case MAJOR_COMPACTIONS ->
          "the cluster runs {more|fewer} major compactions than stated (actions,"
              + " hbase.hregion.majorcompaction)";
      case SPLIT_SIZE ->
          "regions are {further from|nearer to} their split size than stated"
              + " (hbase.hregion.max.filesize, the split policy, existing)";
      case REGION_COUNT -> "the tables have {more|fewer} regions than stated (splits, existing)";
      case COMPACTION_WORK ->
          "compaction is {more|less} eager than stated (hbase.hstore.compaction.min and"
              + " .ratio), or the keys spread otherwise";
      case WRITING_SPEED ->
          "compactions or flushes are {faster|slower} than stated (the throughput bounds,"
              + " cluster.hardware), or the keys spread {more|less} evenly";
      case CACHE ->
          "the block cache is {larger|smaller} than stated, or reads keep to {fewer|more} rows"
              + " (a read's fields and last)";
      case SERVER_SPEED -> "the servers are {faster|slower} than stated (cluster.hardware)";
    };
  }
}
