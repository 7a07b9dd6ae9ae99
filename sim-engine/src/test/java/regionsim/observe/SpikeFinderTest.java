package regionsim.observe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.result.Cause;
import regionsim.result.Spikes;
import regionsim.result.Timeline;

/** Checks the finder, which sees each window once, against a search that keeps them all. */
class SpikeFinderTest {
  private static final List<Cause> CAUSES = List.of(Cause.SPLIT, Cause.FLUSH, Cause.CPU);

  /** One second, in which one cause delayed some requests. */
  private record Window(int from, Cause cause, double p99, double max, int count, double delay) {
    double start() {
      return Math.max(0, from - max);
    }
  }

  private record Found(
      Cause cause, double start, double end, double p99, double max, double delayed) {}

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void findsTheSameSpikesAsBruteForce(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Window> windows = IntStream.range(0, 400).mapToObj(i -> window(i, random)).toList();
    Spikes spikes = find(windows);

    List<Found> worst = new ArrayList<>();
    Comparator<Found> worstFirst = Comparator.comparingDouble(spike -> -spike.max);
    for (Cause cause : CAUSES) {
      List<Found> all =
          join(windows.stream().filter(w -> w.cause == cause && standsOut(w, windows)).toList());
      assertThat(all).hasSizeGreaterThan(10);
      assertThat(spikes.countByCause()).containsEntry(cause, (long) all.size());
      all.stream().sorted(worstFirst).limit(10).forEach(worst::add);
    }
    worst.sort(worstFirst);
    assertThat(spikes.worst())
        .map(s -> new Found(s.blame().cause(), s.start(), s.end(), s.p99(), s.max(), s.delayed()))
        .containsExactlyElementsOf(worst);
  }

  /** Each p99 is far from the thresholds, so that the finder's bins of 1% decide nothing. */
  private static Window window(int from, SplittableRandom random) {
    double p99 = new double[] {0.002, 0.008, 0.015, 0.025, 0.1}[random.nextInt(5)];
    double delay = random.nextInt(8) == 0 ? 0.2 : 0.001;
    Cause cause = CAUSES.get(random.nextInt(CAUSES.size()));
    return new Window(from, cause, p99, p99 + random.nextDouble(3), 1 + random.nextInt(9), delay);
  }

  private static Spikes find(List<Window> windows) {
    CloseUpRecorder closeUps = new CloseUpRecorder();
    SpikeFinder finder = new SpikeFinder(closeUps);
    ServerHistory servers = new ServerHistory();
    for (Window w : windows) {
      DelaysByCause delays = new DelaysByCause();
      Origin origin = Location.server("rs1").origin(w.cause, 0, CausalChain.NONE);
      delays.add(w.count, w.delay, origin, w.from + 1);
      Cause cause = finder.judge(w.from, w.p99, w.max, delays);
      assertThat(cause).isEqualTo(standsOut(w, windows) ? w.cause : null);
      closeUps.add(w.from, w.from + 1, new Timeline.Latency(0, w.p99, w.max, cause), 1, servers);
    }
    return finder.finish();
  }

  private static boolean standsOut(Window window, List<Window> all) {
    double[] soFar =
        all.stream().limit(window.from + 1).mapToDouble(Window::p99).sorted().toArray();
    double baseline = soFar[window.from / 4];
    return window.delay >= 0.05 || (window.p99 > 2 * baseline && window.p99 > baseline + 0.01);
  }

  /** A window joins the spike before it if its slowest request was sent before that ended. */
  private static List<Found> join(List<Window> windows) {
    List<Found> spikes = new ArrayList<>();
    int first = 0;
    for (int end = 1; end <= windows.size(); end++) {
      int endTime = windows.get(end - 1).from + 1;
      if (end == windows.size() || windows.get(end).start() > endTime) {
        List<Window> run = windows.subList(first, end);
        spikes.add(
            new Found(
                run.get(0).cause,
                run.get(0).start(),
                endTime,
                run.stream().mapToDouble(Window::p99).max().orElseThrow(),
                run.stream().mapToDouble(Window::max).max().orElseThrow(),
                run.stream().mapToInt(Window::count).sum()));
        first = end;
      }
    }
    return spikes;
  }
}
