package regionsim.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClockTest {
  private final Clock clock = new Clock();
  private final List<String> log = new ArrayList<>();

  private Runnable note(String name) {
    return () -> log.add(name + "@" + clock.now());
  }

  @Test
  void branchesInLockstepFireInOrderOfTimeAndThenOfTheirMaking() {
    Clock trunk = new Clock();
    Clock first = trunk.branch();
    Clock second = trunk.branch();
    List<String> order = new ArrayList<>();
    second.after(1, () -> order.add("second at " + first.now()));
    second.after(2, () -> order.add("second at " + first.now()));
    first.after(2, () -> order.add("first at " + second.now()));

    trunk.runUntil(3);

    assertThat(order).containsExactly("second at 1.0", "first at 2.0", "second at 2.0");
  }

  @Test
  void aBranchThatRunsApartHoldsBackItsMessagesAndRejoinsWithItsTimers() {
    Clock trunk = new Clock();
    Clock branch = trunk.branch();
    List<String> order = new ArrayList<>();
    branch.after(1, () -> branch.send(() -> order.add("apart")));
    branch.after(7, () -> branch.send(() -> order.add("joined at " + trunk.now())));

    branch.part();
    branch.runUntil(5);
    branch.outbox().divide();
    assertThat(order).isEmpty();
    assertThat(branch.outbox().nextTime()).isEqualTo(1);

    branch.outbox().deliverToDivider();
    trunk.runUntil(5);
    branch.join();
    trunk.runUntil(9);
    assertThat(order).containsExactly("apart", "joined at 7.0");
  }

  @Test
  void partsThatAwaitTheEarlierOnesPassInOrderOnAnyThreads() {
    List<Integer> passed = new ArrayList<>();

    Turn.run(
        500,
        4,
        part -> {
          Turn.awaitEarlierParts();
          passed.add(part);
        });

    assertThat(passed).hasSize(500).isSorted();
  }

  @Test
  void timersFireByTimeAndThenInTheOrderTheyWereSet() {
    clock.after(2, note("b"));
    clock.after(1, note("a"));
    clock.after(2, note("c"));
    clock.after(5, note("late"));
    clock.runUntil(5);
    assertThat(log).containsExactly("a@1.0", "b@2.0", "c@2.0");
  }

  @Test
  void movedAndCancelledTimersKeepTheOrder() {
    SplittableRandom random = new SplittableRandom(1);
    List<Double> fired = new ArrayList<>();
    List<Timer> timers =
        Stream.generate(() -> clock.timer(() -> fired.add(clock.now()))).limit(200).toList();
    for (int i = 0; i < 5000; i++) {
      timers
          .get(random.nextInt(200))
          .set(random.nextInt(5) == 0 ? Double.POSITIVE_INFINITY : random.nextInt(100));
    }
    List<Double> expected = timers.stream().filter(Timer::isSet).map(Timer::mark).sorted().toList();
    clock.runUntil(100);
    assertThat(fired).isEqualTo(expected);
  }

  @Test
  void aTaskRunsOnceAfterTheEventThatAskedForIt() {
    Task task = clock.task(note("task"));
    clock.after(
        1,
        () -> {
          task.request();
          task.request();
          note("event").run();
        });
    clock.after(1, note("next"));
    clock.runUntil(2);
    assertThat(log).containsExactly("event@1.0", "task@1.0", "next@1.0");
  }

  @Test
  void aMetersAlarmsFollowItsRate() {
    Meter meter = new Meter(clock);
    meter.alarm(note("ten")).set(10);
    meter.alarm(note("thirty")).set(30);
    meter.setRate(5);
    clock.after(4, () -> meter.setRate(0));
    clock.after(6, () -> meter.setRate(10));
    clock.runUntil(100);
    assertThat(log).containsExactly("ten@2.0", "thirty@7.0");
  }

  @Test
  void aChoreTicksFromItsOwnStart() {
    Chore chore = new Chore(-10, 60);
    assertThat(List.of(chore.tickAfter(0), chore.tickAfter(50))).containsExactly(50.0, 110.0);
  }
}
