package regionsim.scenarios.replay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import regionsim.scenarios.tree.FilePosition;

/** Reports the samples that a monitoring export lacks. */
final class Gaps {
  private static final int LISTED = 5;

  private final Path file;

  /** The names of the series that share a gap, by the remark that describes it. */
  private final Map<Remark, List<String>> gaps = new LinkedHashMap<>();

  Gaps(Path file) {
    this.file = file;
  }

  void add(String series, long line, long missing, String text) {
    if (missing > 0) {
      String count = missing == 1 ? "1 sample is " : missing + " samples are ";
      gaps.computeIfAbsent(
              new Remark(new FilePosition(file, line), count + text), gap -> new ArrayList<>())
          .add(series);
    }
  }

  List<Remark> remarks() {
    List<Remark> remarks = new ArrayList<>();
    gaps.entrySet().stream()
        .sorted(Comparator.comparingInt(gap -> gap.getKey().place().line()))
        .limit(LISTED)
        .forEach(
            gap -> {
              List<String> series = gap.getValue();
              String of =
                  series.size() == 1 ? "'" + series.get(0) + "'" : series.size() + " series";
              remarks.add(
                  new Remark(gap.getKey().place(), "in " + of + ", " + gap.getKey().text()));
            });
    if (gaps.size() > LISTED) {
      remarks.add(new Remark(new FilePosition(file, 0), "has " + gaps.size() + " gaps in all"));
    }
    return remarks;
  }
}
