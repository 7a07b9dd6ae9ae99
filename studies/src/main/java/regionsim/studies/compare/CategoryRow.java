package regionsim.studies.compare;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import regionsim.result.FlushCause;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.studies.findings.Reads;

/**
 * A row whose cells are categories and not figures. It heads a section.
 *
 * @param column its name in compare.csv
 * @param cells one for each design; empty where it does not apply
 */
public record CategoryRow(String column, String label, List<Optional<Kind>> cells) {
  /** A value, and what a reader sees of it. */
  public record Kind(Enum<?> value, String text) {}

  /** How each design's rowkey serves a read. */
  static CategoryRow paths(List<Optional<Operation>> reads) {
    return new CategoryRow(
        "path",
        "path",
        reads.stream().map(read -> read.flatMap(Operation::work).map(CategoryRow::path)).toList());
  }

  /** What asked for most of each design's flushed files, on the first seed. */
  static CategoryRow flushCauses(List<Design> designs) {
    return new CategoryRow(
        "flush_cause", "mostly for", designs.stream().map(CategoryRow::flushCause).toList());
  }

  public String text(int design) {
    return cells.get(design).map(Kind::text).orElse("-");
  }

  private static Kind path(ReadWork work) {
    return new Kind(work.access(), Reads.path(work));
  }

  private static Optional<Kind> flushCause(Design design) {
    return new TreeMap<>(design.result().summary().flushes().byCause())
        .entrySet().stream()
            .filter(entry -> entry.getValue() > 0)
            .max(Map.Entry.comparingByValue())
            .map(entry -> new Kind(entry.getKey(), words(entry.getKey())));
  }

  private static String words(FlushCause cause) {
    return switch (cause) {
      case SIZE -> "flush size";
      case GLOBAL -> "server memory";
      case WAL -> "WAL limit";
      case PERIODIC -> "age of edits";
      case CLOSE -> "closing";
      case MANUAL -> "a command";
    };
  }
}
