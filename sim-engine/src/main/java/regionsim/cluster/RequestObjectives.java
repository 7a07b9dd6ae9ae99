package regionsim.cluster;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import regionsim.observe.FailureWatch;
import regionsim.observe.LatencyWatch;
import regionsim.observe.RequestOutcomes;
import regionsim.observe.RequestWatch;
import regionsim.observe.StallWatch;
import regionsim.result.Reading;
import regionsim.scenario.Objective;
import regionsim.scenario.Subject;

/** The objectives on latency, failures and stalls, each with the sources that it covers. */
final class RequestObjectives {
  private final Map<Objective, Watched> watched = new LinkedHashMap<>();

  private record Watched(RequestWatch watch, List<Source> sources) {}

  RequestObjectives(Context context) {
    for (Objective objective : context.scenario().objectives()) {
      watchFor(objective, context)
          .ifPresent(watch -> watched.put(objective, new Watched(watch, new ArrayList<>())));
    }
  }

  private static Optional<RequestWatch> watchFor(Objective objective, Context context) {
    if (objective.metric() instanceof Objective.Latency latency) {
      return Optional.of(new LatencyWatch(objective, latency));
    }
    return switch ((Objective.Figure) objective.metric()) {
      case FAILED, FAILED_SHARE -> Optional.of(new FailureWatch(objective));
      case STALLS, STALL_TIME, STALL_SHARE ->
          Optional.of(
              new StallWatch(
                  objective, context.journal(), context.clock(), context.scenario().duration()));
      default -> Optional.empty();
    };
  }

  /** Builds a source whose outcomes reach {@code outcomes} and the objectives that cover it. */
  Source watch(
      Predicate<Subject> covers,
      RequestOutcomes outcomes,
      Function<RequestOutcomes, Source> build) {
    List<Watched> covering =
        watched.entrySet().stream()
            .filter(entry -> covers.test(entry.getKey().subject()))
            .map(Map.Entry::getValue)
            .toList();
    Source source = build.apply(outcomes.watchedBy(covering.stream().map(Watched::watch).toList()));
    covering.forEach(each -> each.sources().add(source));
    return source;
  }

  boolean has(Objective objective) {
    return watched.containsKey(objective);
  }

  void closeWindow(double now) {
    watched.values().forEach(each -> each.watch().closeWindow(now));
  }

  void endWarmUp(double now) {
    watched.values().forEach(each -> each.watch().endWarmUp(now));
  }

  /** Counts the requests that still wait, or else a cluster that answers none would look fast. */
  void end(List<RegionServer> servers, double now) {
    for (Watched each : watched.values()) {
      for (Source source : each.sources()) {
        each.watch()
            .endWith(age -> source.weight * source.callers.late(age), now, source.callers.origin());
        for (RegionServer server : servers) {
          Waiting waiting = Waiting.of(List.of(source), List.of(server));
          if (waiting.origin != null) {
            each.watch()
                .endWith(age -> server.intake.waitingLongerThan(source, age), now, waiting.origin);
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
