package regionsim.readpath;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.keys.RangeKeys;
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

  private final TableRows table;
  private final Target target;

  /** The values that are asked for; null if there are none, so that all rows are one group. */
  private final @Nullable RowModel asked;

  private final List<Member> members;

  /** Whether each group has its rows however many others there are. */
  private final boolean rising;

  private double[] sizes = {};
  private double allAtSample;

  /**
   * One writer whose rows can be in a group.
   *
   * @param values its requests' values of those that are asked for; null if all its rows count
   * @param inKey whether the values are in its key, and so stay with a row
   * @param rest the rest of its key; null if there is none
   */
  record Member(int writer, @Nullable RowModel values, boolean inKey, @Nullable RangeKeys rest) {}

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
    EvenDraws draws = target.draws();
    double offset = draws.nextDouble();
    Span span = target.span();
    Row[] rows = new Row[SAMPLE];
    Arrays.setAll(rows, i -> asked.draw(target.ordinal(span, (i + offset) / SAMPLE), draws.next()));
    double own = 0;
    for (Member member : members) {
      own += add(member, extent, rows);
    }
    // The row that is asked for is one row, whichever of its writers came last.
    for (int i = 0; i < SAMPLE; i++) {
      sizes[i] += Math.min(1, own);
    }
    Arrays.sort(sizes);
  }

  /** Adds the other rows, and returns the chance that the member has the asked row itself. */
  private double add(Member member, Extent extent, Row[] rows) {
    int writer = member.writer;
    double newest = table.newestShare(extent, writer);
    double distinct = table.distinct(extent, writer);
    double accepted = table.accepted(writer);
    double twin = target.twinChance(writer);
    Span span = table.span(extent, writer);
    Popularity rest = new Popularity(member.rest, span);
    double asked = 0;
    for (int i = 0; i < rows.length && distinct > 0; i++) {
      if (member.values == null) {
        sizes[i] += newest * distinct;
        continue;
      }
      RowHits hits = member.values.hits(rows[i]);
      double ordinal = rows[i].ordinal();
      boolean known = twin >= 0 && ordinal + 1 > span.from() && ordinal < span.to();
      double own = known ? twin : 0;
      double others =
          accepted
              * Math.max(
                  0,
                  hits.between(span.from(), span.to())
                      - (known ? hits.between(ordinal, ordinal + 1) : 0));
      double count;
      if (!member.inKey) {
        count = (own + others) * distinct / (accepted * span.length());
      } else if (member.rest == null) {
        count = 1 - (1 - own) * new HitCount().add(others, accepted * hits.chance()).chanceOfNone();
      } else {
        count = rest.distinct(own + others);
      }
      double itself = Math.min(own, count);
      sizes[i] += newest * (count - itself);
      asked += newest * itself / rows.length;
    }
    return asked;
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
      rows += table.live(extent, member.writer);
    }
    return rows;
  }
}
