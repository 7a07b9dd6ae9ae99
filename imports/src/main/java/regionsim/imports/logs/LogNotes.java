package regionsim.imports.logs;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import regionsim.scenarios.tree.FilePosition;

/** What the reader has to tell the user. */
final class LogNotes {
  private static final int LISTED = 100;

  private final List<String> lines = new ArrayList<>();
  private final Set<String> others = new LinkedHashSet<>();
  private long unreadable;

  void unreadable(FilePosition place, String reason) {
    if (++unreadable <= LISTED) {
      lines.add(place + ": this line looks like an event but was left out, as " + reason);
    }
  }

  long unreadableCount() {
    return unreadable;
  }

  void add(String sentence) {
    others.add(sentence);
  }

  List<String> all() {
    List<String> all = new ArrayList<>(lines);
    if (unreadable > LISTED) {
      all.add("further lines that were left out in the same way: " + (unreadable - LISTED));
    }
    all.addAll(others);
    return all;
  }
}
