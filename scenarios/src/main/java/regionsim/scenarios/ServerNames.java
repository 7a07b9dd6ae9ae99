package regionsim.scenarios;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import regionsim.scenarios.tree.YamlValue;
import regionsim.settings.Quantity;

/** Follows the servers that join and leave a run, to check that a named one exists by then. */
final class ServerNames {
  static final int MAX = 10_000;

  private record Addition(int count, double at, double every) {}

  private final int initial;
  private final double duration;
  private final List<Addition> additions = new ArrayList<>();
  private final Map<Integer, YamlValue> removed = new LinkedHashMap<>();

  ServerNames(int initial, double duration) {
    this.initial = initial;
    this.duration = duration;
  }

  Optional<Integer> add(YamlValue count, double at, double every) {
    Optional<Integer> added = count.as(Quantity.count(1, MAX));
    added.ifPresent(n -> additions.add(new Addition(n, at, every)));
    if (added.isPresent() && joinedInTheRun() > MAX) {
      count.error("brings the run past the limit of " + MAX + " servers");
    }
    return added;
  }

  Optional<Integer> remove(YamlValue name, double at) {
    Optional<Integer> server = named(name, at);
    if (at <= duration) {
      server.ifPresent(index -> removed.putIfAbsent(index, name));
    }
    return server;
  }

  OptionalInt optional(YamlValue name, double at) {
    return name.isPresent()
        ? named(name, at).map(OptionalInt::of).orElse(OptionalInt.empty())
        : OptionalInt.empty();
  }

  void checkOneIsLeft() {
    if (removed.size() >= joinedInTheRun()) {
      List.copyOf(removed.values())
          .get(removed.size() - 1)
          .error("this is the last server, and it does not come back; add one with add_servers");
    }
  }

  private Optional<Integer> named(YamlValue name, double at) {
    Optional<Integer> server = name.parse(text -> index(text.strip(), joinedBy(at)));
    if (server.filter(removed::containsKey).isPresent()) {
      name.warn("this server is gone by then, so the action is skipped");
    }
    return server;
  }

  private static int index(String name, long joined) {
    int number = name.matches("(?i)rs[1-9]\\d{0,8}") ? Integer.parseInt(name.substring(2)) : 0;
    if (number < 1 || number > joined) {
      throw new IllegalArgumentException(
          "there is no server '%s' by then, only %s"
              .formatted(name, joined == 1 ? "rs1" : "rs1 to rs" + joined));
    }
    return number - 1;
  }

  private long joinedInTheRun() {
    return joinedBy(duration);
  }

  private long joinedBy(double time) {
    long joined = initial;
    for (Addition addition : additions) {
      if (addition.at() <= time) {
        joined += addition.count() * (1 + (long) ((time - addition.at()) / addition.every()));
      }
    }
    return joined;
  }
}
