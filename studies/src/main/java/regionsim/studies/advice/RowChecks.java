package regionsim.studies.advice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import regionsim.keys.KeyPart;
import regionsim.keys.KeyRange;
import regionsim.keys.KeyScheme;
import regionsim.keys.KeySource;
import regionsim.keys.KeyTemplate;
import regionsim.keys.template.TemplateParser;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Write;
import regionsim.sizes.PutSize;

/** Finds what is wrong with one write's rowkey, wherever the table is split. */
final class RowChecks {
  /** Collisions are a fault once they lose this share of the rows. */
  private static final double LOST = 0.001;

  /** A key is long above the length of an MD5 in hex, if a short one would save {@link #SAVED}. */
  private static final int LONG = 32;

  private static final double SAVED = 0.2;

  private final Scenario scenario;
  private final TableSpec table;
  private final WriteFlow flow;
  private final List<String> sources;
  private final List<KeyFinding> findings = new ArrayList<>();

  private RowChecks(Scenario scenario, TableSpec table, WriteFlow flow) {
    this.scenario = scenario;
    this.table = table;
    this.flow = flow;
    sources = flow.parts.stream().flatMap(part -> part.sources().stream()).distinct().toList();
  }

  /** Checks a write, given the reads that fetch its rows. */
  static List<KeyFinding> of(Scenario scenario, TableSpec table, WriteFlow flow, List<Read> reads) {
    RowChecks checks = new RowChecks(scenario, table, flow);
    checks.checkParts();
    reads.stream().filter(read -> read.kind() == Read.Kind.GET).forEach(checks::checkGet);
    checks.checkUpdates();
    if (flow.write.kind() != Write.Kind.DELETE) {
      checks.checkCollisions();
      checks.checkLength();
    }
    return checks.findings;
  }

  private void checkParts() {
    for (int i = 0; i < flow.parts.size(); i++) {
      KeyPart part = flow.parts.get(i);
      if (part.negativeRemainder()) {
        findings.add(new KeyFinding.NegativeRemainder(part.text(), Math.round(part.distinct())));
      }
      if (i > 0 && runTogether(flow.parts.get(i - 1), part)) {
        findings.add(new KeyFinding.Ambiguous(flow.parts.get(i - 1).text(), part.text()));
      }
    }
  }

  private static boolean runTogether(KeyPart first, KeyPart second) {
    return !first.fixedWidth()
        && !second.fixedWidth()
        && Collections.disjoint(first.sources(), second.sources());
  }

  private void checkGet(Read get) {
    checkSalt(get.name(), true);
    sources.stream()
        .filter(source -> !TemplateParser.isSalt(source) && !get.by().contains(source))
        .forEach(source -> findings.add(new KeyFinding.ChangingField(source, get.name(), true)));
  }

  private void checkUpdates() {
    Write.Kind kind = flow.write.kind();
    boolean namesEntity = !flow.write.rowkey().fields().isEmpty() && !namesEvent();
    // A salt with more values than a table has regions is the row's id, and not a bucket.
    boolean bucketed =
        flow.parts.stream()
            .anyMatch(p -> p.hasRandomSalt() && p.distinct() <= KeyAdvice.MAX_REGIONS);
    if (kind != Write.Kind.PUT || (namesEntity && bucketed)) {
      checkSalt(flow.workload, false);
    }
    if (kind.readsFirst()) {
      Stream<String> timestamp =
          flow.parts.stream()
              .filter(p -> flow.isTimestamp(p) && p.injective())
              .flatMap(p -> p.sources().stream());
      Stream.concat(timestamp, sources.stream().filter(flow::isUnique))
          .forEach(
              source -> findings.add(new KeyFinding.ChangingField(source, flow.workload, false)));
    }
  }

  private void checkSalt(String workload, boolean fetched) {
    flow.parts.stream()
        .filter(KeyPart::hasRandomSalt)
        .findFirst()
        .ifPresent(
            p ->
                findings.add(new KeyFinding.RandomSalt(p.text(), p.distinct(), workload, fetched)));
  }

  /** Whether each request is evidently meant to have a row of its own. */
  private boolean namesEvent() {
    return flow.parts.stream().anyMatch(flow::isTimestamp)
        || sources.stream().anyMatch(flow::isUnique)
        || (!sources.isEmpty() && sources.stream().allMatch(TemplateParser::isSalt));
  }

  private void checkCollisions() {
    Set<String> fields = flow.write.rowkey().fields().keySet();
    double meant;
    if (flow.write.kind() == Write.Kind.PUT && namesEvent()) {
      meant = flow.requests();
    } else if (flow.isTraced() || fields.stream().allMatch(this::isShownInFull)) {
      return;
    } else {
      // The same key with every field added in full has the rows that were meant.
      KeyScheme rowkey = flow.write.rowkey();
      String added = fields.stream().map(name -> "_{" + name + "}").collect(Collectors.joining());
      meant = rows(flow.source(new KeyTemplate(rowkey.text() + added, rowkey.fields())));
    }
    double rows = rows(flow.keys);
    if (meant - rows >= Math.max(1, LOST * meant)) {
      findings.add(new KeyFinding.Collisions(flow.workload, meant, rows));
    }
  }

  private boolean isShownInFull(String field) {
    return flow.parts.stream().anyMatch(p -> p.injective() && p.sources().contains(field));
  }

  private double rows(KeySource keys) {
    return keys.in(KeyRange.ALL).surviving(flow.span, flow.requests(), 1);
  }

  private void checkLength() {
    double length = flow.keys.meanLength();
    PutSize size = size(length);
    PutSize shorter = size(KeyFinding.LongKey.SHORT);
    double data = 1 - shorter.data() / size.data();
    if (length > LONG && data >= SAVED) {
      findings.add(new KeyFinding.LongKey(length, 1 - shorter.heap() / size.heap(), data));
    }
  }

  private PutSize size(double rowLength) {
    return flow.write.cells().stream()
        .map(
            cells ->
                PutSize.of(
                    flow.write.kind(),
                    cells,
                    rowLength,
                    scenario.cluster().heap(),
                    table.settings()))
        .reduce(PutSize.NONE, PutSize::plus);
  }
}
