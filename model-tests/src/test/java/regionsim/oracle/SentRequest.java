package regionsim.oracle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import regionsim.oracle.Sketch.Change;
import regionsim.oracle.Sketch.Effect;
import regionsim.oracle.Sketch.Load;
import regionsim.oracle.Sketch.Question;
import regionsim.oracle.Sketch.Step;
import regionsim.oracle.Sketch.Verb;
import regionsim.scenario.Rate;

/**
 * One request.
 *
 * @param key null for a read that asks for the row of an earlier write
 */
record SentRequest(double time, Effect effect, @Nullable RealKey key) {
  /** All of a sketch's requests up to its last flush, in order. */
  static List<SentRequest> all(Sketch sketch, Random random) {
    List<SentRequest> all = traced(sketch);
    for (Load load : sketch.loads()) {
      List<SentRequest> sent = of(load, sketch, random);
      all.addAll(sent);
      for (Sketch.Follower follower : sketch.followers()) {
        for (SentRequest led :
            follower.leader().equals(load.name()) ? sent : List.<SentRequest>of()) {
          if (random.nextDouble() < follower.share()) {
            all.add(new SentRequest(led.time + follower.after(), follower.change(), led.key));
          }
        }
      }
    }
    all.removeIf(request -> request.time >= sketch.lastFlush());
    all.sort(Comparator.comparingDouble(SentRequest::time).thenComparing(SentRequest::goesLast));
    return all;
  }

  /** A delete's marker hides the cells of its own instant too. A trace keeps its file's order. */
  private boolean goesLast() {
    return effect instanceof Change change
        && change.verb() == Verb.DELETE
        && key != null
        && !key.isGiven();
  }

  private static List<SentRequest> of(Load load, Sketch sketch, Random random) {
    List<Step> steps = new ArrayList<>();
    List<RealKey.Maker> makers = new ArrayList<>();
    for (Step step : load.steps()) {
      RealKey.Maker maker = new RealKey.Maker(step.rowkey(), sketch.fieldsOf(step), random);
      for (int i = 0; i < step.weight(); i++) {
        steps.add(step);
        makers.add(maker);
      }
    }
    List<SentRequest> sent = new ArrayList<>();
    double due = 0;
    for (int i = 0; i + 1 < load.rate().size(); i++) {
      Rate.Point from = load.rate().get(i);
      double dueAtEnd = due + from.rate() * (load.rate().get(i + 1).at() - from.at());
      for (int n = sent.size(); n < dueAtEnd - 1e-6; n++) {
        double time = from.at() + Math.max(0, n - due) / from.rate();
        int pick = random.nextInt(steps.size());
        Step step = steps.get(pick);
        boolean draws = step.effect() instanceof Change || !step.fields().isEmpty();
        sent.add(
            new SentRequest(time, step.effect(), draws ? makers.get(pick).next(n, time) : null));
      }
      due = dueAtEnd;
    }
    return sent;
  }

  /** A trace's put is one cell in the first family; its gets and deletes go to all. */
  private static List<SentRequest> traced(Sketch sketch) {
    List<String> families = sketch.familyNames();
    Question get =
        new Question(Sketch.TRACE + "-get", Verb.GET, families, List.of(), Sketch.FOREVER, 1);
    List<SentRequest> sent = new ArrayList<>();
    for (Sketch.Traced line : sketch.trace()) {
      List<String> changed = line.verb() == Verb.PUT ? families.subList(0, 1) : families;
      Effect effect =
          line.verb() == Verb.GET ? get : new Change(line.verb(), changed, 1, line.size());
      sent.add(new SentRequest(line.time(), effect, RealKey.given(line.key())));
    }
    return sent;
  }
}
