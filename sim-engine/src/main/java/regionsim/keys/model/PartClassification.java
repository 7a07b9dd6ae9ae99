package regionsim.keys.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import regionsim.keys.space.MovingLevel;
import regionsim.keys.template.Part;

/**
 * Sorts a template's parts into three kinds. A moving part follows the clocks slowly enough to be
 * tracked. A drawn part prints a group of fields. A loose part mixes a fast clock or too many
 * values to list, and counts as random on its own.
 */
final class PartClassification {
  final Map<Part, List<MovingLevel.Track>> moving = new LinkedHashMap<>();
  final List<Part> loose = new ArrayList<>();

  /** The drawn parts of each group of fields; every random name of the template is in one. */
  final Map<List<String>, List<Part>> drawn = new LinkedHashMap<>();

  PartClassification(List<Part> parts, RequestValues requests) {
    List<Part> still = new ArrayList<>();
    List<List<String>> groups = new ArrayList<>();
    for (Part part : parts) {
      for (String name : part.names()) {
        if (requests.variable(name) instanceof Domain) {
          join(groups, List.of(name));
        }
      }
      long clocks = requests.clocksIn(part);
      List<MovingLevel.Track> tracks =
          clocks == part.names().size() ? Trajectories.of(part, requests) : List.of();
      if (!tracks.isEmpty()) {
        moving.put(part, tracks);
      } else if (clocks == 0 && fits(joined(groups, part.names()), requests)) {
        join(groups, part.names());
        still.add(part);
      } else {
        loose.add(part);
      }
    }
    for (List<String> group : groups) {
      drawn.put(group, still.stream().filter(part -> group.containsAll(part.names())).toList());
    }
  }

  private static boolean fits(List<String> names, RequestValues requests) {
    double count = 1;
    for (String name : names) {
      count *= requests.domain(name).count();
    }
    return names.size() == 1 || count <= FieldGroup.SCRAMBLED_LIMIT;
  }

  private static void join(List<List<String>> groups, List<String> names) {
    List<String> joined = joined(groups, names);
    groups.removeIf(joined::containsAll);
    groups.add(joined);
  }

  private static List<String> joined(List<List<String>> groups, List<String> names) {
    Set<String> joined = new LinkedHashSet<>(names);
    groups.stream().filter(group -> !Collections.disjoint(group, names)).forEach(joined::addAll);
    return List.copyOf(joined);
  }
}
