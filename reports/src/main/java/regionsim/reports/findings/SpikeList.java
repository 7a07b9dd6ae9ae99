package regionsim.reports.findings;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import regionsim.result.Cause;
import regionsim.result.Spike;
import regionsim.result.Spikes;

/** Chooses the spikes worth a reader's attention. */
public final class SpikeList {
  private SpikeList() {}

  public static long count(Spikes spikes) {
    long count = 0;
    for (long ofCause : spikes.countByCause().values()) {
      count += ofCause;
    }
    return count;
  }

  /** The worst spike of each cause, worst first. */
  public static List<Spike> worstOfEachCause(Spikes spikes) {
    Map<Cause, Spike> worst = new LinkedHashMap<>();
    for (Spike spike : spikes.worst()) {
      worst.putIfAbsent(spike.blame().cause(), spike);
    }
    return List.copyOf(worst.values());
  }

  /** Worst first. Each cause gets a place before any gets a second, so that none hides another. */
  public static List<Spike> worst(Spikes spikes, int limit) {
    Set<Spike> ranked = Collections.newSetFromMap(new IdentityHashMap<>());
    for (List<Spike> candidates : List.of(worstOfEachCause(spikes), spikes.worst())) {
      for (Spike spike : candidates) {
        if (ranked.size() < limit) {
          ranked.add(spike);
        }
      }
    }
    return spikes.worst().stream().filter(ranked::contains).toList();
  }
}
