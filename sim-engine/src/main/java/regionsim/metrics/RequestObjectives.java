package regionsim.metrics;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import regionsim.client.RequestSource;
import regionsim.env.Environment;
import regionsim.ipc.RpcServer;
import regionsim.ipc.WaitingRequests;
import regionsim.observe.FailureWatch;
import regionsim.observe.LatencyWatch;
import regionsim.observe.Origin;
import regionsim.observe.RequestOutcomes;
import regionsim.observe.RequestWatch;
import regionsim.observe.StallTotals;
import regionsim.observe.StallWatch;
import regionsim.result.Reading;
import regionsim.scenario.Objective;
import regionsim.scenario.Subject;

/** The objectives on latency, failures and stalls, each with the sources that it covers. */
public final class RequestObjectives {
  private final Map<Objective, Watched> watched = new LinkedHashMap<>();

  private record Watched(RequestWatch watch, List<RequestSource> sources) {}

  public RequestObjectives(Environment env, StallTotals stalls) {
    for (Objective objective : env.scenario().objectives()) {
      watchFor(objective, env, stalls)
          .ifPresent(watch -> watched.put(objective, new Watched(watch, new ArrayList<>())));
    }
  }

  private static Optional<RequestWatch> watchFor(
      Objective objective, Environment env, StallTotals stalls) {
    if (objective.metric() instanceof Objective.Latency latency) {
      return Optional.of(
          new LatencyWatch(objective, latency, env.scenario().window().orElse(Objective.WINDOW)));
    }
    return switch ((Objective.Figure) objective.metric()) {
      case FAILED, FAILED_SHARE -> Optional.of(new FailureWatch(objective));
      case STALLS, STALL_TIME, STALL_SHARE ->
          Optional.of(new StallWatch(objective, stalls, env.clock(), env.scenario().duration()));
      default -> Optional.empty();
    };
  }

  /** Builds a source whose outcomes reach {@code outcomes} and the objectives that cover it. */
  public RequestSource watch(
      Predicate<Subject> covers,
      RequestOutcomes outcomes,
      Function<RequestOutcomes, RequestSource> build) {
    List<Watched> covering =
        watched.entrySet().stream()
            .filter(entry -> covers.test(entry.getKey().subject()))
            .map(Map.Entry::getValue)
            .toList();
    RequestSource source =
        build.apply(outcomes.watchedBy(covering.stream().map(Watched::watch).toList()));
    covering.forEach(each -> each.sources().add(source));
    return source;
  }

  boolean has(Objective objective) {
    return watched.containsKey(objective);
  }

  public void closeWindow(double now) {
    watched.values().forEach(each -> each.watch().closeWindow(now));
  }

  void endWarmUp(double now) {
    watched.values().forEach(each -> each.watch().endWarmUp(now));
  }

  /** Counts the requests that still wait, or else a cluster that answers none would look fast. */
  void end(List<RpcServer> servers, double now) {
    for (Watched each : watched.values()) {
      for (RequestSource source : each.sources()) {
        each.watch()
            .endWith(age -> source.weight * source.callers.late(age), now, source.callers.origin());
        for (RpcServer server : servers) {
          Origin origin = WaitingRequests.of(List.of(source), List.of(server)).origin();
          if (origin != null) {
            each.watch().endWith(age -> server.waitingLongerThan(source, age), now, origin);
          }
        }
      }
    }
  }

  Reading reading(Objective objective) {
    return of(objective).watch().reading();
  }

  boolean isLost(Objective objective, double duration) {
    double mostRequests =
        of(objective).sources().stream()
            .mapToDouble(source -> source.weight * source.callers.curve().dueBefore(duration))
            .sum();
    return of(objective).watch().isLost(mostRequests);
  }

  private Watched of(Objective objective) {
    return Objects.requireNonNull(watched.get(objective));
  }
}
