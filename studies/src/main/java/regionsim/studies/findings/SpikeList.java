package regionsim.studies.findings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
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

  /** The spikes of several operations; a delay that hits two of them counts twice. */
  public static Spikes together(List<Spikes> each) {
    List<Spike> worst = new ArrayList<>();
    Map<Cause, Long> counts = new EnumMap<>(Cause.class);
    for (Spikes spikes : each) {
      worst.addAll(spikes.worst());
      spikes.countByCause().forEach((cause, count) -> counts.merge(cause, count, Long::sum));
    }
    worst.sort(Comparator.comparingDouble(Spike::max).reversed());
    return new Spikes(worst, counts);
  }

  /** The worst spike of each cause, worst first. */
  public static List<Spike> worstOfEachCause(Spikes spikes) {
    Map<Cause, Spike> worst = new LinkedHashMap<>();
    for (Spike spike : spikes.worst()) {
      worst.putIfAbsent(spike.blame().cause(), spike);
    }
    return List.copyOf(worst.values());
  }

  /** The worst spikes. Each cause gets a place before any gets a second, so none hides another. */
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
