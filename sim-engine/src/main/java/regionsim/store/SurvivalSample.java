package regionsim.store;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import regionsim.keys.KeyRange;
import regionsim.keys.RangeKeys;
import regionsim.keys.RowKey;
import regionsim.keys.Span;
import regionsim.numeric.Bisection;

/** A sample of one source's writes in a file, in key order, each with its chances of surviving. */
final class SurvivalSample {
  /** A range with fewer sampled writes than this is judged with those around it. */
  private static final int FEWEST = 32;

  /** A range is taken to differ from the whole table only by this many standard errors. */
  private static final double ERRORS = 3;

  private static final double ROUNDING = 1e-9;

  /** The keys are cut into so many parts to see whether all fare alike. */
  private static final int BINS = 16;

  /**
   * The part of the span that may hold survivors is stretched by this, as files that are only alike
   * share a sample.
   */
  private static final double MARGIN = 1.2;

  private final String[] keys;
  private final boolean moves;

  /** Weighted sums over the writes before each one. */
  private final Chances[] before;

  /** Sums of the squares of how far the writes' cells and rows are from the overall shares. */
  private final double[][] squaresBefore;

  /** Whether some keys fare differently from others, so that the overall shares suit no range. */
  private final boolean uneven;

  private final List<Write> moving;
  private final double liveShare;
  private final Survivors overall;
  private final double error;

  /**
   * A write's chances that its cells are kept, and that it is the newest of its row, if only its
   * own source counts. Then, if all count: that a cell is kept, that it is the newest of its
   * column, and that the write is the newest of a row that still exists.
   */
  record Chances(double keptAlone, double newestAlone, double cells, double columns, double rows) {
    static final Chances ZERO = new Chances(0, 0, 0, 0, 0);

    Chances plus(Chances other, double times) {
      return new Chances(
          keptAlone + times * other.keptAlone,
          newestAlone + times * other.newestAlone,
          cells + times * other.cells,
          columns + times * other.columns,
          rows + times * other.rows);
    }

    Chances withLossesTimes(double factor) {
      return new Chances(
          keptAlone,
          newestAlone,
          keptAlone - factor * (keptAlone - cells),
          newestAlone - factor * (newestAlone - columns),
          newestAlone - factor * (newestAlone - rows));
    }

    Survivors ratios() {
      return new Survivors(
          ratio(cells, keptAlone), ratio(columns, newestAlone), ratio(rows, newestAlone));
    }

    private static double ratio(double kept, double alone) {
      return alone > 0 ? Math.max(0, Math.min(1, kept / alone)) : 1;
    }
  }

  /** The shares that other sources leave of what a source's own later writes leave. */
  record Survivors(double cells, double columns, double rows) {
    static final Survivors ALL = new Survivors(1, 1, 1);
  }

  /** {@code back} is its distance from the end of the span, as a share of the span. */
  record Write(String key, double back, double weight, Chances chances) {}

  /**
   * {@code moves} says that the keys depend on the time, so that neighbours in key order are no
   * guide.
   */
  SurvivalSample(List<Write> writes, boolean ordered, boolean moves) {
    this.moves = moves;
    moving = moves ? writes : List.of();
    liveShare =
        Math.min(
            1,
            MARGIN
                * writes.stream()
                    .filter(write -> write.chances.cells > 0)
                    .mapToDouble(Write::back)
                    .max()
                    .orElse(1));
    List<Write> sorted =
        ordered
            ? writes.stream().sorted(Comparator.comparing(Write::key)).toList()
            : List.of(sum(writes));
    keys = sorted.stream().map(Write::key).toArray(String[]::new);
    before = new Chances[keys.length + 1];

    before[0] = Chances.ZERO;
    for (int i = 0; i < keys.length; i++) {
      Write write = sorted.get(i);
      before[i + 1] = before[i].plus(write.chances, write.weight);
    }
    overall = before[keys.length].ratios();
    squaresBefore = new double[2][keys.length + 1];
    for (int i = 0; i < keys.length; i++) {
      Write write = sorted.get(i);
      squaresBefore[0][i + 1] =
          squaresBefore[0][i] + Math.pow(write.weight * extraCells(write.chances), 2);
      squaresBefore[1][i + 1] =
          squaresBefore[1][i] + Math.pow(write.weight * extraRows(write.chances), 2);
    }
    uneven =
        keys.length >= BINS * FEWEST
            && IntStream.range(0, BINS)
                .anyMatch(
                    i -> differs(i * keys.length / BINS, (i + 1) * keys.length / BINS, ERRORS + 1));
    Chances all = before[keys.length];
    error =
        Math.max(
            error(writes, this::extraCells, all.cells), error(writes, this::extraRows, all.rows));
  }

  private double extraCells(Chances chances) {
    return chances.cells - overall.cells * chances.keptAlone;
  }

  private double extraRows(Chances chances) {
    return chances.rows - overall.rows * chances.newestAlone;
  }

  /** Whether some writes differ from the whole sample by so many standard errors. */
  private boolean differs(int from, int to, double errors) {
    Chances local = before[to].plus(before[from], -1);
    return Math.abs(extraCells(local))
            > errors * Math.sqrt(squaresBefore[0][to] - squaresBefore[0][from]) + ROUNDING
        || Math.abs(extraRows(local))
            > errors * Math.sqrt(squaresBefore[1][to] - squaresBefore[1][from]) + ROUNDING;
  }

  /** The writes are spread evenly in time, so only differences between neighbours are chance. */
  private static double error(List<Write> writes, ToDoubleFunction<Chances> residual, double sum) {
    double squares = 0;
    for (int i = 1; i < writes.size(); i++) {
      Write write = writes.get(i);
      double step =
          residual.applyAsDouble(write.chances) - residual.applyAsDouble(writes.get(i - 1).chances);
      squares += write.weight * write.weight * step * step / 2;
    }
    return sum > 0 ? Math.sqrt(squares) / sum : 0;
  }

  /** The standard error of the survivors, as a share of them. */
  double error() {
    return error;
  }

  Survivors overall() {
    return overall;
  }

  /** The share of the span, at its end, outside which nothing survives. */
  double liveShare() {
    return liveShare;
  }

  /**
   * The survivors among the writes of a span to a range, on which they fall as {@code inRange}
   * says.
   */
  Survivors in(KeyRange range, RangeKeys inRange, Span span) {
    boolean loses = overall.cells < 1 || overall.rows < 1;
    if (loses && moves && inRange.nextChange(span.from()) < span.to()) {
      return weightedByTime(inRange, span);
    }
    if (keys.length <= FEWEST || !loses) {
      return overall;
    }
    int from = below(range.start());
    int to = range.end().isEmpty() ? keys.length : below(range.end());
    if (to - from < FEWEST) {
      if (moves) {
        return overall;
      }
      from = Math.max(0, Math.min(keys.length - FEWEST, (from + to - FEWEST) / 2));
      to = from + FEWEST;
    }
    return uneven || differs(from, to, ERRORS)
        ? before[to].plus(before[from], -1).ratios()
        : overall;
  }

  /**
   * A range may have had its writes in only some parts of the span, such as old ones and new ones.
   */
  private Survivors weightedByTime(RangeKeys inRange, Span span) {
    Chances sum = Chances.ZERO;
    for (Write write : moving) {
      sum =
          sum.plus(
              write.chances, write.weight * inRange.share(span.to() - write.back * span.length()));
    }
    return sum.keptAlone > 0 ? sum.ratios() : overall;
  }

  private int below(RowKey key) {
    String chars = key.toChars();
    return (int) Bisection.first(0, keys.length, i -> keys[(int) i].compareTo(chars) >= 0);
  }

  private static Write sum(List<Write> writes) {
    Chances sum = Chances.ZERO;
    for (Write write : writes) {
      sum = sum.plus(write.chances, write.weight);
    }
    return new Write("", 1, 1, sum);
  }
}
