package regionsim.reports.findings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import regionsim.result.Cause;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.result.Spike;
import regionsim.result.Spikes;
import regionsim.studies.findings.Reads;
import regionsim.studies.findings.SpikeList;
import regionsim.studies.text.Words;

/**
 * The spikes of one cause, over the writes and all reads.
 *
 * @param count the number of such spikes; a delay that hits two operations counts twice
 * @param worst the slowest first
 */
public record SpikeGroup(Cause cause, long count, List<Member> worst) {
  private static final int SHOWN = 3;

  /** A spike, and what the requests that it hit are called. */
  public record Member(String requests, Spike spike) {}

  /** A group for each cause, starting with that of the slowest spike. */
  public static List<SpikeGroup> of(Result result) {
    List<Member> members = new ArrayList<>();
    List<Spikes> each = new ArrayList<>(List.of(result.spikes()));
    String writes = WriteNoun.title(result.scenario()) + "s";
    result.spikes().worst().forEach(spike -> members.add(new Member(writes, spike)));
    for (Operation read : Reads.of(result)) {
      String name = "Read " + Words.brief(read.name(), 30);
      read.spikes().worst().forEach(spike -> members.add(new Member(name, spike)));
      each.add(read.spikes());
    }
    members.sort(Comparator.comparingDouble(member -> -member.spike().max()));
    Spikes all = SpikeList.together(each);
    return SpikeList.worstOfEachCause(all).stream()
        .map(spike -> spike.blame().cause())
        .map(
            cause ->
                new SpikeGroup(
                    cause,
                    all.countByCause().getOrDefault(cause, 0L),
                    members.stream()
                        .filter(member -> member.spike().blame().cause() == cause)
                        .limit(SHOWN)
                        .toList()))
        .toList();
  }
}
