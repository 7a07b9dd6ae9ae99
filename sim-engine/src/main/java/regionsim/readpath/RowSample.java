package regionsim.readpath;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import regionsim.keys.KeyTemplate;
import regionsim.keys.RowKey;
import regionsim.keys.Span;
import regionsim.keys.rows.EvenDraws;
import regionsim.keys.rows.HitCount;
import regionsim.numeric.Bisection;
import regionsim.sizes.PutSize;
import regionsim.store.FileContents;
import regionsim.store.SourceWrites;
import regionsim.store.Store;

/**
 * A sample of the rows that a target's gets ask for, which says how likely a file is to hold one. A
 * file is taken as a share of each writer's history, so the sample serves while those grow a
 * little, and files that are alike share an answer.
 */
final class RowSample {
  /** A region with fewer of the sample's rows is judged by those of others. */
  private static final int FEWEST = 16;

  /** A region that got less of a writer's history than this holds only rows of that time. */
  private static final double WHOLE = 0.9;

  /** Files are alike if their lengths and ages agree in so many binary digits. */
  private static final int DIGITS = 4;

  private final TableRows table;
  private final Target target;
  private final double fanOut;
  private final List<RowHistory> rows = new ArrayList<>();
  private final boolean byKey;
  private final View whole;

  /** By writer, the ordinal that it had reached when the sample was drawn. */
  private final double[] sentThen;

  private final Map<Long, View> views = new HashMap<>();
  private double found;
  private double cells;
  private double data;

  /**
   * Some of the rows, and by writer the shares of its history in which they were written.
   *
   * @param weight the share of the gets that such rows make up in their region
   */
  private record View(
      List<RowHistory> rows, List<Span> stretches, double weight, Map<Long, Holding> known) {}

  /** The gets that find their row in a file if it got the write that they copy, and if not. */
  private record Holding(double ifCopied, double otherwise) {}

  /**
   * Each request sends {@code fanOut} gets, of which only one can have the key of a given write.
   */
  RowSample(TableRows table, Target target, int size, double fanOut) {
    this.table = table;
    this.target = target;
    this.fanOut = target.rowkey instanceof KeyTemplate ? fanOut : 1;
    double[] accepted = new double[table.writers.size()];
    Arrays.stream(table.involved).forEach(writer -> accepted[writer] = table.accepted(writer));
    EvenDraws draws = target.draws();
    double offset = draws.nextDouble();
    Span span = target.span();
    for (int i = 0; i < size; i++) {
      double ordinal = target.ordinal(span, (i + offset) / size);
      rows.add(
          new RowHistory(
              table,
              target,
              target.keys.rows().draw(ordinal, draws.next()),
              ordinal,
              accepted,
              draws));
    }
    byKey = target.isSteady() && target.keys.rows().isOrdered();
    if (byKey || table.moves) {
      rows.sort(Comparator.comparing(history -> history.row.key()));
    }
    sentThen = new double[accepted.length];
    Arrays.setAll(sentThen, table::sent);
    Span[] all = new Span[accepted.length];
    Arrays.fill(all, new Span(0, 1));
    whole = new View(rows, List.of(all), 1, new HashMap<>());
    rows.forEach(this::addRow);
  }

  /** The share of the requests that find their row. */
  double found() {
    return found / rows.size();
  }

  /** The mean cells that a request finds, and their bytes. */
  double cells() {
    return cells / rows.size();
  }

  double data() {
    return data / rows.size();
  }

  private void addRow(RowHistory row) {
    double exists = 0;
    for (TableRows.Together some : table.together) {
      double live =
          row.chanceOfPutLast(
              i -> some.ttl(i) > 0 ? row.time - some.ttl(i) : Double.POSITIVE_INFINITY, row.time);
      exists = Math.max(exists, live);
      addCells(row, some, live);
    }
    found += target.copied == Target.NO_WRITER ? Math.min(1, fanOut * exists) : exists;
  }

  /** Writers to a family use the same columns, so a row has those of the widest that came to it. */
  private void addCells(RowHistory row, TableRows.Together some, double live) {
    double[] none = new double[table.writers.size()];
    double unwritten = 1;
    for (int writer : table.involved) {
      boolean puts = some.ttl(writer) > 0 && !table.isDelete(writer);
      none[writer] =
          puts ? row.chanceOfNone(writer, row.sentBy(writer, row.time - some.ttl(writer))) : 1;
      unwritten *= none[writer];
    }
    for (TableRows.Family family : some.families()) {
      double left = unwritten < 1 ? live / (1 - unwritten) : 0;
      for (int writer : family.widestFirst()) {
        PutSize size = table.writers.get(writer).sizeIn(family.family.name);
        cells += left * (1 - none[writer]) * size.cells();
        data += left * (1 - none[writer]) * size.data();
        left *= none[writer];
      }
    }
  }

  /** The sample as it bears on one store. */
  InStore in(Store store) {
    return new InStore(store);
  }

  /** The rows that are asked of one store. */
  final class InStore {
    /** By writer, the ordinals of the requests that can have come to the store. */
    private final Span[] stretches = new Span[table.writers.size()];

    private final View view;

    private InStore(Store store) {
      view = choose(store, trim(store));
    }

    /** Finds the stretches, and returns a hash of those that are not whole histories, or 0. */
    private long trim(Store store) {
      long kind = 0;
      for (int writer : table.involved) {
        double sent = table.sent(writer);
        Span all = new Span(0, sent);
        Span own = table.writers.get(writer).keys.moves() ? store.keys(writer).trim(all) : all;
        boolean partial = own.length() > 0 && own.length() < WHOLE * sent;
        stretches[writer] = partial ? own : all;
        kind =
            partial
                ? mix(
                    mix(mix(kind, writer + 1, DIGITS), 1 - own.to() / sent, 2),
                    own.length() / sent,
                    2)
                : kind;
      }
      return kind;
    }

    /** The store's own rows if they are enough, whose stretches are then whole histories. */
    private View choose(Store store, long kind) {
      boolean ranged = byKey || table.moves;
      int from = ranged ? below(store.range.start()) : 0;
      int to = ranged && !store.range.end().isEmpty() ? below(store.range.end()) : rows.size();
      // The few gets that a trace sends to a quiet region are unlike its others.
      boolean byNeighbours =
          byKey || (target.isPresent() && !(target.rowkey instanceof KeyTemplate) && ranged);
      if (to - from < FEWEST && (kind != 0 || !byNeighbours)) {
        return kind == 0 ? whole : views.computeIfAbsent(kind, unused -> ofItsTime());
      }
      for (int writer : table.involved) {
        // Keys that stand still are not carried along as a rising writer's history grows.
        boolean fixed = target.isSteady() && table.writers.get(writer).keys.moves();
        stretches[writer] = new Span(0, fixed ? sentThen[writer] : table.sent(writer));
      }
      return around(from, to);
    }

    /**
     * The rows that were written while rising keys passed through the region. If those are too few,
     * the region's time stands for the whole history.
     */
    private View ofItsTime() {
      Span[] ever = whole.stretches.toArray(Span[]::new);
      Span[] shares = whole.stretches.toArray(Span[]::new);
      int[] passing =
          Arrays.stream(table.involved)
              .filter(i -> stretches[i].length() < table.sent(i))
              .toArray();
      for (int i : passing) {
        shares[i] =
            new Span(stretches[i].from() / table.sent(i), stretches[i].to() / table.sent(i));
      }
      List<RowHistory> inside =
          rows.stream().filter(row -> chanceOfAny(row, passing, shares) > 0).toList();
      long written = rows.stream().filter(row -> chanceOfAny(row, passing, ever) > 0).count();
      boolean ownsAll = target.copied != Target.NO_WRITER;
      return inside.size() < FEWEST
          ? whole
          : new View(
              inside,
              List.of(shares),
              ownsAll ? 1 : (double) written / rows.size(),
              new HashMap<>());
    }

    /**
     * The mean number of a request's gets whose row, or a marker of it, is in a file.
     *
     * @param copied the chance that the very write whose row it asks for went to the file, which
     *     counts give more exactly than the sample
     */
    double holds(FileContents file, double copied) {
      long kind = 0;
      for (int writer : table.involved) {
        SourceWrites writes = file.of(writer);
        Span span = place(writer, writes);
        kind = mix(mix(kind, 1 - span.to(), DIGITS), span.length(), DIGITS);
        kind = mix(kind, writes.purged() > 0 ? writes.purged() / writes.count() : 0, DIGITS);
      }
      Holding holding = view.known.computeIfAbsent(kind, unused -> holding(file));
      return copied * holding.ifCopied + (1 - copied) * holding.otherwise;
    }

    /** Where a file's writes lie in the history of the view's rows. */
    private Span place(int writer, SourceWrites writes) {
      Span own = stretches[writer];
      Span theirs = view.stretches.get(writer);
      if (writes.count() == 0 || own.length() == 0) {
        return new Span(0, 0);
      }
      double scale = theirs.length() / own.length();
      return new Span(
          theirs.from() + (writes.span().from() - own.from()) * scale,
          theirs.from() + (writes.span().to() - own.from()) * scale);
    }

    private Holding holding(FileContents file) {
      Span[] spans = new Span[stretches.length];
      Span[] marked = new Span[stretches.length];
      boolean purged = false;
      for (int writer : table.involved) {
        SourceWrites writes = file.of(writer);
        spans[writer] = place(writer, writes);
        double gone = writes.purged() > 0 ? writes.purged() / writes.count() : 0;
        marked[writer] =
            new Span(spans[writer].from() + gone * spans[writer].length(), spans[writer].to());
        purged |= gone > 0;
      }
      double[] sums = new double[2];
      int[] counts = new int[2];
      for (RowHistory row : view.rows) {
        int copied = target.copied;
        int side =
            copied != Target.NO_WRITER
                    && row.known(copied, spans[copied].from(), spans[copied].to()) > 0
                ? 0
                : 1;
        sums[side] += purged ? holdsAfterPurge(row, spans, marked) : gets(row, spans);
        counts[side]++;
      }
      return new Holding(
          counts[0] > 0 ? sums[0] / counts[0] : 1, view.weight * sums[1] / Math.max(1, counts[1]));
    }
  }

  /** The rows of a range of keys, with their neighbours if they are few. */
  private View around(int from, int to) {
    if (to - from < FEWEST) {
      from = Math.min(rows.size() - FEWEST, (from + to) / 2 / FEWEST * FEWEST);
      to = from + FEWEST;
    }
    List<RowHistory> some = rows.subList(from, to);
    return views.computeIfAbsent(
        (long) from * rows.size() + to,
        unused -> new View(some, whole.stretches, 1, new HashMap<>()));
  }

  private int below(RowKey key) {
    String chars = key.toChars();
    return (int)
        Bisection.first(0, rows.size(), i -> rows.get((int) i).row.key().compareTo(chars) >= 0);
  }

  private double gets(RowHistory row, Span[] spans) {
    HitCount others = new HitCount();
    double noneKnown = 1;
    for (int writer : table.involved) {
      row.addOthers(others, writer, spans[writer].from(), spans[writer].to());
      noneKnown *= 1 - row.known(writer, spans[writer].from(), spans[writer].to());
    }
    return 1 - noneKnown * others.chanceOfNone() + (fanOut - 1) * (1 - others.chanceOfNone());
  }

  /** A row whose marker has been purged is gone, unless it was written again. */
  private double holdsAfterPurge(RowHistory row, Span[] spans, Span[] marked) {
    double until = Double.NEGATIVE_INFINITY;
    double[] since = new double[spans.length];
    int[] deletes = Arrays.stream(table.involved).filter(table::isDelete).toArray();
    for (int writer : table.involved) {
      boolean inFile = spans[writer].length() > 0;
      since[writer] = inFile ? row.timeOf(writer, spans[writer].from()) : Double.POSITIVE_INFINITY;
      until = inFile ? Math.max(until, row.timeOf(writer, spans[writer].to())) : until;
    }
    double any = chanceOfAny(row, table.involved, spans);
    if (any == 0) {
      return 0;
    }
    double marker = chanceOfAny(row, deletes, marked);
    double live = row.chanceOfPutLast(writer -> since[writer], until);
    return Math.min(1, (marker + (1 - marker) * live) / any) * gets(row, spans);
  }

  private static double chanceOfAny(RowHistory row, int[] writers, Span[] spans) {
    HitCount count = new HitCount();
    for (int writer : writers) {
      double known = row.known(writer, spans[writer].from(), spans[writer].to());
      row.addOthers(count.add(known, known), writer, spans[writer].from(), spans[writer].to());
    }
    return 1 - count.chanceOfNone();
  }

  /** Adds to a hash the first binary digits of a number. */
  private static long mix(long hash, double number, int digits) {
    return 1_000_003 * hash + (Double.doubleToLongBits(Math.max(1e-12, number)) >> (52 - digits));
  }
}
