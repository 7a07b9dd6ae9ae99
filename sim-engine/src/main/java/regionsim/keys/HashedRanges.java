package regionsim.keys;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.LongStream;
import regionsim.keys.model.RequestValues;
import regionsim.keys.template.ParsedTemplate;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartSource;
import regionsim.keys.template.PartValue;

/**
 * Cuts each hash of a range of bytes down to the parts inside that range, so that the model sees
 * what decides it. Where a part lies depends on the values before it, so real requests are
 * measured.
 */
final class HashedRanges {
  private static final int SAMPLES = 4096;

  private final RequestValues requests;
  private final List<Function<String, PartValue>> samples = new ArrayList<>();

  private HashedRanges(RequestValues requests) {
    this.requests = requests;
  }

  /** A template that gives these requests the same keys. */
  static ParsedTemplate narrowed(ParsedTemplate layout, RequestValues requests) {
    return new HashedRanges(requests).narrowed(layout);
  }

  private ParsedTemplate narrowed(ParsedTemplate layout) {
    return new ParsedTemplate(
        layout.prefix(), layout.parts().stream().map(this::narrowed).toList());
  }

  private Part narrowed(Part part) {
    if (!(part.source() instanceof PartSource.Group group)) {
      return part;
    }
    PartSource.Group inner =
        new PartSource.Group(narrowed(group.layout()), group.from(), group.to());
    return new Part(
        part.text(),
        group.isWhole() ? inner : withoutConstants(fromStart(upToEnd(inner))),
        part.input(),
        part.chain(),
        part.suffix());
  }

  /** Drops the parts that start beyond the range, and cuts those that reach beyond it. */
  private PartSource.Group upToEnd(PartSource.Group group) {
    List<Part> parts = new ArrayList<>();
    int room = group.to() - group.layout().prefix().length();
    for (Part part : group.layout().parts()) {
      if (room <= 0) {
        break;
      }
      IntSummaryStatistics widths = widths(part);
      parts.add(widths.getMax() > room ? part.taking(room) : part);
      room -= widths.getMin() + part.suffix().length();
    }
    return new PartSource.Group(
        new ParsedTemplate(group.layout().prefix(), parts), group.from(), group.to());
  }

  /** Drops the skipped parts, as far as their widths are fixed: a varying one moves the others. */
  private PartSource.Group fromStart(PartSource.Group group) {
    String prefix = group.layout().prefix();
    List<Part> parts = new ArrayList<>(group.layout().parts());
    int dropped = 0;
    while (!parts.isEmpty() && dropped + prefix.length() < group.from()) {
      int skipped = group.from() - dropped - prefix.length();
      IntSummaryStatistics widths = widths(parts.get(0));
      if (widths.getMin() >= skipped && widths.getMax() > skipped) {
        parts.set(0, parts.get(0).skipping(skipped));
        prefix = "";
        dropped = group.from();
      } else if (widths.getMin() == widths.getMax()) {
        dropped += prefix.length() + widths.getMin();
        prefix = parts.remove(0).suffix();
      } else {
        break;
      }
    }
    return new PartSource.Group(
        new ParsedTemplate(prefix, parts), group.from() - dropped, group.to() - dropped);
  }

  /** Makes a literal of a last part that never changes, such as the first digits of the time. */
  private PartSource.Group withoutConstants(PartSource.Group group) {
    String prefix = group.layout().prefix();
    List<Part> parts = new ArrayList<>(group.layout().parts());
    if (parts.isEmpty() || !isConstant(parts.get(parts.size() - 1))) {
      return group;
    }
    String bytes = parts.remove(parts.size() - 1).render(samples().get(0));
    if (parts.isEmpty()) {
      prefix += bytes;
    } else {
      Part last = parts.remove(parts.size() - 1);
      parts.add(
          new Part(last.text(), last.source(), last.input(), last.chain(), last.suffix() + bytes));
    }
    return new PartSource.Group(new ParsedTemplate(prefix, parts), group.from(), group.to());
  }

  private boolean isConstant(Part part) {
    return samples().stream().map(part::render).distinct().limit(2).count() == 1;
  }

  private IntSummaryStatistics widths(Part part) {
    return samples().stream()
        .mapToInt(request -> part.render(request).length() - part.suffix().length())
        .summaryStatistics();
  }

  /** The first and the last request, and others at random. */
  private List<Function<String, PartValue>> samples() {
    if (samples.isEmpty()) {
      SplittableRandom random = new SplittableRandom(0);
      long count = requests.schedule().requests();
      LongStream.concat(LongStream.of(0, count - 1), random.split().longs(SAMPLES, 0, count))
          .forEach(ordinal -> samples.add(requests.draw(ordinal, random)));
    }
    return samples;
  }
}
