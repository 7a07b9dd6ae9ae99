package regionsim.oracle;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import regionsim.oracle.Sketch.Change;
import regionsim.oracle.Sketch.Family;
import regionsim.oracle.Sketch.Load;
import regionsim.oracle.Sketch.Question;
import regionsim.oracle.Sketch.Step;
import regionsim.oracle.Sketch.Verb;

/** Writes a sketch as a scenario file, in which only the actions make or merge store files. */
final class SketchFiles {
  private static final String SETTING =
      """
        hardware: {preset: nvme, file_commit: 0s, flush: 100GB/s, compaction: 100GB/s}
      hbase:
        hbase.regionserver.region.split.policy: DisabledRegionSplitPolicy
        hbase.regionserver.throughput.controller: NoLimitThroughputController
        hbase.regionserver.optionalcacheflushinterval: 0
        hbase.hregion.memstore.flush.size: 1GB
        hbase.hregion.majorcompaction: 0
        hbase.hstore.compaction.min: 10
        hbase.store.delete.expired.storefile: false
        hbase.procedure.remote.dispatcher.delay.msec: 0
      """;

  private SketchFiles() {}

  /** Returns the scenario's file, beside which are those that it names. */
  static Path write(Sketch sketch, Path folder) {
    try {
      Files.write(folder.resolve(FieldDraw.SAMPLE_FILE), FieldDraw.SAMPLE);
      if (!sketch.trace().isEmpty()) {
        Files.writeString(folder.resolve("trace.csv"), trace(sketch));
      }
      return Files.writeString(folder.resolve("scenario.yaml"), yaml(sketch));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String yaml(Sketch sketch) {
    List<String> lines = new ArrayList<>();
    lines.add("# " + sketch.shape());
    lines.add("start: " + Sketch.START);
    lines.add("duration: " + time(sketch.duration()));
    lines.add("window: " + time(sketch.length() / 200));
    lines.add("cluster:\n  servers: " + sketch.servers() + "\n" + SETTING + "tables:\n  t:");
    lines.add("    rowkey: '" + sketch.rowkey() + "'");
    lines.add("    splits: " + sketch.splits());
    lines.add("    families: " + map(sketch.families().stream().map(SketchFiles::family)));
    lines.add("fields: " + fields(sketch.fields()));
    lines.add("workloads:");
    sketch.loads().forEach(load -> lines.add(load(load, sketch)));
    for (Sketch.Follower each : sketch.followers()) {
      lines.add(
          "  %s: {%s, follows: %s, after: %s, share: %s}"
              .formatted(
                  each.name(),
                  change(each.change()),
                  each.leader(),
                  time(each.after()),
                  each.share()));
    }
    if (!sketch.trace().isEmpty()) {
      lines.add("  " + Sketch.TRACE + ": {trace: trace.csv, rowkey: '{key}'}");
    }
    lines.add("actions:\n  - {at: 0s, balancer: off}");
    Stream.concat(sketch.flushes().stream(), Stream.of(sketch.lastFlush()))
        .forEach(at -> lines.add("  - {at: " + time(at) + ", flush: t}"));
    lines.add("  - {at: " + time(sketch.major()) + ", major_compact: t}\n");
    return String.join("\n", lines);
  }

  /** Leaves only letters and digits as they are, so that a key suits both YAML and CSV. */
  static String escaped(String key) {
    StringBuilder text = new StringBuilder();
    for (char c : key.toCharArray()) {
      if (c == '_' || (c < 128 && Character.isLetterOrDigit(c))) {
        text.append(c);
      } else {
        text.append("\\x").append(Character.forDigit(c / 16, 16));
        text.append(Character.forDigit(c % 16, 16));
      }
    }
    return text.toString();
  }

  private static String trace(Sketch sketch) {
    StringBuilder text = new StringBuilder("time,op,key,size\n");
    for (Sketch.Traced line : sketch.trace()) {
      text.append(Sketch.millis(line.time())).append(',').append(word(line.verb())).append(',');
      text.append(escaped(line.key())).append(',').append(line.size()).append('\n');
    }
    return text.toString();
  }

  private static String family(Family family) {
    return family.name()
        + ": {versions: "
        + family.versions()
        + (Double.isFinite(family.ttl()) ? ", ttl: " + time(family.ttl()) : "")
        + (family.bloom() ? "}" : ", bloomfilter: NONE}");
  }

  private static String load(Load load, Sketch sketch) {
    String rate =
        load.rate().stream()
            .map(point -> "{at: " + time(point.at()) + ", rate: " + Sketch.rate(point.rate()) + "}")
            .collect(joining(", ", "rate: [", "]"));
    String steps =
        load.steps().size() == 1
            ? step(load.steps().get(0), sketch)
            : load.steps().stream()
                .map(step -> "{" + step(step, sketch) + ", weight: " + step.weight() + "}")
                .collect(joining(",\n      ", "mix: [", "]"));
    return "  " + load.name() + ": {" + steps + ",\n    " + rate + "}";
  }

  private static String step(Step step, Sketch sketch) {
    String own = step.fields().isEmpty() ? "" : ", fields: " + fields(step.fields());
    if (step.effect() instanceof Question question) {
      return question(question) + own;
    }
    String rowkey =
        step.rowkey().equals(sketch.rowkey()) ? "" : ", rowkey: '" + step.rowkey() + "'";
    return change((Change) step.effect()) + rowkey + own;
  }

  private static String change(Change change) {
    if (change.verb() == Verb.DELETE) {
      return "delete: t, families: " + change.families();
    }
    String size = change.verb() == Verb.PUT ? ", size: " + change.size() + "B" : "";
    String cells = ": {count: " + change.cells() + size + "}";
    return word(change.verb())
        + ": t, cells: "
        + map(change.families().stream().map(f -> f + cells));
  }

  private static String question(Question question) {
    boolean limited = question.verb() == Verb.SCAN && Double.isFinite(question.limit());
    return word(question.verb())
        + ": t, name: "
        + question.name()
        + ", families: "
        + question.families()
        + (question.by().isEmpty() ? "" : ", by: " + question.by())
        + (Double.isFinite(question.last()) ? ", last: " + time(question.last()) : "")
        + (limited ? ", limit: " + (long) question.limit() : "");
  }

  private static String fields(Map<String, FieldDraw> fields) {
    return map(
        new TreeMap<>(fields)
            .entrySet().stream().map(e -> e.getKey() + ": " + e.getValue().yaml()));
  }

  private static String map(Stream<String> entries) {
    return entries.collect(joining(", ", "{", "}"));
  }

  static String word(Verb verb) {
    return verb.name().toLowerCase(Locale.ROOT);
  }

  private static String time(double seconds) {
    long millis = Math.round(seconds * 1000);
    return millis % 1000 == 0 ? millis / 1000 + "s" : millis + "ms";
  }
}
