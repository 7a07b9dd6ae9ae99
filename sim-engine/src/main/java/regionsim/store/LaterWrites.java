package regionsim.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import org.apache.commons.math3.util.FastMath;
import regionsim.client.RequestSource;
import regionsim.keys.KeyTemplate;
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

  /** The writers, with a leader and its followers together, and so the like steps of a mix. */
  private final Collection<List<Writer>> chains;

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
    chains =
        writers.stream()
            .collect(
                Collectors.groupingBy(
                    writer -> chainOf(writer.source, writers),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values();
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

  private static Object chainOf(RequestSource source, List<Writer> writers) {
    boolean alone =
        writers.stream().filter(each -> each.source.keys.equals(source.keys)).count() == 1;
    boolean step =
        source.weight < 1 && source.leader == null && source.rowkey instanceof KeyTemplate;
    return alone && step ? List.of(source.callers, source.rowkey) : source.keys;
  }

  /** Whether a request is made by just one of the writers, as it takes one step of a mix. */
  private static boolean areSteps(List<Writer> chain) {
    return !chain.get(0).source.keys.equals(chain.get(chain.size() - 1).source.keys);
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
      // A sampled trace gives a nearby request, for which the file's end moves by as much.
      double time = own.callers.timeOfIssue(row.ordinal());
      double shift = rows.coverage() == 1 ? 0 : time - own.callers.timeOfIssue(ordinal);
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
    HitCount byItself = new HitCount(versions);
    HitCount[] puts = new HitCount[tiers.length];
    Arrays.setAll(puts, tier -> new HitCount(versions));
    boolean inFewRows = false;
    for (List<Writer> chain : chains) {
      RowModel rows = chain.get(0).source.keys.rows();
      RowHits hits = rows.hits(row);
      Span[] later = new Span[chain.size()];
      for (int i = 0; i < later.length; i++) {
        Writer writer = chain.get(i);
        double from = from(writer, row, time);
        double to = shift == 0 ? writer.span.to() : writer.source.callers.issuedBy(end + shift);
        later[i] = new Span(Math.min(from, to), to);
        double expected = writer.share * hits.afterOwn(from, to);
        double chance = writer.share * hits.chance();
        inFewRows |= expected > 0 && rows.coverage() < row.coverage();
        if (!writer.source.isDelete()) {
          byItself.add(
              writer.source.equals(own) ? expected : inOtherBand(writer, hits, from, to, shift),
              chance);
        }
        if (later.length == 1) {
          add(
              chain,
              1,
              each -> writer.share,
              expected / writer.share,
              hits.chance(),
              puts,
              deletes);
        }
      }
      if (areSteps(chain)) {
        double from = Arrays.stream(later).mapToDouble(Span::from).min().orElseThrow();
        double to = Arrays.stream(later).mapToDouble(Span::to).max().orElseThrow();
        addSteps(chain, hits.between(from, to), hits.chance(), puts, deletes);
      } else if (later.length > 1) {
        addTogether(chain, later, row, hits, puts, deletes);
      }
    }
    SurvivalSample.Chances chances = chances(byItself, puts, deletes);
    // A loss to a row that a trace's sample holds stands for those that it does not hold.
    return inFewRows ? chances.withLossesTimes(1 / coverage) : chances;
  }

  /** Counts requests that have the row's key, each of which takes one of the steps at most. */
  private void addSteps(
      List<Writer> steps, double expected, double chance, HitCount[] puts, HitCount deletes) {
    double deleted = 0;
    for (Writer step : steps) {
      deleted += step.source.isDelete() ? step.share : 0;
    }
    deletes.add(expected * deleted, chance * deleted);
    for (int tier = 0; tier < tiers.length && chance * deleted < 1; tier++) {
      double put = 0;
      for (Writer step : steps) {
        put += !step.source.isDelete() && step.cells >= tiers[tier] ? step.share : 0;
      }
      put /= 1 - chance * deleted;
      puts[tier].add(expected * put, Math.min(1, chance * put));
    }
  }

  /**
   * Followers repeat their leader's hits, so each stretch of its requests is counted once, with all
   * the writers that come to it after the sampled write.
   */
  private void addTogether(
      List<Writer> chain, Span[] later, Row row, RowHits hits, HitCount[] puts, HitCount deletes) {
    RequestSource leader = chain.get(0).source;
    double[] edges = new double[2 * later.length];
    for (int i = 0; i < later.length; i++) {
      leader = leader.commonLeader(chain.get(i).source);
      edges[2 * i] = later[i].from();
      edges[2 * i + 1] = later[i].to();
    }
    Arrays.sort(edges);
    for (int edge = 1; edge < edges.length; edge++) {
      double from = edges[edge - 1];
      double to = edges[edge];
      IntToDoubleFunction shares =
          i -> later[i].from() <= from && to <= later[i].to() ? chain.get(i).share : 0;
      double expected = hits.between(from, to);
      if (leader.keys.equals(own.keys) && from <= row.ordinal() && row.ordinal() < to) {
        // The sampled request itself is not left to chance.
        expected -= hits.between(row.ordinal(), row.ordinal() + 1);
        IntToDoubleFunction following =
            i -> shares.applyAsDouble(i) / own.commonLeader(chain.get(i).source).weight;
        add(chain, 1, following, 1, 1, puts, deletes);
      }
      add(chain, leader.weight, shares, expected, hits.chance(), puts, deletes);
    }
  }

  /**
   * Counts requests that have the row's key. The share {@code made} of them can be made at all, and
   * each writer makes its share. The puts are those that come if no delete does.
   */
  private void add(
      List<Writer> chain,
      double made,
      IntToDoubleFunction shares,
      double expected,
      double chance,
      HitCount[] puts,
      HitCount deletes) {
    if (!(expected > 0)) {
      return;
    }
    double spared = 1;
    for (int i = 0; i < chain.size(); i++) {
      spared *=
          chain.get(i).source.isDelete() ? 1 - Math.min(1, shares.applyAsDouble(i) / made) : 1;
    }
    double deleted = made * (1 - spared);
    deletes.add(expected * deleted, chance * deleted);
    for (int tier = 0; tier < tiers.length && spared > 0; tier++) {
      double none = 1;
      double writes = 0;
      for (int i = 0; i < chain.size(); i++) {
        if (!chain.get(i).source.isDelete() && chain.get(i).cells >= tiers[tier]) {
          double share = Math.min(1, shares.applyAsDouble(i) / made);
          none *= 1 - share;
          writes += share;
        }
      }
      double put = made * spared * (1 - none) / (1 - chance * deleted);
      puts[tier].add(
          expected * put, chance * put, Math.max(0, Math.min(1, writes / (1 - none) - 1)));
    }
  }

  private SurvivalSample.Chances chances(HitCount byItself, HitCount[] puts, HitCount deletes) {
    double cells = 0;
    double columns = 0;
    for (int tier = 0; tier < tiers.length; tier++) {
      double part =
          (double) (tiers[tier] - (tier == 0 ? 0 : tiers[tier - 1]))
              / ownCells
              * deletes.chanceOfNone();
      cells += part * puts[tier].chanceOfFewer();
      columns += part * puts[tier].chanceOfNone();
    }
    return new SurvivalSample.Chances(
        byItself.chanceOfFewer(),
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
