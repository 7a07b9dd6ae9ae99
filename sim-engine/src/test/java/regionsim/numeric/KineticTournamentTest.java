package regionsim.numeric;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KineticTournamentTest {
  /** Like a region's MemStore, it can change in place and be barred from a flush. */
  private static final class Growing implements KineticTournament.Line {
    double intercept;
    double slope;
    boolean eligible;
    int slot;

    void restart(double position, SplittableRandom random) {
      slope = random.nextInt(4) == 0 ? 0 : random.nextDouble(10);
      intercept = random.nextDouble(50) - slope * position;
      eligible = random.nextInt(5) > 0;
    }

    @Override
    public double intercept() {
      return intercept;
    }

    @Override
    public double slope() {
      return slope;
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void findsWhatAScanOfAllLinesFinds(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    KineticTournament<Growing> tournament = new KineticTournament<>(line -> line.eligible);
    List<Growing> lines = new ArrayList<>();

    for (int step = 0; step < 3000; step++) {
      double position = step / 4.0;
      int choice = lines.isEmpty() ? 0 : random.nextInt(9);
      if (choice < 2) {
        Growing line = new Growing();
        line.restart(position, random);
        line.slot = tournament.add(line);
        lines.add(line);
      } else if (choice == 2) {
        tournament.remove(lines.remove(random.nextInt(lines.size())).slot);
      } else if (choice < 6) {
        Growing line = lines.get(random.nextInt(lines.size()));
        line.restart(position, random);
        tournament.changed(line.slot);
      }
      ToDoubleFunction<Growing> value = line -> line.intercept + line.slope * position;
      Optional<Growing> highest =
          lines.stream().filter(line -> line.eligible).max(Comparator.comparingDouble(value));

      assertThat(tournament.highestAt(position))
          .isEqualTo(highest.map(value::applyAsDouble).orElse(Double.NEGATIVE_INFINITY));
      assertThat(tournament.winner()).isSameAs(highest.orElse(null));
    }
  }
}
