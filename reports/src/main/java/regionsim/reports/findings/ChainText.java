package regionsim.reports.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import regionsim.imports.history.History;
import regionsim.imports.history.LoggedStall;
import regionsim.result.Link;
import regionsim.result.Spike;
import regionsim.scenario.Scenario;
import regionsim.studies.text.CauseText;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/**
 * How a spike came about, in plain words. Each step says only what the model recorded in its link,
 * and the last says what clients saw.
 */
public record ChainText(List<Step> steps) {
  private static final String ARROW = " → ";
  private static final Set<Link.Kind> STALLS = Set.of(Link.Kind.REFUSED, Link.Kind.HELD);
  private static final Set<Link.Kind> DELAYS =
      Set.of(
          Link.Kind.REFUSED,
          Link.Kind.HELD,
          Link.Kind.OFFLINE,
          Link.Kind.FLUSH,
          Link.Kind.COMPACTION);

  /** A wait this many times a stall is not explained by that one stall and the backoff after it. */
  private static final double BACKOFF = 4;

  /** One step of the chain. Its duration is NaN if it is a state and not an event. */
  public record Step(String text, double time, double duration) {
    public double end() {
      return Double.isNaN(duration) ? time : time + duration;
    }
  }

  public static ChainText of(Spike spike, Scenario scenario) {
    String writes = WriteNoun.noun(scenario);
    List<Step> steps =
        steps(
            spike.chain(),
            link ->
                new LinkText(link, spike.blame().cause(), writes, scenario.duration(), "the run"));
    if (steps.isEmpty()) {
      String cause = CauseText.of(spike.blame().cause()).what();
      steps.add(new Step(Words.uncapitalised(cause), spike.start(), Double.NaN));
    }
    // A spike may be several delays in a row, of which the chain tells the worst.
    double since =
        spike.chain().stream()
            .filter(link -> DELAYS.contains(link.kind()))
            .mapToDouble(Link::time)
            .reduce(spike.start(), Math::max);
    steps.add(new Step(clients(spike), since, Math.max(0, spike.end() - since)));
    return new ChainText(steps);
  }

  /** Logs do not tell what clients saw, so this chain ends with the stall. */
  public static ChainText of(LoggedStall stall, History history) {
    return new ChainText(
        steps(
            stall.chain(),
            link ->
                new LinkText(
                    link, stall.blame().cause(), "write", history.duration(), "the logs")));
  }

  private static List<Step> steps(List<Link> chain, Function<Link, LinkText> text) {
    List<Step> steps = new ArrayList<>();
    boolean compacting =
        chain.stream().anyMatch(link -> link.kind() == Link.Kind.REGION_COMPACTING);
    for (Link link : chain) {
      // An empty queue explains nothing where a compaction is at work.
      if (!(compacting && link.kind() == Link.Kind.COMPACTION_QUEUE && link.value() == 0)) {
        steps.add(new Step(text.apply(link).words(), link.time(), link.duration()));
      }
    }
    return steps;
  }

  /** The steps on one line, with arrows between them. */
  public String text() {
    return String.join(ARROW, steps.stream().map(Step::text).toList());
  }

  private static String clients(Spike spike) {
    double length = spike.end() - spike.start();
    boolean outlasts =
        spike.chain().stream()
            .anyMatch(
                link ->
                    STALLS.contains(link.kind())
                        && BACKOFF * link.duration() < Math.min(length, spike.max()));
    String waited =
        "clients waited up to "
            + Units.duration(spike.max())
            + (outlasts ? " in a spike of " + Units.duration(length) : "");
    return Math.round(spike.failed()) > 0
        ? waited + ", and " + Units.count(spike.failed(), "request") + " failed"
        : waited;
  }
}
