package regionsim.studies.findings;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import regionsim.result.FlushCause;

/**
 * Most flushes come long before the flush size.
 *
 * @param early the causes of the small flushes, the commonest first
 * @param full the flushes that did reach the flush size
 * @param files all the files that were flushed
 */
public record SmallFlushes(List<Group> early, Group full, long files) implements RunFinding {
  /** Fewer files than this are no pattern. */
  private static final int FEWEST = 10;

  /** A flush is small below this share of a full one. */
  private static final double SMALL = 0.5;

  /** The files that were flushed for one cause. */
  public record Group(FlushCause cause, long files, double meanBytes) {
    static Group of(FlushCause cause, FlushActivity activity) {
      long files = activity.files(cause);
      return new Group(cause, files, activity.bytes().getOrDefault(cause, 0.0) / files);
    }
  }

  static Optional<SmallFlushes> of(FlushActivity activity) {
    Group full = Group.of(FlushCause.SIZE, activity);
    double fullBytes = full.files > 0 ? full.meanBytes : activity.flushSize();
    List<Group> early =
        Stream.of(FlushCause.GLOBAL, FlushCause.WAL, FlushCause.PERIODIC)
            .map(cause -> Group.of(cause, activity))
            .filter(group -> group.files > 0 && group.meanBytes < SMALL * fullBytes)
            .sorted(Comparator.comparingLong(group -> -group.files))
            .toList();
    SmallFlushes found = new SmallFlushes(early, full, activity.allFiles());
    return Optional.of(found)
        .filter(each -> each.small() >= FEWEST && 2 * each.small() > each.files);
  }

  @Override
  public Kind kind() {
    return Kind.SMALL_FLUSHES;
  }

  @Override
  public Map<String, Number> figures() {
    return Map.of("files", files, "small_files", small());
  }

  private long small() {
    return early.stream().mapToLong(Group::files).sum();
  }
}
