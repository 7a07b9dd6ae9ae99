package regionsim.scenarios.objectives;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import regionsim.scenario.Objective;
import regionsim.scenario.Workload;
import regionsim.scenarios.tree.YamlValue;

/** Reads a list of objectives, or a single one. */
public final class ObjectiveReader {
  private static final int MAX_OBJECTIVES = 100;

  private final Sentences sentences;

  /** {@code window} is the scenario's own, if it gives one. */
  public ObjectiveReader(
      Collection<String> tables, List<Workload> workloads, OptionalDouble window) {
    sentences = new Sentences(new Subjects(tables, workloads), window);
  }

  public List<Objective> read(YamlValue block) {

    List<Objective> objectives =
        block.oneOrMore().stream()
            .flatMap(this::objectives)
            .flatMap(Optional::stream)
            .distinct()
            .toList();
    if (objectives.size() > MAX_OBJECTIVES) {
      block.error("has more than the limit of " + MAX_OBJECTIVES);
    }
    return objectives;
  }

  /** YAML makes a map of {@code put p99: 50ms}. */
  private Stream<Optional<Objective>> objectives(YamlValue item) {
    if (item.keys().isEmpty()) {
      return Stream.of(item.parse(sentences::parse));
    }
    return item.entries().stream()
        .map(entry -> entry.parse(limit -> sentences.parse(entry.name(), limit)));
  }
}
