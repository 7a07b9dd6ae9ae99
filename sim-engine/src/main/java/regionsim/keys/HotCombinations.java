package regionsim.keys;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import regionsim.keys.model.Domain;
import regionsim.keys.model.KeyModel;
import regionsim.keys.model.ListedDomain;
import regionsim.keys.model.RequestValues;
import regionsim.keys.model.RowRepeats;
import regionsim.keys.space.KeyTree;
import regionsim.keys.template.ParsedTemplate;

/**
 * Keeps a hash of several large fields together with the values that it hashes, where some are hot.
 * Otherwise the region of a hot row would get as large a share of the rows as of the writes. The
 * combinations of each field's hottest values get a tree of their own, which holds them exactly.
 * The others get one tree for each field that can be the first to have a cold value.
 */
final class HotCombinations {
  /** With two Zipf fields of a million values, this leaves none with 0.01% of the requests. */
  private static final int HELD = 1 << 14;

  /** A combination with less than this share adds under a tenth to one of a thousand regions. */
  private static final double HOT = 1e-4;

  private static final double MOSTLY_KEPT = 0.9;

  private HotCombinations() {}

  /** As {@link KeyModel#of}. */
  static KeyModel model(ParsedTemplate layout, RequestValues requests, double burst) {
    KeyModel whole = KeyModel.of(layout, requests, burst);
    List<String> names = whole.hashedTogether();
    List<Domain> fields = names.stream().map(name -> heaviestFirst(requests, name)).toList();
    double heaviest = fields.stream().mapToDouble(f -> shareOf(f, 0)).reduce(1, (a, b) -> a * b);
    if (names.isEmpty() || heaviest < HOT || isSeldomOverwritten(layout, requests, heaviest)) {
      return whole;
    }
    long[] hot = hotCounts(fields);
    List<KeyTree> trees = new ArrayList<>();
    RequestValues allHot = requests;
    double share = 1;
    for (int i = 0; i < hot.length; i++) {
      Domain field = fields.get(i);
      long cold = field.first() + hot[i];
      if (cold <= field.last()) {
        RequestValues rest = allHot.with(names.get(i), DomainSlice.of(field, cold, field.last()));
        add(trees, KeyModel.of(layout, rest, burst), share * field.share(cold, field.last()));
      }
      allHot = allHot.with(names.get(i), DomainSlice.of(field, field.first(), cold - 1));
      share *= field.share(field.first(), cold - 1);
    }
    add(trees, KeyModel.of(layout, allHot, burst), share);
    return whole.with(trees);
  }

  /** A clock in the key can give even the hottest combination a new row for most of its writes. */
  private static boolean isSeldomOverwritten(
      ParsedTemplate layout, RequestValues requests, double share) {
    if (layout.parts().stream().noneMatch(part -> requests.risingIn(part) > 0)) {
      return false;
    }
    RequestValues day = requests.opening();
    double count = (double) day.schedule().requests();
    RowRepeats repeats = KeyModel.of(layout, day, Double.POSITIVE_INFINITY).repeats();
    return repeats == null
        || repeats.survival(0, count, 1, 1).kept(0, count, 0).applyAsDouble(share) > MOSTLY_KEPT;
  }

  private static void add(List<KeyTree> trees, KeyModel model, double share) {
    if (share > 0) {
      model.trees().forEach(tree -> trees.add(tree.withShare(share)));
    }
  }

  private static Domain heaviestFirst(RequestValues requests, String name) {
    Domain field = (Domain) requests.variable(name);
    return field instanceof ListedDomain listed ? listed.heaviestFirst() : field;
  }

  /** Adds to the field whose next value makes the heaviest combination, until there is no room. */
  private static long[] hotCounts(List<Domain> fields) {
    long[] counts = new long[fields.size()];
    Arrays.fill(counts, 1);
    while (true) {
      long held = Arrays.stream(counts).reduce(1, (a, b) -> a * b);
      int best = -1;
      double most = 0;
      for (int i = 0; i < counts.length; i++) {
        Domain field = fields.get(i);
        if ((double) counts[i] < field.count() && held + held / counts[i] <= HELD) {
          double weight = shareOf(field, counts[i]) / shareOf(field, 0);
          best = weight > most ? i : best;
          most = Math.max(most, weight);
        }
      }
      if (best < 0) {
        return counts;
      }
      counts[best]++;
    }
  }

  private static double shareOf(Domain field, long rank) {
    return field.share(field.first() + rank, field.first() + rank);
  }
}
