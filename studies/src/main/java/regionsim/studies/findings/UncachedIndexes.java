package regionsim.studies.findings;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import regionsim.result.ReadWork;
import regionsim.result.Result;

/** A table's indexes and bloom filters do not stay in the block cache, so reads must fetch them. */
public record UncachedIndexes(String read, ReadWork work) implements RunFinding {
  /** From so many missed blocks for each get or scanner, they cost about as much as the data. */
  private static final double MANY = 0.5;

  static Optional<UncachedIndexes> of(Result result) {
    return Reads.of(result).stream()
        .map(read -> new UncachedIndexes(read.name(), read.work().orElseThrow()))
        .filter(found -> found.work.indexMisses() >= MANY * found.work.fanOut())
        .max(Comparator.comparingDouble(found -> found.work.indexMisses()));
  }

  @Override
  public Kind kind() {
    return Kind.INDEXES_UNCACHED;
  }

  @Override
  public Map<String, Number> figures() {
    return Map.of("index_bytes", work.indexBytes(), "index_misses", work.indexMisses());
  }
}
