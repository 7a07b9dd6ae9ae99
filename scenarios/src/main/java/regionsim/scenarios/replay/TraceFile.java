package regionsim.scenarios.replay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import regionsim.keys.RowKey;
import regionsim.keys.TraceRowkey;
import regionsim.scenarios.replay.CsvFile.Row;

/** Reads a trace from end to end, and keeps a bounded summary of it. */
public final class TraceFile {
  /** HBase's limit on the length of a row's key. */
  private static final int MAX_KEY_BYTES = Short.MAX_VALUE;

  private final CsvFile file;
  private final TraceColumns columns;
  private final Query query;

  /**
   * What the scenario says about how to read the trace.
   *
   * @param operations the meaning of further words, in lower case
   * @param where the values that some columns must have for a row to count
   */
  public record Query(
      Format format,
      TraceColumns.Naming naming,
      Map<String, Verb> operations,
      Map<String, String> where) {}

  private record Key(Query query, String identity) {}

  public TraceFile(Path path, Query query) {
    this.query = query;
    file = new CsvFile(path, query.format.separator(), /* strict= */ false);
    columns = new TraceColumns(file, query.naming);
    int table = columns.names.indexOf("table");
    if (table >= 0
        && query.where.isEmpty()
        && examples().map(row -> row.cell(table)).distinct().count() > 1) {
      throw file.fault(
          0, "has requests to several tables; give each a workload with where: {table: NAME}");
    }
  }

  private Stream<Row> examples() {
    return columns.examples.stream().map(row -> columns.fitted(row, file.separator));
  }

  /** Parses a rowkey made of the trace's columns. Throws {@link IllegalArgumentException}. */
  public TraceRowkey rowkey(String text) {
    Map<String, List<String>> examples = new HashMap<>();
    List<Row> rows = examples().toList();
    for (String name : columns.names) {
      int column = columns.names.indexOf(name);
      List<String> values =
          rows.stream()
              .map(row -> row.cell(column))
              .filter(v -> !v.isEmpty() && v.indexOf('\\') < 0 && v.length() < 1000)
              .toList();
      if (!name.isEmpty() && !name.equals(TraceColumns.TIME)) {
        examples.put(name, values.isEmpty() ? List.of("?") : values);
      }
    }
    return new TraceRowkey(text, examples);
  }

  /** Rowkeys under which the same requests share a row also share one reading. */
  public Trace read(TraceRowkey rowkey) {
    String identity = rowkey.identity();
    return FileCache.of(
        file.path, new Key(query, identity), Trace.class, () -> new Pass(rowkey(identity)).run());
  }

  private final class Pass {
    private final TraceRowkey identity;
    private final boolean plain;
    private final int[] named;
    private final int op = columns.names.indexOf(TraceColumns.OP);
    private final int key = columns.names.indexOf(TraceRowkey.KEY);
    private final int size = columns.names.indexOf(TraceColumns.SIZE);
    private final int keySize = columns.names.indexOf(TraceColumns.KEY_SIZE);
    private final int rows = columns.names.indexOf(TraceColumns.ROWS);
    private final Timestamps times;
    private final Map<String, Verb> verbs = Verb.byWord();
    private final SplittableRandom salts = new SplittableRandom(0);
    private final int grain = examples().map(columns::time).allMatch(Dates::lacksSeconds) ? 60 : 1;
    private final Sampler sampler = new Sampler(grain);
    private final Map<Integer, String> wanted = new HashMap<>();

    /** Skipped rows count here too, so that workloads that share a file keep in step. */
    private final LongSummaryStatistics seconds = new LongSummaryStatistics();

    private long joined;
    private long firstJoined;

    Pass(TraceRowkey identity) {
      this.identity = identity;
      plain = identity.identity().equals(TraceRowkey.PLAIN);
      named = identity.columns().stream().mapToInt(columns.names::indexOf).toArray();
      verbs.putAll(query.operations);
      query.where.forEach((name, value) -> wanted.put(columns.indexOf(name, file), value));
      times =
          new Timestamps(query.format, columns.timeName, examples().map(columns::time).toList());
    }

    Trace run() {
      MalformedRows malformed = new MalformedRows(file, query.format);
      malformed.readFrom(columns.firstLine, this::add);
      List<Remark> remarks = new ArrayList<>(malformed.remarks());
      if (grain > 1) {
        seconds.accept(seconds.getMax() + grain - 1);
        remarks.add(
            file.remark(
                0,
                "its times have no seconds, so each minute's requests are spread over that minute"));
      }
      if (op < 0) {
        remarks.add(file.remark(0, "has no column 'op', so every request is taken for a put"));
      }
      if (columns.names.contains("ttl")) {
        remarks.add(
            file.remark(
                0,
                "a TTL for each request is not modelled, so cells last as long as their family's ttl"));
      }
      if (joined > 0) {
        String more = joined == 1 ? "" : ", as they are in " + (joined - 1) + " more";
        remarks.add(
            file.remark(
                firstJoined,
                "the cells beyond the row's "
                    + columns.names.size()
                    + " columns are taken for part of its key"
                    + more));
      }
      return Trace.of(file, sampler, seconds, times, size >= 0, remarks);
    }

    private void add(Row read) {
      if (read.cells().equals(columns.header)) {
        return;
      }
      Row row = columns.fitted(read, file.separator);
      for (String cell : row.cells()) {
        if (cell.indexOf('\n') >= 0 || cell.indexOf('\r') >= 0) {
          throw new IllegalArgumentException("a cell holds a line break");
        }
      }
      long millis = times.millis(columns.time(row));
      Verb verb = isWanted(row) ? verb(row) : Verb.SKIP;
      if (verb == Verb.SKIP) {
        seconds.accept(millis / 1000);
        return;
      }
      String traced = bytes(row, key);
      int amount = amount(row, verb);
      int hidden = keySize < 0 ? 0 : count(row, keySize, MAX_KEY_BYTES) - length(traced);
      String[] values = new String[named.length];
      Arrays.setAll(values, i -> named[i] == key ? traced : bytes(row, named[i]));
      seconds.accept(millis / 1000);
      sampler.add(
          verb,
          plain ? traced : identity.render(values, millis, salts),
          row.line(),
          millis,
          amount,
          hidden,
          values);
      if (row.cells().size() < read.cells().size() && joined++ == 0) {
        firstJoined = row.line();
      }
    }

    private boolean isWanted(Row row) {
      return wanted.isEmpty()
          || wanted.entrySet().stream()
              .allMatch(each -> row.cell(each.getKey()).equals(each.getValue()));
    }

    /** The bytes that a request writes, or the rows that it scans. */
    private int amount(Row row, Verb verb) {
      int column = verb.hasValue() ? size : verb == Verb.SCAN ? rows : -1;
      return column < 0 ? 0 : count(row, column, Integer.MAX_VALUE);
    }

    private Verb verb(Row row) {
      if (op < 0) {
        return Verb.PUT;
      }
      String word = row.cell(op);
      Verb verb = verbs.get(word);
      verb = verb == null ? verbs.get(word.toLowerCase(Locale.ROOT)) : verb;
      if (verb == null) {
        throw new IllegalArgumentException(
            word.isEmpty()
                ? "has no operation"
                : "unknown operation '%s'; say what it is, as in operations: {%s: put}, or skip"
                    .formatted(word, word));
      }
      return verb;
    }

    private String bytes(Row row, int column) {
      String text = row.cell(column);
      if (text.isEmpty()) {
        throw new IllegalArgumentException("has no " + columns.names.get(column));
      }
      if (text.length() > MAX_KEY_BYTES / 4 || text.indexOf('\\') >= 0) {
        if (RowKey.parse(text).length() > MAX_KEY_BYTES) {
          throw new IllegalArgumentException(
              "its " + columns.names.get(column) + " is over HBase's limit of 32,767 bytes");
        }
      } else {
        CsvFile.checkNotRounded(text);
      }
      return text;
    }

    private static int length(String key) {
      return key.chars().allMatch(c -> c < 128 && c != '\\')
          ? key.length()
          : RowKey.parse(key).length();
    }

    private int count(Row row, int column, int most) {
      String text = row.cell(column);
      String digits = StringUtils.isNumeric(text) ? text : ungrouped(text);
      long count = NumberUtils.toLong(digits, -1);
      if (count < 0 || count > most) {
        throw new IllegalArgumentException(
            "its %s is '%s', and not a whole number up to %s"
                .formatted(columns.names.get(column), text, most));
      }
      return (int) count;
    }

    /** Counts are whole, so a mark before three digits can only group them. */
    private static String ungrouped(String text) {
      if (text.matches("\\d(\\.\\d+)?[eE]\\+?\\d\\d?")) {
        return Long.toString(Math.round(Double.parseDouble(text)));
      }
      String whole = text.replaceFirst("[.,]00?$", "");
      return whole.matches("\\d{1,3}([.,'\\h]\\d{3})+") ? whole.replaceAll("\\D", "") : whole;
    }
  }
}
