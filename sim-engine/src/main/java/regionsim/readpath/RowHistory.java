package regionsim.readpath;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import regionsim.client.Callers;
import regionsim.client.RequestSource;
import regionsim.keys.KeyTemplate;
import regionsim.keys.rows.HitCount;
import regionsim.keys.rows.Row;
import regionsim.keys.rows.RowHits;

/** One row that a query asks for, and the writes that have gone to it by then. */
final class RowHistory {
  /** The order of puts and deletes is sought by halving their time so often. */
  private static final int HALVINGS = 16;

  private static final double NEGLIGIBLE = 1e-3;

  final Row row;

  /** When it is asked for. */
  final double time;

  private final TableRows table;
  private final double[] accepted;
  private final RowHits[] hits;

  /** By writer; null unless it leads or follows another. */
  private final @Nullable DrawnHits[] drawn;

  /** By writer: the ordinal that it has reached by then. */
  private final double[] sent;

  /** By writer: one request that is known to go to the row with a chance of its own, or -1. */
  private final double[] known;

  private final double[] knownChance;

  /** The chances that a stretch of time has no write to the row, and that its last is a put. */
  private record Outcome(double none, double put) {}

  /** {@code wanted} is the ordinal for which the row was drawn. */
  RowHistory(
      TableRows table,
      Target target,
      Row row,
      double wanted,
      double[] accepted,
      RandomGenerator random) {
    this.table = table;
    this.row = row;
    this.accepted = accepted.clone();
    boolean traced = !(target.rowkey instanceof KeyTemplate);
    double due = traced ? target.paced.callers.curve().timeOf(row.ordinal()) : table.now();
    // A trace gives a nearby request, for which the present moves by as much.
    double moved =
        traced && !target.isPresent()
            ? table.now() + due - target.paced.callers.curve().timeOf(wanted)
            : due;
    time = Double.isFinite(moved) ? moved : table.now();
    int writers = table.writers.size();
    hits = new RowHits[writers];
    drawn = new DrawnHits[writers];
    sent = new double[writers];
    known = new double[writers];
    knownChance = new double[writers];
    Arrays.fill(known, -1);
    for (int writer : table.involved) {
      Callers callers = table.writers.get(writer).callers;
      hits[writer] = table.writers.get(writer).keys.rows().hits(row);
      // A request takes one step of a mix, so each step has its share of those that others leave.
      double left = 1 - hits[writer].chance() * earlierSteps(writer);
      this.accepted[writer] = Math.min(1, accepted[writer] / Math.max(1e-9, left));
      sent[writer] = traced ? callers.curve().dueBefore(time) : table.sent(writer);
      if (target.twinChance(writer) >= 0 && target.writes() > 0) {
        known[writer] = row.ordinal();
        knownChance[writer] = target.twinChance(writer);
      }
    }
    if (traced && target.isPresent()) {
      findInExistingData(wanted);
    }
    for (TableRows.Chain chain : table.chains) {
      int first = chain.writers().get(0);
      double to = chain.writers().stream().mapToDouble(i -> sent[i]).max().orElseThrow();
      DrawnHits shared = new DrawnHits(hits[first], chain.weight(), to, known[first], random);
      chain.writers().forEach(writer -> drawn[writer] = shared);
    }
  }

  /**
   * The weight of the steps of a writer's mix that have its rowkey and are counted before it.
   * Deletes come first, as they win wherever requests are taken to coincide.
   */
  private double earlierSteps(int writer) {
    RequestSource own = table.writers.get(writer);
    double weight = 0;
    for (int other : table.involved) {
      RequestSource step = table.writers.get(other);
      boolean earlier = step.isDelete() == own.isDelete() ? other < writer : step.isDelete();
      boolean inMix = step.weight < 1 && step.leader == null && step.callers.equals(own.callers);
      weight += earlier && inMix && step.rowkey.equals(own.rowkey) ? step.weight : 0;
    }
    return weight;
  }

  /** A row that a trace reads before it writes it is taken to be among the existing data. */
  private void findInExistingData(double seed) {
    for (int writer : table.involved) {
      if (!table.isDelete(writer) && chanceOfNone(writer, 0) < 1) {
        return;
      }
    }
    for (int writer : table.involved) {
      double past = table.writers.get(writer).callers.curve().dueBefore(0);
      if (past >= 1
          && !table.isDelete(writer)
          && !(table.writers.get(writer).rowkey instanceof KeyTemplate)) {
        known[writer] = Math.floor(new SplittableRandom(Double.hashCode(seed)).nextDouble(past));
        knownChance[writer] = 1;
        return;
      }
    }
  }

  /** Counts a writer's writes between two shares of its history, without the known one. */
  void addOthers(HitCount count, int writer, double from, double to) {
    countOthers(count, writer, from * sent[writer], to * sent[writer]);
  }

  /** The chance that the known write lies between two shares of the writer's history. */
  double known(int writer, double from, double to) {
    return knownBetween(writer, from * sent[writer], to * sent[writer]);
  }

  private double knownBetween(int writer, double from, double to) {
    return known[writer] >= from && known[writer] < to ? knownChance[writer] : 0;
  }

  /** Counts the writes between two ordinals without the known one, and returns their mean. */
  private double countOthers(HitCount count, int writer, double from, double to) {
    DrawnHits latest = drawn[writer];
    double expected = others(writer, from, latest == null ? to : Math.min(to, latest.from));
    count.add(expected, accepted[writer] * hits[writer].chance());
    if (latest == null) {
      return expected;
    }
    double chance = Math.min(1, accepted[writer] / latest.weight);
    double repeats = chance * latest.between(from, to);
    count.add(repeats, chance);
    return expected + repeats;
  }

  private double others(int writer, double from, double to) {
    double own = known[writer];
    double count = to > from ? hits[writer].between(from, to) : 0;
    if (count > 0 && own >= from && own < to) {
      count -= hits[writer].between(own, Math.min(to, own + 1));
    }
    return accepted[writer] * Math.max(0, count);
  }

  /** The chance that a writer has not come to the row since an ordinal. */
  double chanceOfNone(int writer, double from) {
    HitCount count = new HitCount();
    countOthers(count, writer, from, sent[writer]);
    return count.chanceOfNone() * (1 - knownBetween(writer, from, sent[writer]));
  }

  /** The ordinal that a writer had reached at a time. */
  double sentBy(int writer, double when) {
    Callers callers = table.writers.get(writer).callers;
    return when >= time ? sent[writer] : Math.min(sent[writer], callers.issuedBy(when));
  }

  /** The time at which a writer had made a share of its requests. */
  double timeOf(int writer, double share) {
    return table.writers.get(writer).callers.timeOfIssue(share * sent[writer]);
  }

  /**
   * The chance that the last write up to a time is a put.
   *
   * @param since for each writer, the time from which it counts; infinite if it does not
   */
  double chanceOfPutLast(IntToDoubleFunction since, double until) {
    double[] first = new double[sent.length];
    double start = until;
    for (int writer : table.involved) {
      double from = since.applyAsDouble(writer);
      first[writer] = sentBy(writer, from);
      if (first[writer] < sent[writer]) {
        double began = table.writers.get(writer).callers.curve().timeOf(0) - 1;
        start = Math.min(start, Math.max(from, began));
      }
    }
    return outcome(first, start, until, writes(first, start, until), HALVINGS).put;
  }

  /**
   * The expected puts and deletes of a stretch of time, and the chances of none of each. They are
   * {@code steady} if none has a moment of its own.
   */
  private record Writes(
      double puts, double deletes, double noPut, double noDelete, boolean steady) {
    double putShare() {
      return puts + deletes > 0 ? puts / (puts + deletes) : 0;
    }
  }

  private Writes writes(double[] first, double start, double end) {
    HitCount[] counts = {new HitCount(), new HitCount()};
    double[] expected = new double[2];
    boolean steady = true;
    for (int writer : table.involved) {
      double from = Math.max(first[writer], sentBy(writer, start));
      double to = sentBy(writer, end);
      int kind = table.isDelete(writer) ? 1 : 0;
      double others = countOthers(counts[kind], writer, from, to);
      double own = knownBetween(writer, from, to);
      counts[kind].add(own, own);
      expected[kind] += others + own;
      steady &= own == 0 && (others == 0 || (drawn[writer] == null && hits[writer].chance() < 1));
    }
    return new Writes(
        expected[0], expected[1], counts[0].chanceOfNone(), counts[1].chanceOfNone(), steady);
  }

  private Outcome outcome(double[] first, double start, double end, Writes all, int halvings) {
    double none = all.noPut * all.noDelete;
    if (halvings == 0 || (1 - all.noPut) * (1 - all.noDelete) < NEGLIGIBLE) {
      // Of a put and a delete that come together the delete wins, as in HBase.
      return new Outcome(none, (1 - all.noPut) * all.noDelete);
    }
    double middle = (start + end) / 2;
    Writes later = writes(first, middle, end);
    double share = (later.puts + later.deletes) / (all.puts + all.deletes);
    if (all.steady
        && Math.abs(later.putShare() - all.putShare()) < 0.01
        && share > 0.1
        && share < 0.9) {
      // They come in the same mix throughout.
      return new Outcome(none, (1 - none) * all.putShare());
    }
    Outcome second = outcome(first, middle, end, later, halvings - 1);
    double before =
        second.none < NEGLIGIBLE
            ? 0
            : outcome(first, start, middle, writes(first, start, middle), halvings - 1).put;
    return new Outcome(none, second.put + second.none * before);
  }
}
