package regionsim.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventQueueTest {
  private record Due(double mark, int timer) {}

  /** The marks are few, so that many tie: those must fire in the order in which they were set. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void firesAsAListThatIsSearchedEachTime(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    EventQueue queue = new EventQueue(() -> {});
    List<Integer> fired = new ArrayList<>();
    List<Timer> timers =
        IntStream.range(0, 40).mapToObj(i -> new Timer(queue, () -> fired.add(i))).toList();
    List<Due> list = new ArrayList<>();
    List<Integer> expected = new ArrayList<>();

    for (int step = 0; step < 5000; step++) {
      Due due = new Due(random.nextInt(12), random.nextInt(timers.size()));
      int choice = random.nextInt(5);
      if (choice == 0) {
        timers.get(due.timer).cancel();
        list.removeIf(each -> each.timer == due.timer);
      } else if (choice == 1 && !list.isEmpty()) {
        Due first = Collections.min(list, Comparator.comparingDouble(Due::mark));
        assertThat(queue.nextMark()).isEqualTo(first.mark);
        queue.fireNext();
        list.remove(first);
        expected.add(first.timer);
      } else if (!list.contains(due)) {
        timers.get(due.timer).set(due.mark);
        list.removeIf(each -> each.timer == due.timer);
        list.add(due);
      }
    }

    assertThat(fired).hasSizeGreaterThan(500).isEqualTo(expected);
  }
}
