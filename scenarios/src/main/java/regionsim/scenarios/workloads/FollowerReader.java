package regionsim.scenarios.workloads;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import regionsim.scenario.Rate;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.scenarios.tree.YamlValue;
import regionsim.scenarios.values.Times;
import regionsim.settings.Quantity;

/** Reads {@code follows}, {@code after} and {@code share}: writes to rows that another wrote. */
final class FollowerReader {
  private static final Quantity<Double> SHARE = Quantity.number(1e-9, 1);

  private final YamlValue workloads;
  private final WriteReader writer;

  record Follower(List<Write> writes, Rate rate) {}

  FollowerReader(YamlValue workloads, WriteReader writer) {
    this.workloads = workloads;
    this.writer = writer;
  }

  static boolean follows(YamlValue workload) {
    return workload.has("follows");
  }

  /** The workloads in their order, except that each comes after the one that it follows. */
  List<YamlValue> leadersFirst(List<YamlValue> entries) {
    return entries.stream().sorted(Comparator.comparingInt(each -> line(each).size())).toList();
  }

  /** The names of the workload, its leader, that one's leader and so on, up to any repeat. */
  private List<String> line(YamlValue workload) {
    List<String> names = new ArrayList<>(List.of(workload.name()));
    Optional<String> next = leaderOf(workload);
    while (next.isPresent() && !names.contains(next.get())) {
      names.add(next.get());
      next = leaderOf(workloads.get(next.get()));
    }
    return names;
  }

  private Optional<String> leaderOf(YamlValue workload) {
    return workload
        .get("follows")
        .optionalOneOf("workload", workloads.keys().stream().filter(workloads::has).toList());
  }

  /** {@code earlier} has the workloads that come before it in {@link #leadersFirst}. */
  Follower read(YamlValue workload, List<OperationBlock> operations, List<Workload> earlier) {
    Stream.concat(Stream.of("rate", "rows", "every"), ShapeReader.KEYS.stream())
        .forEach(
            key ->
                workload
                    .get(key)
                    .refuse(
                        "does not go with 'follows', which sets the pace; use 'share' to follow fewer rows"));
    double after =
        workload.require("after", "30d").as(Quantity.time(0.001, Times.MAX)).orElse(Times.MAX);
    double share = workload.get("share").as(SHARE).orElse(1.0);
    Optional<Workload> leader = leader(workload, after, earlier);
    List<Write> writes = new ArrayList<>();
    double followed = 0;
    for (OperationBlock operation : operations) {
      for (String key : List.of("rowkey", "fields")) {
        operation
            .block()
            .get(key)
            .refuse("does not go with 'follows', which takes the rows of the other workload");
      }
      if (!operation.isWrite() || operation.isBulkLoad()) {
        operation
            .block()
            .get(operation.kind())
            .error(
                "only a put, delete or increment can follow a workload; give this one a workload with a rate");
        continue;
      }
      Optional<Write> rows = leader.flatMap(each -> rowsOf(each, operation));
      if (rows.isPresent()) {
        writer.following(operation, rows.get(), share).ifPresent(writes::add);
        followed = Math.max(followed, share * rows.get().weight());
      }
    }
    return new Follower(
        List.copyOf(writes),
        new Rate.Following(leader.map(Workload::name).orElse(""), after, followed));
  }

  private Optional<Workload> leader(YamlValue workload, double after, List<Workload> earlier) {
    YamlValue follows = workload.get("follows");
    List<String> line = line(workload);
    if (leaderOf(workloads.get(line.get(line.size() - 1))).equals(Optional.of(workload.name()))) {
      follows.error(
          "goes round in a circle (%s, %s); give one of these a rate in place of 'follows'"
              .formatted(String.join(", ", line), workload.name()));
      return Optional.empty();
    }
    String name = leaderOf(workload).orElse("");
    if (TraceReader.isTrace(workloads.get(name))) {
      follows.error("a trace cannot be followed; put the later requests into a trace too");
    }
    Optional<Workload> leader =
        earlier.stream().filter(each -> each.name().equals(name)).findFirst();
    Workload.Pace pace = leader.map(Workload::pace).orElse(new Workload.Pace.Due());
    if (pace instanceof Workload.Pace.FlatOut) {
      follows.error("'" + name + "' has no rate, so its rows have no time to follow; give it one");
    } else if (pace instanceof Workload.Pace.Loads loads && after < loads.every()) {
      workload
          .get("after")
          .error(
              "would reach rows before '"
                  + name
                  + "' has loaded them; make it at least its 'every'");
    }
    // A follower without writes has had its error already.
    return leader.filter(
        each -> !(each.rate() instanceof Rate.Following && each.writes().isEmpty()));
  }

  private Optional<Write> rowsOf(Workload leader, OperationBlock operation) {
    return operation
        .table(writer.tables)
        .flatMap(
            table -> {
              List<Write> writes =
                  leader.writes().stream()
                      .filter(
                          write ->
                              write.table().equals(table.name())
                                  && write.kind() != Write.Kind.DELETE)
                      .toList();
              if (writes.size() != 1) {
                operation
                    .block()
                    .get(operation.kind())
                    .error(
                        "to be followed, '%s' needs one put, increment or bulk_load on table %s, and has %s; %s"
                            .formatted(
                                leader.name(),
                                table.name(),
                                writes.size(),
                                writes.isEmpty()
                                    ? "follow the workload that writes these rows"
                                    : "give each a workload of its own"));
              }
              return writes.stream().findFirst();
            });
  }
}
