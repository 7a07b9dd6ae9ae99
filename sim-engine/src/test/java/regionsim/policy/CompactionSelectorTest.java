package regionsim.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.settings.Settings;

class CompactionSelectorTest {
  private record File(long length, boolean isReference, double modified, double jitterDraw)
      implements Candidate {}

  /** Files are megabytes, oldest first, with r for a reference; all are {@code days} old. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      # files                 | compacting | asked  | days | chosen
      1000 100 100 100        | 0          |        | 0    | 1-4
      100 10 10               | 0          |        | 0    | 0-3
      100 20 20               | 0          |        | 0    | 0-0
      10 10 10 10 10          | 2          |        | 0    | 2-5
      1 1 1 1 1 1 1 1 1 1 1 1 | 0          |        | 0    | 0-10
      900r 1                  | 0          |        | 0    | 0-2
      900 1                   | 0          | user   | 0    | 0-2 major
      1 1 1 1 1 1 1 1 1 1 1 1 | 0          | user   | 0    | 0-12 major
      1 1 1 1 1 1 1 1 1 1 1 1 | 0          | system | 0    | 0-10
      900 1                   | 0          |        | 6    | 0-0
      900 1                   | 0          |        | 8    | 0-2 major
      900                     | 0          |        | 8    | 0-0
      """)
  void chooses(String sizes, int compacting, String asked, int days, String chosen) {
    List<File> files =
        Stream.of(sizes.split(" "))
            .map(
                size ->
                    new File(
                        Long.parseLong(size.replace("r", "")) << 20, size.endsWith("r"), 0, 0.5))
            .toList();
    StoreState store =
        new StoreState(files, compacting, compacting, asked != null, false, days * 86_400.0);
    Selection selection =
        new CompactionSelector(Settings.DEFAULTS).select(store, "user".equals(asked));
    assertThat(selection.from() + "-" + selection.to() + (selection.major() ? " major" : ""))
        .isEqualTo(chosen);
  }

  @Test
  void aStuckStoreIgnoresTheRatio() {
    List<File> files =
        LongStream.of(300, 100, 100).mapToObj(mb -> new File(mb << 20, false, 0, 0)).toList();
    CompactionPolicy policy = new ExploringCompactionPolicy(Settings.DEFAULTS);
    assertThat(policy.choose(files, 0, false).size()).isZero();
    assertThat(policy.choose(files, 0, true).size()).isEqualTo(3);
  }
}
