package regionsim.readpath;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import regionsim.keys.Span;
import regionsim.readpath.TableRows.Extent;
import regionsim.store.SourceWrites;

/** The share of each writer's rows that still exist, and that it was the last to write. */
final class NewestShares {
  private final TableRows table;
  private final Map<Among, double[]> known = new HashMap<>();

  private record Among(Extent extent, List<Integer> writers) {}

  NewestShares(TableRows table) {
    this.table = table;
  }

  /** As if the table had only the writers that count. */
  double of(Extent extent, int writer, IntPredicate counts) {
    Extent sampled = extent == Extent.WINDOW && table.isRecent() ? extent : Extent.ALL;
    List<Integer> counted = Arrays.stream(table.involved).filter(counts).boxed().toList();
    return known.computeIfAbsent(new Among(sampled, counted), this::sample)[writer];
  }

  void forget() {
    known.clear();
  }

  /** A row exists while any of its families has it, and each has a TTL and deletes of its own. */
  private double[] sample(Among among) {
    double[] shares = new double[table.writers.size()];
    for (TableRows.Together some : table.together) {
      IntFunction<SourceWrites> unexpired =
          i -> unexpired(among.extent, i, among.writers.contains(i) ? some.ttl(i) : 0);
      double[] inSome = some.rows().newestShares(unexpired, table::keys);
      for (int i : among.writers) {
        SourceWrites own = unexpired.apply(i);
        boolean shorter =
            inSome[i] > 0 && own.span().length() < table.span(among.extent, i).length();
        double part =
            shorter
                ? table.keys(i).surviving(own.span(), own.count(), 1)
                    / table.distinct(among.extent, i)
                : 1;
        shares[i] = Math.max(shares[i], inSome[i] * part);
      }
    }
    return shares;
  }

  /** A writer's writes within an extent that are younger than a TTL. */
  private SourceWrites unexpired(Extent extent, int writer, double ttl) {
    if (ttl == 0) {
      return SourceWrites.NONE;
    }
    Span all = table.span(extent, writer);
    Span span = new Span(Math.max(all.from(), table.sentBy(writer, table.now() - ttl)), all.to());
    return new SourceWrites(table.accepted(writer) * span.length(), span, 0);
  }
}
