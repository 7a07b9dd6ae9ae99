package regionsim.studies.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import regionsim.scenario.Command;
import regionsim.scenario.ExistingData;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;

/** A scenario on another number of servers, although its regions and actions name some. */
record Resizing(Scenario scenario) {
  /** A server that an action names, counted from 0, and the path of that name. */
  private record Mention(String path, int server) {}

  PlanCandidate to(int servers) {
    List<String> assignments = new ArrayList<>(List.of("cluster.servers=" + servers));
    if (servers != scenario.cluster().servers()) {
      scenario.tables().forEach(table -> assignments.addAll(unplaced(table)));
      assignments.addAll(renamed(servers));
    }
    return new PlanCandidate(servers, assignments, List.of());
  }

  /** Frees existing regions from their servers, which may be gone or leave new servers empty. */
  private static List<String> unplaced(TableSpec table) {
    List<ExistingData.Region> regions =
        table.existing().map(ExistingData::regions).orElse(List.of());
    // The file may list them in another order, so each is named.
    return regions.stream().noneMatch(region -> region.server().isPresent())
        ? List.of()
        : IntStream.range(0, regions.size())
            .mapToObj(i -> "tables." + table.name() + ".existing.regions." + i + ".server=null")
            .toList();
  }

  /**
   * Renames the servers in actions. One that is gone gives way to the last that no action names.
   * One that joins in the run is counted on from the new size.
   */
  private List<String> renamed(int servers) {
    List<Mention> mentions =
        IntStream.range(0, scenario.actions().size())
            .boxed()
            .flatMap(action -> mention(action).stream())
            .toList();
    int own = scenario.cluster().servers();
    Map<Integer, Integer> standIns = new HashMap<>();
    mentions.stream()
        .map(Mention::server)
        .filter(server -> server < servers && server < own)
        .forEach(server -> standIns.put(server, server));
    List<String> assignments = new ArrayList<>();
    for (Mention mention : mentions) {
      int standIn =
          standIns.computeIfAbsent(
              mention.server(),
              server -> server >= own ? server - own + servers : lastFree(servers, standIns));
      if (standIn != mention.server()) {
        assignments.add(mention.path() + "=rs" + (standIn + 1));
      }
    }
    return assignments;
  }

  /**
   * If no server is free the first is used again, and an action on it is skipped once it is gone.
   */
  private static int lastFree(int servers, Map<Integer, Integer> standIns) {
    int server = servers - 1;
    while (server > 0 && standIns.containsValue(server)) {
      server--;
    }
    return server;
  }

  private Optional<Mention> mention(int action) {
    String path = "actions." + action;
    Command command = scenario.actions().get(action).command();
    if (command instanceof Command.Drain drain) {
      return Optional.of(new Mention(path + ".drain", drain.server()));
    }
    if (command instanceof Command.Crash crash) {
      return Optional.of(new Mention(path + ".crash", crash.server()));
    }
    return command instanceof Command.Move move && move.server().isPresent()
        ? Optional.of(new Mention(path + ".to", move.server().getAsInt()))
        : Optional.empty();
  }
}
