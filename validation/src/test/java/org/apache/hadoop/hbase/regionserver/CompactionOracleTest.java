package org.apache.hadoop.hbase.regionserver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.regionserver.compactions.CompactionRequestImpl;
import org.apache.hadoop.hbase.regionserver.compactions.DateTieredCompactionPolicy;
import org.apache.hadoop.hbase.regionserver.compactions.DateTieredCompactionRequest;
import org.apache.hadoop.hbase.regionserver.compactions.ExploringCompactionPolicy;
import org.apache.hadoop.hbase.regionserver.compactions.FIFOCompactionPolicy;
import org.apache.hadoop.hbase.regionserver.compactions.RatioBasedCompactionPolicy;
import org.apache.hadoop.hbase.regionserver.compactions.SortedCompactionPolicy;
import org.apache.hadoop.hbase.util.EnvironmentEdgeManager;
import org.apache.hadoop.hbase.util.ManualEnvironmentEdge;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.policy.CompactionPolicy;
import regionsim.policy.CompactionSelection;
import regionsim.policy.OffPeakHours;
import regionsim.policy.Policies;
import regionsim.policy.StoreState;
import regionsim.settings.CompactionSettings;

/** Each compaction policy against HBase's own, on 100,000 random stores. */
class CompactionOracleTest {
  private static final int FAMILIES = 500;
  private static final int STORES = 200;

  private final ManualEnvironmentEdge clock = new ManualEnvironmentEdge();

  private record Verdict(
      boolean needsCompaction, boolean majorDue, CompactionSelection<FakeFile> selection) {
    Map<String, Boolean> traits() {
      return Map.of(
          "needed",
          needsCompaction,
          "major due",
          majorDue,
          "nothing",
          selection.files().isEmpty(),
          "minor",
          !selection.files().isEmpty() && !selection.major(),
          "major",
          !selection.files().isEmpty() && selection.major(),
          "off-peak",
          selection.offPeak());
    }
  }

  @AfterEach
  void restoreTheClock() {
    EnvironmentEdgeManager.reset();
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        ExploringCompactionPolicy.class,
        RatioBasedCompactionPolicy.class,
        FIFOCompactionPolicy.class,
        DateTieredCompactionPolicy.class
      })
  void selectsWhatHbaseSelects(Class<? extends SortedCompactionPolicy> type) throws Exception {
    EnvironmentEdgeManager.injectEdge(clock);
    SplittableRandom random = new SplittableRandom(type.getName().hashCode());
    Map<String, Integer> seen = new TreeMap<>();
    for (int i = 0; i < FAMILIES; i++) {
      RandomFamily family = new RandomFamily(random);
      family.settings.set(CompactionSettings.POLICY, type.getName());
      SortedCompactionPolicy hbase =
          type.getConstructor(Configuration.class, StoreConfigInformation.class)
              .newInstance(family.settings.hbase, family);
      CompactionPolicy ours = Policies.compaction(family.settings.ours, family.ttlSeconds());
      for (int j = 0; j < STORES; j++) {
        StoreState<FakeFile> store = family.store();
        boolean byUser = random.nextBoolean();
        boolean offPeak = random.nextInt(3) == 0;
        Verdict verdict =
            new Verdict(
                ours.needsCompaction(store),
                ours.isMajorDue(store),
                withoutIdleCuts(ours.select(store, byUser, offPeak)));
        assertThat(verdict)
            .as(
                "%s, TTL %s, by user %b, off-peak %b, %s",
                family.settings.given(), family.ttlSeconds(), byUser, offPeak, store)
            .isEqualTo(ask(hbase, store, byUser, offPeak));
        verdict.traits().forEach((trait, has) -> seen.merge(trait, has ? 1 : 0, Integer::sum));
      }
    }
    assertThat(seen).allSatisfy((trait, stores) -> assertThat(stores).as(trait).isGreaterThan(500));
  }

  private Verdict ask(
      SortedCompactionPolicy hbase, StoreState<FakeFile> store, boolean byUser, boolean offPeak)
      throws IOException {
    clock.setValue(store.now());
    List<HStoreFile> files = List.copyOf(store.files());
    List<HStoreFile> compacting = files.stream().filter(f -> ((FakeFile) f).compacting).toList();
    CompactionRequestImpl request =
        hbase.selectCompaction(
            files, compacting, byUser, offPeak, store.forceMajor() && compacting.isEmpty());
    return new Verdict(
        hbase.needsCompaction(files, compacting),
        hbase.shouldPerformMajorCompaction(files),
        withoutIdleCuts(
            new CompactionSelection<>(
                request.getFiles().stream().map(FakeFile.class::cast).toList(),
                request.isMajor(),
                request.isAllFiles(),
                request.isOffPeak(),
                request instanceof DateTieredCompactionRequest tiered
                    ? tiered.getBoundaries()
                    : List.of())));
  }

  /** A boundary with no cell before it makes no file. */
  private static CompactionSelection<FakeFile> withoutIdleCuts(
      CompactionSelection<FakeFile> selection) {
    long oldest =
        selection.files().stream()
            .filter(file -> !file.isEmpty())
            .mapToLong(FakeFile::minTimestamp)
            .min()
            .orElse(Long.MAX_VALUE);
    return new CompactionSelection<>(
        selection.files(),
        selection.major(),
        selection.allFiles(),
        selection.offPeak(),
        selection.boundaries().stream().filter(boundary -> boundary > oldest).toList());
  }

  @Test
  void offPeakHoursAreHbases() {
    for (int start = -1; start < 24; start++) {
      for (int end = -1; end < 24; end++) {
        var hbase =
            org.apache.hadoop.hbase.regionserver.compactions.OffPeakHours.getInstance(start, end);
        for (int hour = 0; hour < 24; hour++) {
          assertThat(new OffPeakHours(start, end).include(hour))
              .isEqualTo(hbase.isOffPeakHour(hour));
        }
      }
    }
  }
}
