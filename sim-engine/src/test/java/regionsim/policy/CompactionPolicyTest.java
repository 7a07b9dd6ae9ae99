package regionsim.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.settings.Settings;

class CompactionPolicyTest {
  private record File(int index, long length, boolean isReference, boolean isCompacting)
      implements CompactionCandidate {
    @Override
    public boolean isMajorResult() {
      return false;
    }

    @Override
    public boolean isEmpty() {
      return false;
    }

    @Override
    public long minTimestamp() {
      return 0;
    }

    @Override
    public long maxTimestamp() {
      return 0;
    }

    @Override
    public long modifiedMillis() {
      return 0;
    }

    @Override
    public double jitterDraw() {
      return 0.5;
    }
  }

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
    List<File> files = new ArrayList<>();
    for (String size : sizes.split(" ", -1)) {
      long length = Long.parseLong(size.replace("r", "")) << 20;
      files.add(new File(files.size(), length, size.endsWith("r"), files.size() < compacting));
    }
    CompactionSelection<File> selection =
        Policies.compaction(Settings.DEFAULTS, Double.POSITIVE_INFINITY)
            .select(
                new StoreState<>(files, compacting, asked != null, days * 86_400_000L),
                "user".equals(asked),
                false);
    int from = selection.files().isEmpty() ? 0 : selection.files().get(0).index();
    assertThat(from + "-" + (from + selection.files().size()) + (selection.major() ? " major" : ""))
        .isEqualTo(chosen);
  }

  @Test
  void aStuckStoreIgnoresTheRatio() {
    long[] lengths = LongStream.of(300, 100, 100).map(mb -> mb << 20).toArray();
    FilePicker.Run all = new FilePicker.Run(0, 3);
    FilePicker picker = new ExploringPicker(new SizeLimits(Settings.DEFAULTS));
    assertThat(picker.pick(lengths, all, 3, false, false).size()).isZero();
    assertThat(picker.pick(lengths, all, 3, false, true)).isEqualTo(all);
  }
}
