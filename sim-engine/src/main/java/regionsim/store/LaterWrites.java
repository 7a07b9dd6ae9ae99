package regionsim.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.util.FastMath;
import regionsim.client.RequestSource;
import regionsim.keys.Span;
import regionsim.keys.TraceKeys;
import regionsim.keys.rows.EvenDraws;
import regionsim.keys.rows.HitCount;
import regionsim.keys.rows.Row;
import regionsim.keys.rows.RowHits;
import regionsim.keys.rows.RowModel;

/**
 * Estimates, from a sample of one source's writes in a file, how many more of them are lost to the
 * table's other sources than to its own later ones. A cell is lost to a delete of its row, or to as
 * many later writes of its column as the family keeps versions.
 */
final class LaterWrites {
  /**
   * The sample's distances from the file's end are this power of even ones: survivors may all be
   * recent.
   */
  private static final int CROWDING = 3;

  /** Ordinals are sums of floating-point products, so requests this close count as simultaneous. */
  private static final double SIMULTANEOUS = 1e-3;

  /** Where a trace knows few of its rows, the sample grows by up to this factor to meet them. */
  private static final int MOST_GROWTH = 64;

  private final RequestSource own;
  private final int ownCells;
  private final int versions;
  private final Span span;
  private final double end;
  private final List<Writer> writers;

  /**
   * The different numbers of cells that the writers have, up to its own. They write q0, q1 and so
   * on.
   */
  private final int[] tiers;

  /**
   * A source that has writes in the file.
   *
   * @param span its requests during the file's time, in any range
   * @param share the share of those that it made and that were accepted
   */
  record Writer(RequestSource source, int cells, Span span, double share) {}

  /**
   * {@code writers} include the source itself, and {@code end} is the time of the file's newest
   * write.
   */
  LaterWrites(Writer own, List<Writer> writers, int versions, double end) {
    this.own = own.source;
    this.writers = writers;
    this.versions = versions;
    this.end = end;
    ownCells = own.cells;
    span = own.span;
    tiers =
        writers.stream()
            .filter(writer -> !writer.source.isDelete())
            .mapToInt(writer -> Math.min(writer.cells, ownCells))
            .distinct()
            .sorted()
            .toArray();
  }

  SurvivalSample sample(int size, long seed) {
    RowModel rows = own.keys.rows();
    double coverage =
        writers.stream()
            .mapToDouble(writer -> writer.source.keys.rows().coverage())
            .min()
            .orElseThrow();
    int count = (int) (size * Math.min(MOST_GROWTH, Math.max(1, rows.coverage() / coverage)));
    EvenDraws draws = new EvenDraws(seed);
    double offset = draws.nextDouble();
    List<SurvivalSample.Write> sample = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      double even = (i + offset) / count;
      double back = FastMath.pow(even, CROWDING);
      double ordinal = Math.max(0, span.to() - Math.max(SIMULTANEOUS, back * span.length()));
      Row row = rows.draw(ordinal, draws.next());
      // A trace gives a nearby request, for which the file's end moves by as much.
      double time = own.callers.timeOfIssue(row.ordinal());
      double shift =
          Math.abs(row.ordinal() - ordinal) < 1 ? 0 : time - own.callers.timeOfIssue(ordinal);
      sample.add(
          new SurvivalSample.Write(
              rows.isOrdered() ? row.key() : "",
              back,
              back / even,
              chances(row, time, shift, Math.min(1, coverage / row.coverage()))));
    }
    return new SurvivalSample(sample, rows.isOrdered(), own.keys.moves());
  }

  private SurvivalSample.Chances chances(Row row, double time, double shift, double coverage) {
    HitCount deletes = new HitCount();
    HitCount byItself = new HitCount();
    HitCount[] puts = new HitCount[tiers.length];
    Arrays.setAll(puts, tier -> new HitCount());
    boolean inFewRows = false;
    for (Writer writer : writers) {
      RowHits hits = writer.source.keys.rows().hits(row);
      double to = shift == 0 ? writer.span.to() : writer.source.callers.issuedBy(end + shift);
      double from = from(writer, row, time);
      // A follower repeats the request's own row, so its request of that ordinal is not left to
      // chance.
      boolean follows =
          writer.source.keys.equals(own.keys) && from <= row.ordinal() && row.ordinal() < to;
      double others =
          hits.afterOwn(from, to) - (follows ? hits.between(row.ordinal(), row.ordinal() + 1) : 0);
      double expected = writer.share * Math.max(0, others);
      double chance = writer.share * hits.chance();
      double following =
          follows ? Math.min(1, writer.share / own.commonLeader(writer.source).weight) : 0;
      inFewRows |= expected > 0 && writer.source.keys.rows().coverage() < row.coverage();
      Repeats repeats = repeatsOfLeader(writer, hits, row, time, new Span(from, to));
      if (writer.source.isDelete()) {
        deletes
            .add(expected, chance, versions == 1 ? repeats.leftOf(expected, ownCells) : expected)
            .add(following, following);
        continue;
      }
      for (int tier = 0; tier < tiers.length && tiers[tier] <= writer.cells; tier++) {
        puts[tier]
            .add(expected, chance, repeats.leftOf(expected, tiers[tier]))
            .add(following, following);
      }
      byItself.add(
          writer.source.equals(own) ? expected : inOtherBand(writer, hits, from, to, shift),
          chance);
    }
    SurvivalSample.Chances chances = chances(byItself, puts, deletes);
    // A loss to a row that a trace's sample holds stands for those that it does not hold.
    return inFewRows ? chances.withLossesTimes(1 / coverage) : chances;
  }

  private SurvivalSample.Chances chances(HitCount byItself, HitCount[] puts, HitCount deletes) {
    double cells = 0;
    double columns = 0;
    for (int tier = 0; tier < tiers.length; tier++) {
      double part =
          (double) (tiers[tier] - (tier == 0 ? 0 : tiers[tier - 1]))
              / ownCells
              * deletes.chanceOfNone();
      cells += part * puts[tier].chanceOfFewerThan(versions);
      columns += part * puts[tier].chanceOfNone();
    }
    return new SurvivalSample.Chances(
        byItself.chanceOfFewerThan(versions),
        byItself.chanceOfNone(),
        cells,
        columns,
        deletes.chanceOfNone() * puts[0].chanceOfNone());
  }

  /**
   * A trace's own count of overwrites includes its operation's other bands of sizes, up to its own
   * last write.
   */
  private double inOtherBand(Writer writer, RowHits hits, double from, double to, double shift) {
    if (!(own.rowkey instanceof TraceKeys)
        || !own.keys.rows().countsOverwritesBy(writer.source.keys.rows())) {
      return 0;
    }
    return hits.afterOwn(
        from,
        Math.min(to, writer.source.callers.issuedBy(own.callers.timeOfIssue(span.to()) + shift)));
  }

  /** A follower's hits that only repeat those of its leader, which writes so many cells. */
  private record Repeats(double hits, int cells) {
    double leftOf(double expected, int column) {
      return cells >= column ? Math.max(0, expected - hits) : expected;
    }
  }

  /**
   * The leader's requests after the sampled one are counted already, with the rows that they go to.
   */
  private Repeats repeatsOfLeader(Writer follower, RowHits hits, Row row, double time, Span later) {
    for (Writer leader : writers) {
      if (leader.source.equals(follower.source.leader) && !leader.source.isDelete()) {
        double from = Math.max(later.from(), from(leader, row, time));
        return new Repeats(follower.share * hits.between(from, later.to()), leader.cells);
      }
    }
    return new Repeats(0, 0);
  }

  /** The first of a writer's requests in the file that comes after the sampled one. */
  private double from(Writer writer, Row row, double time) {
    RequestSource other = writer.source;
    double from;
    if (other.callers.equals(own.callers)) {
      from = row.ordinal() + 1;
    } else {
      double simultaneous = other.callers.issuedBy(time);
      double slack = SIMULTANEOUS + 1e-12 * simultaneous;
      from = simultaneous + (goesLast(other) ? -slack : slack);
    }
    return Math.max(from, writer.span.from());
  }

  /**
   * Of two simultaneous requests a delete wins, as in HBase; other ties go by the workloads' names.
   */
  private boolean goesLast(RequestSource other) {
    return other.isDelete()
        || other.callers.workload().name().compareTo(own.callers.workload().name()) > 0;
  }
}
