package regionsim.metrics;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import regionsim.clock.Samples;
import regionsim.env.Environment;
import regionsim.master.ServerManager;
import regionsim.regionserver.RegionServer;
import regionsim.result.Reading;
import regionsim.scenario.Objective;
import regionsim.scenario.Objective.Figure;

/** Measures the scenario's objectives, and nothing that none of them asks for. */
public final class ObjectiveMetrics {
  private final Environment env;
  private final ServerManager servers;
  private final ClusterSpace space;
  private final RequestObjectives requests;
  private final List<Objective> objectives;
  private final Map<Objective, Reading> peaks = new HashMap<>();
  private final Map<Objective, WriteSkew> skews = new HashMap<>();
  private boolean disksFilled;
  private double rowStart;

  public ObjectiveMetrics(
      Environment env,
      ServerManager servers,
      ClusterSpace space,
      RequestObjectives requests,
      WriteShares shares) {
    this.space = space;
    this.env = env;
    this.servers = servers;
    this.requests = requests;
    objectives = env.scenario().objectives();
    objectives.stream()
        .filter(objective -> objective.metric() == Figure.SKEW)
        .forEach(
            objective -> skews.put(objective, new WriteSkew(shares, objective.subject().table())));
    restart();
  }

  /** Leaves out all that has happened so far. */
  public void restart() {
    rowStart = env.now();
    peaks.clear();
    space.takePeakShare();
    servers.all().forEach(server -> server.regions().forgetMost());
    requests.endWarmUp(rowStart);
    skews.values().forEach(WriteSkew::restart);
  }

  public void closeWindow(double seconds) {
    skews.values().forEach(skew -> skew.closeWindow(servers.running(), seconds));
  }

  /** Writes what a server must tell at the end of a row. */
  public void sampleRow(RegionServer server, Samples out) {
    for (Objective objective : objectives) {
      if (objective.metric() == Figure.REGIONS_PER_SERVER) {
        out.add(server.regions().most(objective.subject().table()));
      }
    }
  }

  public void closeRow(double diskPeak, List<Samples> in) {
    double diskShare = space.takePeakShare();
    for (Objective objective : objectives) {
      double level = level(objective, diskPeak, diskShare, in);
      if (!Double.isNaN(level)) {
        Reading reading = new Reading(level, OptionalDouble.of(rowStart), Optional.empty());
        peaks.merge(objective, reading, Reading::orWorse);
      }
    }
    disksFilled |= diskShare >= 1;
    rowStart = env.now();
  }

  /** Whether some objective is missed, whatever the rest of the run brings. */
  public boolean anyLost() {
    double duration = env.scenario().duration();
    return disksFilled
        || objectives.stream()
            .anyMatch(
                objective ->
                    requests.has(objective)
                        ? requests.isLost(objective, duration)
                        : !skews.containsKey(objective)
                            && !objective.isMetBy(reading(objective).value()));
  }

  /** The readings of the whole run, in which requests that still wait count too. */
  public List<Reading> finish() {
    requests.end(servers.all().stream().map(server -> server.rpc).toList(), env.now());
    return objectives.stream().map(this::reading).toList();
  }

  private Reading reading(Objective objective) {
    if (requests.has(objective)) {
      return requests.reading(objective);
    }
    WriteSkew skew = skews.get(objective);
    return skew == null ? peaks.getOrDefault(objective, Reading.of(0)) : Reading.of(skew.value());
  }

  /** NaN for an objective that is not about the peak of a level. */
  private double level(Objective objective, double diskPeak, double diskShare, List<Samples> in) {
    if (!(objective.metric() instanceof Figure figure)) {
      return Double.NaN;
    }
    return switch (figure) {
      case DISK_BYTES -> diskPeak;
      case DISK_SHARE -> diskShare;
      case REGIONS_PER_SERVER -> in.stream().mapToDouble(Samples::take).max().orElse(0);
      default -> Double.NaN;
    };
  }
}
