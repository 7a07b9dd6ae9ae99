package regionsim.oracle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import regionsim.oracle.Sketch.Change;
import regionsim.oracle.Sketch.Question;
import regionsim.oracle.Sketch.Verb;

/**
 * Answers the requests of one read, and keeps their means. To a get, {@code last} only says which
 * rows are asked for; a scan sends it as its time range. A get with no write to ask for finds and
 * opens nothing. A scan is sent all the same, for the values of the last write.
 */
final class OracleReader {
  /** Sorts after every byte. */
  private static final char BEYOND = 256;

  /** A scan that steps over very many rows stands for its neighbours too, to save time. */
  private static final int ROWS_PER_REQUEST = 300;

  private static final int REDRAWS = 100;

  private final Question question;
  private final List<Sketch.Family> families;
  private final NavigableMap<String, OracleRegion> regions;
  private final double reach;
  private final Random random;

  /** The fields that it draws for itself. The rest of the key is that of an earlier write. */
  private final List<String> drawn;

  /** The writes whose rows it may ask for, from {@link #oldest} on. */
  private final List<SentRequest> writes = new ArrayList<>();

  private int oldest;
  private int stepped;
  private long allStepped;
  private int answered;
  private double requests;
  private double rows;
  private double files;
  private double lastOpened;
  private double squaredSteps;
  private double calls;
  private double standsFor = 1;
  private int left;
  private int chosen;

  OracleReader(
      Question question, Sketch sketch, NavigableMap<String, OracleRegion> regions, Random random) {
    this.question = question;
    this.regions = regions;
    this.random = random;
    drawn =
        sketch.loads().stream()
            .flatMap(load -> load.steps().stream())
            .filter(step -> step.effect().equals(question))
            .flatMap(step -> step.fields().keySet().stream())
            .toList();
    families =
        sketch.families().stream()
            .filter(family -> question.families().contains(family.name()))
            .toList();
    reach = Math.min(ttl(question.families()), question.last());
  }

  void note(SentRequest write, RealKey key, Change change) {
    if (change.verb() != Verb.DELETE
        && !Collections.disjoint(change.families(), question.families())
        && key.maker().names(question.by())
        && key.maker().names(drawn)) {
      writes.add(write);
    }
  }

  void ask(double now, @Nullable RealKey own) {
    if (left == 0) {
      // The stride is fixed beforehand and any request may stand for it, so no answer is favoured.
      left = 1 + (int) (allStepped / Math.max(1, answered) / ROWS_PER_REQUEST);
      standsFor = left;
      chosen = random.nextInt(left);
    }
    if (--left != chosen) {
      return;
    }
    requests += standsFor;
    stepped = 0;
    double filesBefore = files;
    while (oldest < writes.size() && writes.get(oldest).time() < now - reach) {
      oldest++;
    }
    int first = question.verb() == Verb.SCAN ? Math.min(oldest, writes.size() - 1) : oldest;
    if (first >= 0 && first < writes.size() && (own == null || !drawn.isEmpty())) {
      RealKey key = Objects.requireNonNull(unexpired(first, now).key());
      answer(own == null ? key : key.with(own, drawn), now);
    } else if (own != null) {
      answer(own, now);
    }
    double opened = (files - filesBefore) / standsFor;
    squaredSteps += (opened - lastOpened) * (opened - lastOpened);
    lastOpened = opened;
    allStepped += stepped;
    answered++;
  }

  /** A write to only some of the families may have expired, and is then drawn again. */
  private SentRequest unexpired(int first, double now) {
    SentRequest write = writes.get(random.nextInt(first, writes.size()));
    for (int i = 0;
        i < REDRAWS && write.time() < now - ttl(((Change) write.effect()).families());
        i++) {
      write = writes.get(random.nextInt(first, writes.size()));
    }
    return write;
  }

  /** The longest TTL among those of the families that it reads. */
  private double ttl(List<String> names) {
    return families.stream()
        .filter(family -> names.contains(family.name()))
        .mapToDouble(Sketch.Family::ttl)
        .max()
        .orElseThrow();
  }

  private void answer(RealKey key, double now) {
    boolean plainGet = question.verb() == Verb.GET && question.by().isEmpty();
    RealKey.Known known = key.knowing(question.by(), plainGet);
    boolean gets = known.whole() && question.verb() == Verb.GET;
    double found = 0;
    for (String prefix : known.prefixes()) {
      if (gets) {
        stores(prefix).forEach(store -> files += standsFor * store.filesOfGet(prefix, now));
      } else {
        String stop = known.whole() ? prefix + '\0' : prefix + BEYOND;
        String start = prefix.isEmpty() ? key.startSince(now - question.last()) : prefix;
        found += scan(start, stop, known.pinned() ? null : key, now);
      }
    }
    if (gets || plainGet) {
      found = stores(key.bytes()).stream().anyMatch(s -> s.holds(key.bytes(), now)) ? 1 : 0;
    }
    rows += standsFor * Math.min(found, question.limit());
    calls = known.prefixes().size();
  }

  /** Goes from region to region until it has its limit. */
  private int scan(String start, String stop, @Nullable RealKey filter, double now) {
    Set<String> found = new HashSet<>();
    for (String region : regions.subMap(regions.floorKey(start), stop).keySet()) {
      if (found.size() >= question.limit()) {
        break;
      }
      for (OracleStore store : stores(region)) {
        files += standsFor * store.filesOfScan(start, stop, now, question.last());
        collect(store, start, stop, filter, now, found);
      }
    }
    return found.size();
  }

  private void collect(
      OracleStore store,
      String start,
      String stop,
      @Nullable RealKey filter,
      double now,
      Set<String> found) {
    for (OracleStore.LiveRow row : store.between(start, stop)) {
      if (found.size() >= question.limit()) {
        return;
      }
      stepped++;
      if (store.shows(row, now, question.last())
          && (filter == null || row.matches(filter, question.by()))) {
        found.add(row.key);
      }
    }
  }

  private List<OracleStore> stores(String key) {
    return question.families().stream().map(regions.floorEntry(key).getValue()::store).toList();
  }

  /** The standard error of the mean files, from how much neighbouring requests differ. */
  double errorOfFiles() {
    return Math.sqrt(squaredSteps / 2) / answered;
  }

  void dropWrites() {
    writes.clear();
  }

  Oracle.Answers answers() {
    return new Oracle.Answers(rows / requests, files / requests, calls, answered);
  }
}
