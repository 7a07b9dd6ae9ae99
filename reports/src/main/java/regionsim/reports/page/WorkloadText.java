package regionsim.reports.page;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import regionsim.keys.TraceKeys;
import regionsim.scenario.Read;
import regionsim.scenario.ValueSize;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** A workload in words. */
final class WorkloadText {
  private WorkloadText() {}

  static String of(Workload workload) {
    List<String> parts = new ArrayList<>();
    String threads =
        workload.threads() > 0 ? " from " + Units.count(workload.threads(), "thread") : "";
    parts.add(pace(workload) + threads);
    if (workload.writeBuffer() > 0) {
      parts.add("through a write buffer of " + Units.bytes((double) workload.writeBuffer()));
    } else if (workload.batch() > 1) {
      parts.add("in batches of " + Units.count(workload.batch()));
    }
    Stream.concat(
            workload.writes().stream().map(Write::rowkey),
            workload.reads().stream().flatMap(read -> read.keys().stream()))
        .filter(TraceKeys.class::isInstance)
        .forEach(keys -> parts.add(trace(((TraceKeys) keys).replay())));
    workload.writes().forEach(write -> parts.add(share(write.weight()) + write(write)));
    workload.reads().forEach(read -> parts.add(share(read.weight()) + read(read)));
    return String.join("; ", parts);
  }

  private static String trace(TraceKeys.Replay replay) {
    String scaled = replay.scale() == 1 ? "" : ", scaled by " + Units.number(replay.scale());
    String rows = replay.sameRows() ? ", on the same rows" : ", on new rows";
    return Units.count((double) replay.requests(), "request")
        + " from "
        + replay.file()
        + (replay.repeat() > 1 ? ", " + Units.count(replay.repeat(), "time") + " over" : "")
        + scaled
        + (replay.repeat() * replay.scale() > 1 ? rows : "");
  }

  private static String share(double weight) {
    return weight < 1 ? Units.percent(weight) + " " : "";
  }

  private static String write(Write write) {
    List<String> cells = new ArrayList<>();
    for (Write.Cells family : write.cells()) {
      cells.add(
          write.kind() != Write.Kind.INCREMENT
              ? Units.count(family.count(), "cell") + " of " + size(family.size())
              : Units.count(family.count(), "counter"));
    }
    String what =
        switch (write.kind()) {
          case BULK_LOAD -> "bulk-load " + String.join(" and ", cells) + " into ";
          case PUT -> "put " + String.join(" and ", cells) + " into ";
          case INCREMENT -> "increment " + String.join(" and ", cells) + " in ";
          case APPEND -> "append " + String.join(" and ", cells) + " in ";
          case DELETE -> "delete from ";
        };
    boolean plain =
        write.kind() == Write.Kind.BULK_LOAD || write.durability() == Write.Durability.SYNC_WAL;
    return what
        + write.table()
        + " under "
        + write.rowkey().text()
        + (plain ? "" : ", with " + write.durability());
  }

  private static String read(Read read) {
    List<String> parts = new ArrayList<>();
    parts.add(
        (read.kind() == Read.Kind.GET ? "get from " : "scan ")
            + read.table()
            + (read.by().isEmpty() ? "" : " by " + Words.listed(read.by())));
    read.keys()
        .filter(keys -> !(keys instanceof TraceKeys))
        .ifPresent(keys -> parts.add("under " + keys.text()));
    if (!read.fields().isEmpty()) {
      parts.add("with its own " + Words.listed(List.copyOf(read.fields().keySet())));
    }
    read.range()
        .ifPresent(
            range -> parts.add(Units.count(range.values(), "value") + " of " + range.field()));
    if (Double.isFinite(read.last())) {
      parts.add("the last " + Units.duration(read.last()));
    }
    if (read.kind() == Read.Kind.SCAN && Double.isFinite(read.limit())) {
      parts.add("at most " + Units.count(read.limit(), "row"));
    }
    return String.join(", ", parts);
  }

  private static String pace(Workload workload) {
    if (workload.pace() instanceof Workload.Pace.FlatOut all) {
      return Units.count(all.requests(), "request") + " as fast as they go";
    }
    return workload.pace() instanceof Workload.Pace.Loads loads
        ? RateText.of(workload.rate(), "rows") + ", loaded every " + Units.duration(loads.every())
        : RateText.of(workload.rate(), "requests");
  }

  private static String size(ValueSize size) {
    String largest = Units.bytes((double) size.largest());
    return size instanceof ValueSize.Fixed
        ? largest
        : Units.bytes(size.mean()) + " on average (at most " + largest + ")";
  }
}
