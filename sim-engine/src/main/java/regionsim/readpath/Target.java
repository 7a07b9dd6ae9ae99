package regionsim.readpath;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import regionsim.client.RequestSource;
import regionsim.keys.Arrivals;
import regionsim.keys.Field;
import regionsim.keys.KeyRange;
import regionsim.keys.KeyScheme;
import regionsim.keys.KeySource;
import regionsim.keys.KeyTemplate;
import regionsim.keys.RangeKeys;
import regionsim.keys.RowKey;
import regionsim.keys.Span;
import regionsim.keys.rows.EvenDraws;
import regionsim.readpath.TableRows.Extent;
import regionsim.region.Region;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.store.SourceWrites;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/**
 * Where some of a query's requests get their keys: from one writer's earlier requests, perhaps with
 * fields drawn anew, or from the query's own rowkey or trace.
 */
final class Target {
  static final int NO_WRITER = -1;

  // A sample of a trace covers so many requests, unless they are a large share of those so far.
  private static final double FEWEST_TRACED = 256;
  private static final double WIDEST = 0.2;

  final KeyScheme rowkey;
  final KeySource keys;

  /** The writer whose very rows it asks for; {@link #NO_WRITER} if it draws any of the key. */
  final int copied;

  /** The source whose ordinals the keys follow. */
  final RequestSource paced;

  /** The writer whose rowkey it has; {@link #NO_WRITER} if it has the query's own. */
  final int writer;

  /** Equal for targets whose keys are made alike, whatever their fields are called. */
  final Object likeness;

  private final TableRows table;
  private final Map<KeyRange, RangeKeys> ranges = new ConcurrentHashMap<>();
  private final Map<StoreFile, RangeKeys> files = new WeakHashMap<>();
  private final boolean present;
  private final boolean steady;

  private Target(
      TableRows table,
      int writer,
      KeyScheme rowkey,
      KeySource keys,
      RequestSource paced,
      boolean present) {
    this.table = table;
    this.writer = writer;
    this.rowkey = rowkey;
    this.keys = keys;
    this.paced = paced;
    this.present = present;
    copied = !present && keys.equals(paced.keys) ? writer : NO_WRITER;
    steady =
        rowkey instanceof KeyTemplate template
            && !keys.moves()
            && !template.hasTime()
            && template.fields().values().stream().noneMatch(Field::rises);
    likeness =
        List.of(rowkey.text().replaceAll("\\{\\w+", "{"), Set.copyOf(rowkey.fields().values()));
  }

  /** The keys that a source makes as it goes. */
  static Target own(TableRows table, RequestSource source) {
    return new Target(table, NO_WRITER, source.rowkey, source.keys, source, true);
  }

  static Target of(
      TableRows table, int writer, RequestSource reader, Read read, Scenario scenario) {
    RequestSource source = table.writers.get(writer);
    if (!(source.rowkey instanceof KeyTemplate template)
        || read.fields().keySet().stream().noneMatch(template.fields()::containsKey)) {
      return new Target(table, writer, source.rowkey, source.keys, source, false);
    }
    Map<String, Field> fields = new HashMap<>(template.fields());
    fields.putAll(read.fields());
    KeyTemplate own = KeyTemplate.parse(template.text(), fields);
    // A field of its own that rises does so with the read's requests, and not with the writer's.
    boolean present =
        (read.fields().keySet().containsAll(template.fields().keySet()) && !template.hasTime())
            || read.fields().values().stream().anyMatch(Field::rises);
    RequestSource paced = present ? reader : source;
    KeySource keys =
        own.source(paced.callers.keyCurve(), scenario.startMillis(), scenario.duration());
    return new Target(table, writer, own, keys, paced, present);
  }

  /** Whether each request makes its key when it is sent. */
  boolean isPresent() {
    return present;
  }

  /** The writes that it stands for, by which the query's requests are shared among its targets. */
  double writes() {
    if (writer == NO_WRITER) {
      return 1;
    }
    double requests = table.span(Extent.WINDOW, writer).length();
    // A trace's last request may be spread over all the time after it.
    return requests < 1 ? 0 : table.writers.get(writer).weight * requests;
  }

  /** Whether it asks for the rows of earlier writes, and there are none within its time. */
  boolean isIdle() {
    return copied != NO_WRITER && writes() == 0;
  }

  /** When it will become idle, because its writer has stopped; infinite if that is not in sight. */
  double idleAt() {
    double reach =
        Math.min(
            table.last,
            table.families.stream()
                .mapToDouble(each -> each.family.spec().ttl())
                .max()
                .orElseThrow());
    Arrivals due = paced.callers.curve();
    boolean stopped =
        copied != NO_WRITER
            && Double.isFinite(reach)
            && due.dueBefore(table.now() + reach) == due.dueBefore(table.now());
    return stopped ? due.timeOf(table.sent(writer) - 1) + reach : Double.POSITIVE_INFINITY;
  }

  /** The ordinals among which its keys are drawn. It is never empty. */
  Span span() {
    if (present) {
      return new Span(paced.ordinal(), paced.ordinal() + 1);
    }
    Span window = table.span(Extent.WINDOW, writer);
    double to = Math.max(1, window.to());
    return new Span(Math.min(to - 1, window.from()), to);
  }

  /** The share of its requests that goes to a region. */
  double shareOf(Region region, Span span) {
    RangeKeys inRegion =
        copied == NO_WRITER
            ? ranges.computeIfAbsent(region.range, keys::in)
            : region.writes.keys(copied);
    return shareOf(inRegion, span);
  }

  /** The share of its requests whose keys lie between a file's first and last. */
  double shareOf(StoreFile file, Store store) {
    return shareOf(files.computeIfAbsent(file, unused -> keys.in(rangeOf(file, store))), span());
  }

  private double shareOf(RangeKeys inRange, Span span) {
    return present ? inRange.share(span.from()) : inRange.requests(span) / span.length();
  }

  private KeyRange rangeOf(StoreFile file, Store store) {
    List<RowKey> ends = new ArrayList<>();
    for (int writer : table.involved) {
      SourceWrites writes = file.contents.of(writer);
      if (writes.count() > 0) {
        double edge = 1 / (writes.count() + 2);
        for (double place : new double[] {edge, 1 - edge}) {
          ends.add(
              store
                  .keys(writer)
                  .quantile(writes.inner(), writes.count(), RangeKeys.ALL_VERSIONS, place));
        }
      }
    }
    return new KeyRange(Collections.min(ends), RowKey.parse(Collections.max(ends) + "\\x00"));
  }

  /** Whether its own keys have moved on too far for a sample that was drawn at an ordinal. */
  boolean hasLeft(double ordinal) {
    return present && !isSteady() && paced.ordinal() - ordinal > TableRows.STALE * ordinal;
  }

  /** Whether it makes keys that move, as a trace's or a latest field's do. */
  boolean mayFollowWrites() {
    return present && !steady && paced.isRead();
  }

  /** Whether its keys are alike whenever they are made, and not only evenly spread. */
  boolean isSteady() {
    return steady;
  }

  /** The ordinal of one of so many requests that are spread evenly over those it stands for. */
  double ordinal(Span span, double place) {
    if (rowkey instanceof KeyTemplate || !present) {
      return span.from() + place * span.length();
    }
    // A trace's requests are known in advance, so a sample takes those around the time it serves.
    double serves = Math.max(1, TableRows.STALE * span.from());
    double around = Math.max(0, Math.min(FEWEST_TRACED, WIDEST * span.from()) - serves) / 2;
    return span.from() - around + place * (serves + 2 * around);
  }

  /** Draws that do not depend on the order of the workloads. */
  EvenDraws draws() {
    return new EvenDraws(31L * paced.label.hashCode() + table.epoch());
  }

  /**
   * The chance that a writer's request with the same ordinal as the copied one has the same key,
   * because one follows the other or both belong to one request. It is zero for another step of a
   * mix, as a request takes only one, and negative if they are unrelated.
   */
  double twinChance(int other) {
    RequestSource twin = table.writers.get(other);
    boolean mixed =
        twin.callers.equals(paced.callers)
            && !twin.equals(paced)
            && twin.callers.leader == null
            && twin.rowkey instanceof KeyTemplate
            && twin.weight < 1
            && paced.weight < 1;
    if (mixed && copied != NO_WRITER) {
      return 0;
    }
    boolean together =
        twin.callers.equals(paced.callers) && twin.weight == 1 && twin.rowkey.equals(rowkey);
    return copied != NO_WRITER && (twin.keys.equals(keys) || together)
        ? Math.min(1, twin.weight / (together ? 1 : paced.commonLeader(twin).weight))
        : -1;
  }
}
