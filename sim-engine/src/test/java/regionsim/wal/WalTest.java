package regionsim.wal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.clock.Clock;
import regionsim.env.Environment;
import regionsim.scenario.ClusterSpec;
import regionsim.scenario.HardwarePreset;
import regionsim.scenario.Scenario;
import regionsim.settings.Settings;
import regionsim.settings.WalSettings;

class WalTest {
  private static final int FILE = 1 << 20;
  private static final int MAX_LOGS = 6;

  /** A store that is written so often that it has edits in every file while it grows. */
  private static final class Edits extends WalPin {
    final TreeSet<Long> files = new TreeSet<>();
    boolean growing = true;

    Edits(Wal<Edits> wal) {
      super(wal, true);
    }

    @Override
    protected double edits() {
      return 1e6;
    }

    @Override
    public boolean isFlushing() {
      return false;
    }
  }

  /** The brute force rolls each file, and notes for each store the files that hold its edits. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void keepsTheFilesAndAsksForTheFlushesOfAWalThatRollsEachFile(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Environment env = environment();
    List<Edits> asked = new ArrayList<>();
    Wal<Edits> wal = new Wal<>(env, asked::addAll);
    List<Edits> stores = new ArrayList<>();
    int forced = 0;
    wal.setRate(FILE);
    env.clock().runUntil(0.5);

    // Each pass goes from the middle of one file to the middle of the next.
    for (long file = 0; file < 500; file++) {
      change(stores, wal, file, random);
      env.clock().runUntil(file + 1.5);
      TreeSet<Long> pinned = new TreeSet<>();
      stores.forEach(store -> pinned.addAll(store.files));
      List<Edits> oldest =
          stores.stream()
              .filter(store -> pinned.size() > MAX_LOGS && store.files.contains(pinned.first()))
              .toList();

      assertThat(wal.liveFiles()).isEqualTo(1 + Math.max(1, pinned.size()));
      assertThat(asked).isEqualTo(oldest);

      forced += oldest.size();
      oldest.forEach(WalPin::release);
      stores.removeAll(oldest);
      asked.clear();
      for (Edits store : stores) {
        store.files.addAll(store.growing ? List.of(file + 1) : List.of());
      }
    }
    assertThat(forced).isGreaterThan(20);
    assertThat(wal.bytesWritten()).isCloseTo(500.5 * FILE, within(1.0));
  }

  /** A store gets its first edit, stops being written, or is flushed. */
  private static void change(
      List<Edits> stores, Wal<Edits> wal, long file, SplittableRandom random) {
    int choice = stores.isEmpty() ? 0 : random.nextInt(6);
    if (choice < 2) {
      Edits store = new Edits(wal);
      store.files.add(file);
      wal.add(store);
      stores.add(store);
    } else if (choice < 5) {
      Edits store = stores.get(random.nextInt(stores.size()));
      store.growing = false;
      store.setGrowing(false);
    } else {
      stores.remove(random.nextInt(stores.size())).release();
    }
  }

  private static Environment environment() {
    Settings settings =
        Settings.DEFAULTS
            .with(WalSettings.BLOCK_SIZE, 2L * FILE)
            .with(WalSettings.MAX_LOGS, MAX_LOGS);
    ClusterSpec cluster = new ClusterSpec(1, 1L << 30, 0, HardwarePreset.SSD.hardware());
    return Environment.of(
        new Scenario(
            "wal",
            OffsetDateTime.parse("2027-01-04T00:00:00Z"),
            600,
            0,
            OptionalDouble.empty(),
            1,
            cluster,
            settings,
            List.of(),
            Map.of(),
            List.of(),
            1,
            List.of(),
            List.of()),
        new Clock());
  }
}
