package regionsim.reports.findings;

import regionsim.reports.text.Units;
import regionsim.result.Spike;

/** A spike's figures, ready for a table. */
public record SpikeText(
    String at, String lasted, String slowest, String delayed, String failed, CauseText cause) {
  public static SpikeText of(Spike spike) {
    return new SpikeText(
        Units.moment(spike.start()),
        Units.duration(spike.end() - spike.start()),
        Units.duration(spike.max()),
        Units.count(Math.ceil(spike.delayed())),
        Units.count(spike.failed()),
        CauseText.of(spike.blame().cause()));
  }
}
