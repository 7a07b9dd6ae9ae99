package regionsim.benchmarks.jmh;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import regionsim.policy.CompactionCandidate;
import regionsim.policy.CompactionPolicy;
import regionsim.policy.CompactionSelection;
import regionsim.policy.Policies;
import regionsim.policy.StoreState;
import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;

/** One selection from a store of an old large file and recent flushes. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class CompactionSelectionBenchmark extends ShortBenchmark {
  private static final long MB = 1 << 20;
  private static final long FLUSH_MILLIS = 600_000;

  @Param({"4", "16", "64"})
  public int files;

  @Param({CompactionSettings.EXPLORING, CompactionSettings.RATIO_BASED})
  public String policyName;

  private CompactionPolicy policy;
  private StoreState<CompactionCandidate> store;

  @Setup
  public void fill() {
    Settings settings = Settings.DEFAULTS.with(CompactionSettings.POLICY, policyName);
    policy = Policies.compaction(settings, Double.POSITIVE_INFINITY);
    SplittableRandom random = new SplittableRandom(1);
    List<CompactionCandidate> oldestFirst = new ArrayList<>();
    for (int i = 0; i < files; i++) {
      long length = i == 0 ? 8192 * MB : random.nextLong(20 * MB, 128 * MB);
      long end = (i + 1) * FLUSH_MILLIS;
      oldestFirst.add(
          new FlushedFile(
              length,
              false,
              false,
              false,
              false,
              end - FLUSH_MILLIS,
              end,
              end,
              random.nextDouble()));
    }
    store = new StoreState<>(oldestFirst, 0, false, files * FLUSH_MILLIS);
  }

  @Benchmark
  public CompactionSelection<CompactionCandidate> select() {
    return policy.select(store, false, false);
  }

  private record FlushedFile(
      @Override long length,
      @Override boolean isReference,
      @Override boolean isCompacting,
      @Override boolean isMajorResult,
      @Override boolean isEmpty,
      @Override long minTimestamp,
      @Override long maxTimestamp,
      @Override long modifiedMillis,
      @Override double jitterDraw)
      implements CompactionCandidate {}
}
