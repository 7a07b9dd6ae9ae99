package regionsim.studies.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static regionsim.studies.advice.Tables.put;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.keys.RowKey;
import regionsim.keys.SplitAlgorithm;
import regionsim.scenario.Read;
import regionsim.scenario.Write;

class FindingsTest {
  private static final List<RowKey> HEX = SplitAlgorithm.HEX_STRING.split(16);

  private static List<KeyFinding> findings(List<Read> reads, Write write) {
    return Tables.advice(HEX, OptionalInt.empty(), reads, write).findings();
  }

  private static List<Read> get(String... by) {
    return List.of(
        new Read("r", Read.Kind.GET, "t", List.of("cf"), List.of(by), Optional.empty(), 1e9, 1, 1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ; ",
      textBlock =
          """
      RisingPrefix ; {time}_{id} ; {id|reverse}_{time}
      RisingPrefix ; x{flake|invert} ; {shop}_{flake}
      RisingPrefix ; {time|date(yyyyMMdd)}{uuid} ; {uuid}{time|date(yyyyMMdd)}
      RisingPrefix ; {recent|pad(9)} ; {recent|md5}
      MovingHotSpot ; {time|div(600000)|md5}{uuid} ; {time|md5}{uuid}
      MovingHotSpot ; {time|div(86400000)|md5}{uuid} ; {id|mod(16)|hex}{uuid}
      FewBuckets ; {id|mod(4)}_{id} ; {id|mod(10)}_{id}
      FewBuckets ; {zone}_{time}_{id} ; {zone}_{uuid}
      HotKey ; {hot|md5} ; {warm|md5}
      HotKey ; {hot|md5}{id} ; {hot|md5}{uuid}
      MissedSplits ; user{user} ; {user|md5}
      MissedSplits ; {user|md5raw} ; {warm|md5}
      NegativeRemainder ; {uuid|hashcode|mod(16)}_{uuid} ; {uuid|hashcode|mod(16)|abs}_{uuid}
      RandomSalt ; {random(16)}_{user} ; {random(16)}_{user}_{id}
      Collisions ; {user|md5|take(4)} ; {user|md5|take(4)}{user}
      Collisions ; {shop}_{time|div(1000)} ; {shop}_{time|div(3600000)}
      Collisions ; {id|md5|take(6)} ; {id|md5}
      Ambiguous ; {shop}{user} ; {shop|pad(3)}{user}
      """)
  void firesOnTheFaultAndNotOnItsMend(String kind, String faulty, String mended) {
    assertThat(Tables.advice(faulty, HEX).findings())
        .map(f -> f.getClass().getSimpleName())
        .contains(kind);
    assertThat(Tables.advice(mended, HEX).findings())
        .map(f -> f.getClass().getSimpleName())
        .doesNotContain(kind);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{id|md5|take(4)}_{id}",
        "{uuid}",
        "{user|md5}",
        "{random(1000000000000000)|md5}",
        "{user|md5|take(2)}{user}_{time}"
      })
  void aSoundKeyHasNoFindings(String rowkey) {
    assertThat(Tables.advice(rowkey, HEX).findings()).isEmpty();
  }

  @Test
  void anUnsplitTableHasTooFewRegionsUnlessNoSplitsCanHelp() {
    assertThat(Tables.advice("{uuid}", List.of()).findings())
        .containsExactly(new KeyFinding.FewRegions(1, 10));
    assertThat(Tables.advice("{id}", List.of()).findings())
        .containsExactly(new KeyFinding.RisingPrefix("{id}", false));
  }

  @Test
  void aGetMustBeAbleToBuildTheKey() {
    assertThat(findings(get("id"), put("{random(16)|hex}{id}")))
        .containsExactly(new KeyFinding.RandomSalt("{random(16)|hex}", 16, "r", true));
    assertThat(findings(get("id"), put("{id|md5}{zone}")))
        .containsExactly(new KeyFinding.ChangingField("zone", "r", true));
    assertThat(findings(get("id", "zone"), put("{id|md5}{zone}"))).isEmpty();
  }

  @Test
  void aCounterMayHaveABucketOfTimeButNoTimestamp() {
    String user = "{user|md5|take(4)}{user}_";
    assertThat(findings(List.of(), Tables.write(Write.Kind.INCREMENT, user + "{time}", 8, 1)))
        .containsExactly(new KeyFinding.ChangingField("time", "w", false));
    assertThat(
            findings(
                List.of(), Tables.write(Write.Kind.INCREMENT, user + "{time|div(60000)}", 8, 1)))
        .isEmpty();
  }

  @Test
  void collisionsAreCounted() {
    assertThat(Tables.advice("{time|div(1000)|md5}", HEX).findings())
        .filteredOn(KeyFinding.Collisions.class::isInstance)
        .map(KeyFinding.Collisions.class::cast)
        .singleElement()
        .satisfies(
            f ->
                assertThat(new double[] {f.meant(), f.rows()})
                    .containsExactly(new double[] {1_800_000, 3600}, within(1.0)));
  }

  @Test
  void aKeyIsLongOnlyBesideSmallValues() {
    String rowkey = "{uuid}{user|pad(44)}";
    // Cells of 114 and 50 bytes, which take 192 and 128 bytes of heap.
    assertThat(findings(List.of(), Tables.write(Write.Kind.PUT, rowkey, 10, 1)))
        .containsExactly(new KeyFinding.LongKey(80, 1 - 128 / 192.0, 1 - 50 / 114.0));
    assertThat(findings(List.of(), put(rowkey))).isEmpty();
  }
}
