package regionsim.keys.template;

import java.util.List;
import java.util.function.Function;

/** One pair of braces, as {@code text} has it, and the literal bytes that follow it. */
public record Part(String text, PartSource source, Shape input, FilterChain chain, String suffix) {
  /** A remainder that reaches this keeps the hash codes of a thousand neighbours in a row. */
  private static final long WIDE_REMAINDER = 0xffff;

  public String render(Function<String, PartValue> request) {
    return chain.apply(source.value(request)).text().concat(suffix);
  }

  public Shape output() {
    List<Filter> filters = chain.filters();
    return filters.isEmpty() ? input : filters.get(filters.size() - 1).shape();
  }

  /** Whether neighbouring values of its one source give keys in a row, and are not thrown apart. */
  public boolean sweeps() {
    return source instanceof PartSource.Named && (!chain.has(Filter::scrambles) || hashRises());
  }

  /** Whether it shows so much of Java's hash code of a number that neighbours stay together. */
  public boolean hashRises() {
    List<Filter> filters = chain.filters();
    int hash = chain.before(Filter::scrambles).filters().size();
    if (!(source instanceof PartSource.Named)
        || hash == filters.size()
        || filters.get(hash).kind() != Filter.Kind.POLYNOMIAL_HASH) {
      return false;
    }
    Form hashed = (hash == 0 ? input : filters.get(hash - 1).shape()).form();
    return (hashed == Form.NUMBER || hashed == Form.DIGITS)
        && filters.stream().skip(hash + 1L).noneMatch(Part::partsNeighbours);
  }

  private static boolean partsNeighbours(Filter filter) {
    return filter.scrambles()
        || filter.kind() == Filter.Kind.TAIL
        || (filter.kind() == Filter.Kind.WRAP && filter.high() < WIDE_REMAINDER);
  }

  /** An id that is the same while the part keeps its length and only rises or only falls. */
  public long segment(Function<String, PartValue> request) {
    if (hashRises()) {
      return chain.segmentThroughHash(source.value(request));
    }
    long segment = chain.segment(source.value(request), true);
    if (source instanceof PartSource.Group group) {
      for (Part inner : group.layout().parts()) {
        segment = FilterChain.combine(segment, inner.segment(request));
      }
    }
    return segment;
  }

  /** The parts with one named source each that feed this one's first hash, or else this part. */
  public List<Part> leaves() {
    if (source instanceof PartSource.Group group) {
      return group.layout().parts().stream().flatMap(inner -> inner.leaves().stream()).toList();
    }
    return List.of(with(chain.before(Filter::hashes)));
  }

  /** The names of the sources, each once. */
  public List<String> names() {
    if (source instanceof PartSource.Named named) {
      return List.of(named.name());
    }
    return leaves().stream().flatMap(leaf -> leaf.names().stream()).distinct().toList();
  }

  public Part with(FilterChain other) {
    return new Part(text, source, input, other, suffix);
  }

  /** The first so many bytes of this part. */
  public Part taking(int count) {
    return with(chain.then(TextFilters.take(output(), count)));
  }

  /** This part without its first so many bytes. */
  public Part skipping(int count) {
    return with(chain.then(TextFilters.skip(output(), count)));
  }

  /** The parts that feed this one's last hash, which may have hashes of their own. */
  public List<Part> hashInputs() {
    FilterChain before = new FilterChain(chain.filters().subList(0, chain.lastHash()));
    return source instanceof PartSource.Group group && before.filters().isEmpty()
        ? group.layout().parts()
        : List.of(with(before));
  }
}
