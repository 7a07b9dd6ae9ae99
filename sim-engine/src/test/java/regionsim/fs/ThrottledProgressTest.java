package regionsim.fs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ThrottledProgressTest {
  @Test
  void theLastPartOfASliceIsFree() {
    // Two whole slices at 10 s each, then 5 bytes at 10 a second.
    assertThat(new ThrottledProgress(25, 10, 0).endTime(10, 1)).isEqualTo(20.5);
    assertThat(new ThrottledProgress(9, 10, 0).endTime(10, 1)).isEqualTo(0.9);
  }

  @Test
  void aSleepThatHasBegunIsNotShortened() {
    ThrottledProgress slices = new ThrottledProgress(35, 10, 0);
    slices.advance(12, 10, 1);
    // The second slice sleeps until 20 s; the rest is unthrottled.
    assertThat(slices.endTime(10, Double.POSITIVE_INFINITY)).isEqualTo(21.5);
  }

  @Test
  void lookingAtProgressDoesNotChangeTheEnd() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 500; i++) {
      ThrottledProgress slices =
          new ThrottledProgress(random.nextDouble(1, 200), random.nextDouble(1, 50), 0);
      double speed = random.nextDouble(1, 20);
      double share = random.nextDouble(1, 20);
      double end = slices.endTime(speed, share);
      for (double time : random.doubles(4, 0, end).sorted().toArray()) {
        slices.advance(time, speed, share);
        assertThat(slices.endTime(speed, share)).isCloseTo(end, within(1e-9));
      }
    }
  }
}
