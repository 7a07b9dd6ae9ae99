package regionsim.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class DelayLineTest {
  @Test
  void aBurstComesOutAfterTheDelay() {
    DelayLine line = new DelayLine(10, 0.1);
    line.setInput(1, 5);
    line.setInput(3, 0);
    assertThat(line.nextEdge()).isEqualTo(11);
    assertThat(line.countUntil(3, 12)).isEqualTo(5);
  }

  @Test
  void mergingManyShortCohortsLosesNoRequest() {
    DelayLine line = new DelayLine(10, 0.1);
    SplittableRandom random = new SplittableRandom(1);
    double sent = 0;
    for (int step = 0; step < 5000; step++) {
      double rate = random.nextInt(3) * 100;
      line.setInput(step / 1000.0, rate);
      sent += rate / 1000;
    }
    line.setInput(5, 0);
    assertThat(line.countUntil(5, 15)).isCloseTo(sent, within(1e-6));
    int edges = 0;
    for (; !line.isEmpty(); edges++) {
      line.advance(line.nextEdge());
    }
    assertThat(edges).isLessThan(20);
  }
}
