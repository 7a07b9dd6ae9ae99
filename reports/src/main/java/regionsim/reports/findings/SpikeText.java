package regionsim.reports.findings;

import regionsim.result.Spike;
import regionsim.studies.text.CauseText;
import regionsim.studies.text.Units;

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
