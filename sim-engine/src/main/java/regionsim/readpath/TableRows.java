package regionsim.readpath;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import regionsim.client.Callers;
import regionsim.client.RequestSource;
import regionsim.keys.KeyRange;
import regionsim.keys.KeySource;
import regionsim.keys.RangeKeys;
import regionsim.keys.Span;
import regionsim.region.TableDescriptor;
import regionsim.scenario.Read;
import regionsim.scenario.Workload;
import regionsim.store.ColumnFamily;
import regionsim.store.LiveRows;

/**
 * What a table holds in the families of one query, as of the last survey. Writers are named by
 * their indexes among the table's.
 */
final class TableRows {
  /** Samples of rows are drawn anew once a writer's history has changed by this share. */
  static final double STALE = 0.04;

  final List<RequestSource> writers;
  final List<Family> families = new ArrayList<>();

  /** The writers that put or delete in those families, whatever the order of the workloads. */
  final int[] involved;

  /** The families in sets that the same writers delete from, and whose rows so go together. */
  final List<Together> together = new ArrayList<>();

  final boolean hasFollowers;

  final List<Chain> chains = new ArrayList<>();
  final NewestShares newest = new NewestShares(this);

  /** Whether the keys of any of those writers move. */
  final boolean moves;

  /** How far back the query asks. */
  final double last;

  private final RangeKeys[] keys;
  private final double[] sent;
  private final double[] sentAtEpoch;
  private final double[] windowAtEpoch;

  /** By extent and writer; negative until this survey asks. */
  private final double[][] distinct;

  private double[] sentAtShares;
  private double[] windowAtShares;
  private double now;
  private int epoch;

  /** Whether the query's time bounds its key ranges, and so leaves out older rows written anew. */
  private boolean boundsKeys;

  /** How far back a query looks. */
  enum Extent {
    /** The writes within its time. */
    WINDOW,
    /** The files that its time range does not rule out. */
    REACH,
    /** All that has not expired. */
    ALL
  }

  /** Writers that repeat the requests of one leader, which has the given weight. */
  record Chain(List<Integer> writers, double weight) {}

  /** Families that the same writers delete from. */
  record Together(List<Family> families, LiveRows rows) {
    /** How long a writer's cells last there, or 0 if it has none. */
    double ttl(int writer) {
      double ttl = 0;
      for (Family family : families) {
        ttl = family.has(writer) ? Math.max(ttl, family.family.spec().ttl()) : ttl;
      }
      return ttl;
    }
  }

  /** The sums over one family's stores. */
  final class Family {
    final ColumnFamily family;

    /** Its index among the table's. */
    final int place;

    /**
     * By writer, the first ordinals that have not expired, and that lie within the query's time.
     */
    final double[] liveFrom = new double[writers.size()];

    final double[] windowFrom = new double[writers.size()];

    // By extent. Rows count once for each file or MemStore that holds them.
    final double[][] writes = new double[Extent.values().length][writers.size()];
    final double[] stores = new double[Extent.values().length];
    final double[] rows = new double[Extent.values().length];
    final double[] cells = new double[Extent.values().length];

    Family(ColumnFamily family, int place) {
      this.family = family;
      this.place = place;
    }

    /** The writers that put cells in it, those with most first. */
    List<Integer> widestFirst() {
      return Arrays.stream(involved)
          .filter(writer -> has(writer) && !isDelete(writer))
          .boxed()
          .sorted(
              Comparator.comparingInt(writer -> -writers.get(writer).sizeIn(family.name).cells()))
          .toList();
    }

    boolean has(int writer) {
      return writers.get(writer).sizeIn(family.name).cells() > 0;
    }

    private void begin() {
      double ttl = family.spec().ttl();
      for (int writer : involved) {
        liveFrom[writer] = sentBy(writer, now - ttl);
        windowFrom[writer] = sentBy(writer, now - Math.min(ttl, last));
        Callers callers = writers.get(writer).callers;
        if (boundsKeys && callers.leader != null) {
          double recentKeys = Math.min(sent[writer], callers.keyCurve().dueBefore(now - last));
          windowFrom[writer] = Math.max(windowFrom[writer], recentKeys);
        }
      }
      Arrays.stream(writes).forEach(counts -> Arrays.fill(counts, 0));
      Arrays.fill(stores, 0);
      Arrays.fill(rows, 0);
      Arrays.fill(cells, 0);
    }
  }

  TableRows(TableDescriptor table, Read read) {
    writers = table.writers;
    last = read.last();
    table.families.stream()
        .filter(family -> read.families().contains(family.name))
        .forEach(family -> families.add(new Family(family, table.families.indexOf(family))));
    involved =
        IntStream.range(0, writers.size())
            .filter(writer -> families.stream().anyMatch(family -> family.has(writer)))
            .boxed()
            .sorted((one, other) -> writers.get(one).label.compareTo(writers.get(other).label))
            .mapToInt(Integer::intValue)
            .toArray();
    moves = Arrays.stream(involved).anyMatch(i -> writers.get(i).keys.moves());
    hasFollowers = Arrays.stream(involved).anyMatch(i -> writers.get(i).callers.leader != null);
    keys = writers.stream().map(writer -> writer.keys.in(KeyRange.ALL)).toArray(RangeKeys[]::new);
    sent = new double[writers.size()];
    distinct = new double[Extent.values().length][writers.size()];
    sentAtEpoch = new double[writers.size()];
    windowAtEpoch = new double[writers.size()];
    sentAtShares = sent.clone();
    windowAtShares = sent.clone();

    findChains();

    Map<List<Integer>, List<Family>> byDeletes = new LinkedHashMap<>();
    for (Family family : families) {
      List<Integer> deletes =
          Arrays.stream(involved).filter(i -> isDelete(i) && family.has(i)).boxed().toList();
      byDeletes.computeIfAbsent(deletes, unused -> new ArrayList<>()).add(family);
    }
    for (List<Family> some : byDeletes.values()) {
      together.add(
          new Together(some, new LiveRows(some.stream().map(each -> each.family).toList())));
    }
  }

  private void findChains() {
    for (int writer : involved) {
      KeySource shared = writers.get(writer).keys;
      int[] chain =
          Arrays.stream(involved).filter(i -> writers.get(i).keys.equals(shared)).toArray();
      if (chain.length > 1 && chain[0] == writer) {
        RequestSource leader =
            Arrays.stream(chain)
                .mapToObj(writers::get)
                .reduce(RequestSource::commonLeader)
                .orElseThrow();
        chains.add(new Chain(Arrays.stream(chain).boxed().toList(), leader.weight));
      }
    }
  }

  void setBoundsKeys(boolean value) {
    boundsKeys = value;
  }

  /** Begins a survey, whose visits add up the stores. An idle query keeps its samples. */
  void begin(double time, boolean idle) {
    now = time;
    double[] earlier = sent.clone();
    Arrays.setAll(sent, this::delivered);
    // What is sampled when the writers have stopped may have to serve for long.
    double stale = Arrays.equals(earlier, sent) ? STALE / 8 : STALE;
    families.forEach(Family::begin);
    Arrays.stream(distinct).forEach(known -> Arrays.fill(known, -1));

    if (idle) {
      return;
    }
    if (Arrays.stream(involved).anyMatch(writer -> hasMovedOn(writer, stale))) {
      epoch++;
      Arrays.setAll(sentAtEpoch, this::sent);
      Arrays.setAll(windowAtEpoch, writer -> span(Extent.WINDOW, writer).length());
    }
    forgetSharesIfStale(stale);
  }

  /**
   * A writer that adds little to the others' rows changes little in what they leave of each other.
   */
  private void forgetSharesIfStale(double stale) {
    double all = 0;
    double recent = 0;
    double added = 0;
    double changed = 0;
    boolean begun = false;
    for (int writer : involved) {
      double weight = writers.get(writer).weight;
      all += weight * sentAtShares[writer];
      recent += weight * windowAtShares[writer];
      added += weight * (sent[writer] - sentAtShares[writer]);
      changed += weight * Math.abs(windowAtEpoch[writer] - windowAtShares[writer]);
      begun |= windowAtEpoch[writer] > 0 && windowAtShares[writer] == 0;
    }
    if (begun || added > stale * all || changed > STALE * recent) {
      sentAtShares = sent.clone();
      windowAtShares = windowAtEpoch.clone();
      newest.forget();
    }
  }

  private boolean hasMovedOn(int writer, double stale) {
    double window = span(Extent.WINDOW, writer).length();
    return sent[writer] - sentAtEpoch[writer] > stale * sentAtEpoch[writer]
        || Math.abs(window - windowAtEpoch[writer]) > STALE * windowAtEpoch[writer] + 1
        || (window < 1) != (windowAtEpoch[writer] < 1);
  }

  /** A bulk load's rows arrive only at the end of their period. */
  private double delivered(int writer) {
    RequestSource source = writers.get(writer);
    return source.callers.workload().pace() instanceof Workload.Pace.Loads loads
        ? source.callers.issuedBy(Math.floor(now / loads.every()) * loads.every())
        : source.ordinal();
  }

  double sentBy(int writer, double time) {
    return Math.min(sent[writer], writers.get(writer).callers.issuedBy(time));
  }

  /** Whether the query asks only for rows of a recent time. */
  boolean isRecent() {
    return Double.isFinite(last);
  }

  double now() {
    return now;
  }

  /** Rises whenever the writers have moved on too far for earlier samples to serve. */
  int epoch() {
    return epoch;
  }

  boolean isDelete(int writer) {
    return writers.get(writer).isDelete();
  }

  /** The ordinal up to which a writer's requests have reached the table. */
  double sent(int writer) {
    return sent[writer];
  }

  RangeKeys keys(int writer) {
    return keys[writer];
  }

  /** A writer's requests within an extent. The reach is known only once the stores are summed. */
  Span span(Extent extent, int writer) {
    double from = sent[writer];
    for (Family family : families) {
      double[] bounds = extent == Extent.WINDOW ? family.windowFrom : family.liveFrom;
      from = family.has(writer) ? Math.min(from, bounds[writer]) : from;
    }
    if (extent == Extent.REACH && stored(Extent.ALL, writer) > 0) {
      double share = stored(Extent.REACH, writer) / stored(Extent.ALL, writer);
      from =
          Math.min(span(Extent.WINDOW, writer).from(), from + (1 - share) * (sent[writer] - from));
    }
    return new Span(from, sent[writer]);
  }

  private double stored(Extent extent, int writer) {
    double most = 0;
    for (Family family : families) {
      most = Math.max(most, family.writes[extent.ordinal()][writer]);
    }
    return most;
  }

  /** The rows within the query's time in the stores summed so far, over all its families. */
  double rowsInWindow() {
    double rows = 0;
    for (Family family : families) {
      rows += family.rows[Extent.WINDOW.ordinal()];
    }
    return rows;
  }

  /** The share of a writer's requests that it made and that were accepted. */
  double accepted(int writer) {
    double weight = writers.get(writer).weight;
    double share = stored(Extent.ALL, writer) / span(Extent.ALL, writer).length();
    // Counts wander a little, and files drop the oldest writes once others have replaced them.
    boolean dropped = involved.length > 1 && writers.get(writer).keys.moves() && share > 0;
    return share < 0.9 * weight && !dropped ? share : weight;
  }

  /** The writer's writes within an extent. */
  double writes(Extent extent, int writer) {
    return accepted(writer) * span(extent, writer).length();
  }

  /** The different rows among them. */
  double distinct(Extent extent, int writer) {
    double[] known = distinct[extent.ordinal()];
    if (known[writer] < 0) {
      double writes = isDelete(writer) ? 0 : writes(extent, writer);
      known[writer] = writes > 0 ? keys[writer].surviving(span(extent, writer), writes, 1) : 0;
    }
    return known[writer];
  }

  /** The share of those rows that still exist, and that the writer was the last to write. */
  double newestShare(Extent extent, int writer) {
    return newest.of(extent, writer, other -> true);
  }

  /** The mean bytes of a row's newest cells, which in each family are those of its last writer. */
  double rowData() {
    double data = 0;
    for (Family family : families) {
      double rows = 0;
      double bytes = 0;
      for (int writer : involved) {
        double written = family.has(writer) ? distinct(Extent.ALL, writer) : 0;
        rows += written;
        bytes += written * writers.get(writer).sizeIn(family.family.name).data();
      }
      data += bytes / Math.max(1, Math.max(rows, live(Extent.ALL)));
    }
    return data;
  }

  /** The rows that exist within an extent, over all writers. */
  double live(Extent extent) {
    double rows = 0;
    for (int writer : involved) {
      rows += live(extent, writer);
    }
    return rows;
  }

  /** Those that a writer was the last to write. */
  double live(Extent extent, int writer) {
    if (extent != Extent.REACH) {
      return distinct(extent, writer) * newestShare(extent, writer);
    }
    double recent = distinct(Extent.WINDOW, writer);
    double older = distinct(Extent.ALL, writer) - recent;
    double share = older > 0 ? (distinct(Extent.REACH, writer) - recent) / older : 0;
    return (1 - share) * live(Extent.WINDOW, writer) + share * live(Extent.ALL, writer);
  }
}
