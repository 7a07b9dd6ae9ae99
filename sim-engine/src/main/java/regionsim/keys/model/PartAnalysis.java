package regionsim.keys.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import regionsim.keys.template.Filter;
import regionsim.keys.template.Form;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartValue;

/** What a part does to its sources, judged from its filters and from real requests. */
public final class PartAnalysis {
  private static final int SAMPLES = 4096;

  private final Part part;
  private final RequestValues requests;
  private final double distinct;

  /** Sampled values of the source, in order. {@code outputs} has the bytes that they give. */
  private final List<PartValue> inputs = new ArrayList<>();

  private final List<String> outputs;

  public PartAnalysis(Part part, RequestValues requests) {
    this.part = part;
    this.requests = requests;
    distinct = Cardinality.of(part, requests);
    SplittableRandom random = new SplittableRandom(0);
    long count = requests.schedule.requests();
    inputs.add(part.source().value(requests.draw(0, random)));
    while (inputs.size() < SAMPLES) {
      inputs.add(part.source().value(requests.draw(random.nextLong(count), random)));
    }
    boolean numeric = part.input().form().isNumeric();
    inputs.sort(
        numeric
            ? Comparator.comparingLong(PartValue::number)
            : Comparator.comparing(PartValue::text));
    outputs = inputs.stream().map(input -> part.chain().apply(input).text()).toList();
  }

  public double distinct() {
    return distinct;
  }

  public boolean isInjective() {
    if (part.chain().isLossless()) {
      return true;
    }
    return distinct >= Cardinality.ALL * Cardinality.ofSources(part, requests);
  }

  /** Whether the bytes ever go up, for 1, or down, for -1, as the source rises. */
  public boolean moves(int direction) {
    for (int i = 1; i < SAMPLES; i++) {
      String before = outputs.get(i - 1);
      String after = outputs.get(i);
      boolean moved =
          Integer.signum(after.compareTo(before)) == direction
              && before.length() == after.length()
              && inputs.get(i - 1).integer() >= 0
              && (part.chain().has(Filter::scrambles)
                  || inputs.get(i - 1).text().length() == inputs.get(i).text().length()
                  || !part.chain().has(filter -> filter.kind() == Filter.Kind.COARSE));
      if (moved) {
        return true;
      }
    }
    return false;
  }

  public boolean hasFixedWidth() {
    return outputs.stream().allMatch(output -> output.length() == outputs.get(0).length());
  }

  public boolean hasNegativeRemainder() {
    return inputs.stream().anyMatch(this::endsInNegativeRemainder);
  }

  private boolean endsInNegativeRemainder(PartValue input) {
    boolean negative = false;
    PartValue value = input;
    for (Filter filter : part.chain().filters()) {
      value = filter.function().apply(value);
      if (filter.shape().form() == Form.NUMBER || filter.hashes()) {
        negative =
            value.integer() < 0
                && (filter.kind() == Filter.Kind.WRAP || (negative && !filter.hashes()));
      }
    }
    return negative;
  }
}
