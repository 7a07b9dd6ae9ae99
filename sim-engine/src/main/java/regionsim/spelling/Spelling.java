package regionsim.spelling;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the name that a user probably meant. */
public final class Spelling {
  private static final int MAX_LISTED = 16;

  private Spelling() {}

  /** The closest name within so many edits, whatever its case; the first of equals. */
  public static Optional<String> nearest(String typed, Collection<String> names, int maxEdits) {
    LevenshteinDistance distance = new LevenshteinDistance(maxEdits);
    String lower = typed.toLowerCase(Locale.ROOT);
    Optional<String> best = Optional.empty();
    int lowest = Integer.MAX_VALUE;
    for (String name : names) {
      int edits = distance.apply(lower, name.toLowerCase(Locale.ROOT));
      // People seldom mistype the first letter, so "sdd" is ssd and not hdd.
      int score = 2 * edits + (name.regionMatches(true, 0, typed, 0, 1) ? 0 : 1);
      if (edits >= 0 && score < lowest) {
        lowest = score;
        best = Optional.of(name);
      }
    }
    return best;
  }

  /** The end of a message that asks whether a close name was meant; empty if none is close. */
  public static Optional<String> question(String typed, Collection<String> names) {
    return nearest(typed, names, Math.min(8, Math.max(2, typed.length() / 3)))
        .or(() -> names.stream().filter(n -> typed.length() > 2 && n.contains(typed)).findFirst())
        .map(name -> "; did you mean '" + name + "'?");
  }

  /** The end of a message about an unknown name: the close one, or else the valid ones. */
  public static String hint(String typed, Collection<String> names) {
    if (names.isEmpty()) {
      return "; there are none";
    }
    String listed = names.stream().limit(MAX_LISTED).collect(Collectors.joining(", "));
    return question(typed, names)
        .orElse("; expected one of " + listed + (names.size() > MAX_LISTED ? ", ..." : ""));
  }
}
