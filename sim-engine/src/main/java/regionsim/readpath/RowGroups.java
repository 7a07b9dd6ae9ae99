package regionsim.readpath;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import regionsim.client.Callers;
import regionsim.client.RequestSource;
import regionsim.keys.KeyRange;
import regionsim.keys.KeyTemplate;
import regionsim.keys.RangeKeys;
import regionsim.keys.RowKey;
import regionsim.keys.Span;
import regionsim.keys.rows.EvenDraws;
import regionsim.keys.rows.HitCount;
import regionsim.keys.rows.Row;
import regionsim.keys.rows.RowHits;
import regionsim.keys.rows.RowModel;
import regionsim.readpath.TableRows.Extent;
import regionsim.reads.Popularity;

/**
 * How many live rows, over all writers, share some values with the key that a scan asks for. A busy
 * value has more rows and may also be asked for more often, so a sample of the requests is taken.
 */
final class RowGroups {
  private static final int SAMPLE = 128;
  private static final int PROBES = 16;

  private final TableRows table;
  private final Target target;

  /** The values that are asked for; null if there are none, so that all rows are one group. */
  private final @Nullable RowModel asked;

  private final List<Member> members;

  /** Whether each group has its rows however many others there are. */
  private final boolean rising;

  private double[] sizes = {};
  private double allAtSample;
  private double askedLength;

  /** The variances of the sampled groups' sizes, summed. */
  private double variance;

  private double dispersion;

  /** One writer whose rows can be in a group. */
  sealed interface Member {
    int writer();
  }

  /** All of its rows are in the one group. */
  record Whole(@Override int writer) implements Member {}

  /**
   * A template's rows that have the asked values.
   *
   * @param values its requests' values of those that are asked for
   * @param inKey whether the values are in its key, and so stay with a row
   * @param restKey the rest of its key; null if there is none
   * @param rest how that repeats itself
   */
  record Drawn(
      @Override int writer,
      RowModel values,
      boolean inKey,
      @Nullable KeyTemplate restKey,
      @Nullable RangeKeys rest)
      implements Member {}

  /**
   * A trace's rows whose keys begin with the asked bytes.
   *
   * @param from what follows those bytes in the first key of the range
   * @param to the same for the first key beyond it
   */
  record Traced(@Override int writer, String from, String to) implements Member {}

  /** Writes to one group: that whose row is asked for, the others, and the rows that all make. */
  private record Hits(double own, double others, double rows) {}

  RowGroups(
      TableRows table,
      Target target,
      @Nullable RowModel asked,
      List<Member> members,
      boolean rising) {
    this.rising = rising;
    this.table = table;
    this.target = target;
    this.asked = asked;
    this.members = members;
  }

  void sample(Extent extent) {
    if (asked == null) {
      return;
    }
    allAtSample = all(extent);
    sizes = new double[SAMPLE];
    variance = 0;
    EvenDraws draws = target.draws();
    double offset = draws.nextDouble();
    Span span = target.span();
    Row[] rows = new Row[SAMPLE];
    Arrays.setAll(rows, i -> asked.draw(target.ordinal(span, (i + offset) / SAMPLE), draws.next()));
    askedLength = Arrays.stream(rows).mapToInt(row -> row.key().length()).average().orElseThrow();
    double own = 0;
    for (List<Member> alike : alike(extent)) {
      own += add(alike, extent, rows);
    }
    // The row that is asked for is one row, whichever of its writers came last.
    for (int i = 0; i < SAMPLE; i++) {
      sizes[i] += Math.min(1, own);
    }
    Arrays.sort(sizes);
    double others = Arrays.stream(sizes).map(size -> Math.max(0, size - 1)).sum();
    dispersion = variance > 0 ? Math.min(1, variance / others) : 0;
  }

  /** The variance of a group's size over its mean: 1 if each write adds a row, 0 if none does. */
  double dispersion() {
    return dispersion;
  }

  /** The mean length of the asked bytes; 0 if there are none. */
  double askedLength() {
    return askedLength;
  }

  /**
   * The members in sets that choose among the rows of the set's first. Of a busy value they all
   * write every row, however few they share in the table as a whole.
   */
  private List<List<Member>> alike(Extent extent) {
    List<Member> sorted = new ArrayList<>(members);
    sorted.removeIf(member -> table.distinct(extent, member.writer()) == 0);
    sorted.sort(
        Comparator.comparing((Member member) -> member instanceof Traced)
            .thenComparingDouble(member -> -time(member, extent).length()));
    List<List<Member>> sets = new ArrayList<>();
    for (Member member : sorted) {
      sets.stream()
          .filter(set -> set.get(0) instanceof Drawn first && choosesAmong(member, first, extent))
          .findFirst()
          .ifPresentOrElse(
              set -> set.add(member), () -> sets.add(new ArrayList<>(List.of(member))));
    }
    return sets;
  }

  private boolean choosesAmong(Member member, Drawn first, Extent extent) {
    RequestSource one = table.writers.get(member.writer());
    RequestSource other = table.writers.get(first.writer);
    Span own = time(member, extent);
    Span theirs = time(first, extent);
    double slack = TableRows.STALE * theirs.length();
    boolean timeless = first.restKey == null || !first.restKey.hasTime();
    boolean meanwhile = own.from() >= theirs.from() - slack && own.to() <= theirs.to() + slack;
    if (!first.inKey || one.leader != null || other.leader != null || !(timeless || meanwhile)) {
      return false;
    }
    return member instanceof Drawn drawn
        ? drawn.inKey
            && Objects.equals(drawn.restKey, first.restKey)
            && canMakeRowsOf(other, member, extent)
        : canMakeRowsOf(other, member, extent);
  }

  /** Whether a writer's template fits most of a member's real keys. */
  private boolean canMakeRowsOf(RequestSource writer, Member member, Extent extent) {
    RowModel rows = table.writers.get(member.writer()).keys.rows();
    Span span = table.span(extent, member.writer());
    EvenDraws draws = target.draws();
    int fitting = 0;
    for (int i = 0; i < PROBES; i++) {
      Row row = rows.draw(span.from() + span.length() * (i + 0.5) / PROBES, draws.next());
      fitting += writer.keys.rows().hits(row).equals(RowHits.NONE) ? 0 : 1;
    }
    return fitting > PROBES / 4;
  }

  /** The seconds in which it sent its writes of an extent. */
  private Span time(Member member, Extent extent) {
    Span span = table.span(extent, member.writer());
    Callers callers = table.writers.get(member.writer()).callers;
    return new Span(
        callers.timeOfIssue(span.from()),
        callers.timeOfIssue(Math.max(span.from(), span.to() - 1)));
  }

  /** Adds the other rows, and returns the chance that these members have the asked row itself. */
  private double add(List<Member> alike, Extent extent, Row[] rows) {
    List<Popularity> rests =
        alike.stream()
            .map(
                each ->
                    new Popularity(
                        each instanceof Drawn drawn ? drawn.rest : null,
                        table.span(extent, each.writer())))
            .toList();
    double[] spared = alike.stream().mapToDouble(each -> spared(each, alike, extent)).toArray();
    double asked = 0;
    for (int i = 0; i < rows.length; i++) {
      Hits all = hits(alike.get(0), rests.get(0), extent, rows[i]);
      double apart = all.rows;
      double kept = all.rows * spared[0];
      for (int m = 1; m < alike.size(); m++) {
        Hits more = hits(alike.get(m), rests.get(m), extent, rows[i]);
        apart += more.rows;
        kept += more.rows * spared[m];
        double own = Math.max(all.own, more.own);
        double others = all.others + more.others;
        double together =
            alike.get(0) instanceof Drawn first && first.rest == null
                ? 1 - (1 - all.rows) * (1 - Math.min(1, more.rows))
                : rests.get(0).distinct(others, own);
        double least = Math.max(all.rows, more.rows);
        all = new Hits(own, others, Math.min(all.rows + more.rows, Math.max(least, together)));
      }
      double left = apart > 0 ? kept / apart : 0;
      double itself = Math.min(all.own, all.rows);
      variance += all.others > 0 ? left * Math.pow(all.rows - itself, 2) / all.others : 0;
      sizes[i] += left * (all.rows - itself);
      asked += left * itself / rows.length;
    }
    return asked;
  }

  private Hits hits(Member member, Popularity rest, Extent extent, Row row) {
    int writer = member.writer();
    double accepted = table.accepted(writer);
    Span span = table.span(extent, writer);
    if (member instanceof Traced traced) {
      KeyRange range =
          new KeyRange(
              RowKey.ofChars(row.key() + traced.from), RowKey.ofChars(row.key() + traced.to));
      RangeKeys keys = table.writers.get(writer).keys.in(range);
      double writes = accepted * keys.requests(span);
      return new Hits(0, writes, keys.surviving(span, writes, 1));
    }
    if (!(member instanceof Drawn drawn)) {
      return new Hits(0, table.writes(extent, writer), table.distinct(extent, writer));
    }
    double twin = target.twinChance(writer);
    RowHits hits = drawn.values.hits(row);
    double ordinal = row.ordinal();
    boolean known = twin >= 0 && ordinal + 1 > span.from() && ordinal < span.to();
    double own = known ? twin : 0;
    double all = hits.between(span.from(), span.to());
    double others = accepted * Math.max(0, all - (known ? hits.between(ordinal, ordinal + 1) : 0));
    double rows;
    if (!drawn.inKey) {
      rows = (own + others) * table.distinct(extent, writer) / table.writes(extent, writer);
    } else if (drawn.rest == null) {
      rows = 1 - (1 - own) * new HitCount().add(others, accepted * hits.chance()).chanceOfNone();
    } else {
      rows = rest.distinct(others, own);
    }
    return new Hits(own, others, rows);
  }

  /** The share of a member's rows that no delete, and no member of another set, came to since. */
  private double spared(Member member, List<Member> alike, Extent extent) {
    IntPredicate inSet = writer -> alike.stream().anyMatch(each -> each.writer() == writer);
    double newest = alike.size() == 1 ? 1 : table.newest.of(extent, member.writer(), inSet);
    return newest > 0
        ? Math.min(1, table.newest.of(extent, member.writer(), this::counts) / newest)
        : 1;
  }

  /** A row stays in its group if a writer that is no member writes it again. */
  private boolean counts(int writer) {
    return table.isDelete(writer) || members.stream().anyMatch(each -> each.writer() == writer);
  }

  /** The sizes of the groups, from the smallest up, as they have grown since the sample. */
  double[] sizes(Extent extent) {
    if (asked == null) {
      return new double[] {all(extent)};
    }
    double growth = rising || allAtSample == 0 ? 1 : all(extent) / allAtSample;
    return Arrays.stream(sizes).map(size -> size * growth).toArray();
  }

  private double all(Extent extent) {
    double rows = 0;
    for (Member member : members) {
      rows += table.live(extent, member.writer());
    }
    return rows;
  }
}
