package regionsim.api;

import java.util.List;

/**
 * A scenario's variants by name, judged as {@code regionsim compare} judges them.
 *
 * @param places the best first; the variants in one place tie
 * @param unranked those that do not carry the load, or all if they have no operation in common
 * @param warnings what the command would print as warnings
 */
public record Ranking(List<List<String>> places, List<String> unranked, List<String> warnings) {
  /** The first place: one variant, those that tie, or none. */
  public List<String> winners() {
    return places.isEmpty() ? List.of() : places.get(0);
  }
}
