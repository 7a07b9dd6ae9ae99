package regionsim.studies.text;

import java.util.ArrayList;
import java.util.List;

/** Divides a list among slides or screens. */
public final class Sublists {
  private Sublists() {}

  public static <T> List<List<T>> of(List<T> items, int size) {
    List<List<T>> batches = new ArrayList<>();
    for (int from = 0; from < items.size(); from += size) {
      batches.add(items.subList(from, Math.min(items.size(), from + size)));
    }
    return batches;
  }
}
