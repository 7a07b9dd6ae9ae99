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
 * Sorts a template's parts into three kinds. A moving part follows rising variables slowly enough
 * to be traced. A drawn part prints a group of random fields. A scattered part changes too fast or
 * has too many values to list, and counts as an independent random value.
 */
final class PartClassification {
  final Map<Part, List<MovingLevel.Trajectory>> moving = new LinkedHashMap<>();
  final List<Part> scattered = new ArrayList<>();

  /** The drawn parts of each group of fields; every random name of the template is in one. */
  final Map<List<String>, List<Part>> drawn = new LinkedHashMap<>();

  PartClassification(List<Part> parts, RequestValues requests) {
    List<Part> drawnParts = new ArrayList<>();
    List<List<String>> groups = new ArrayList<>();
    for (Part part : parts) {
      for (String name : part.names()) {
        if (requests.variable(name) instanceof Domain) {
          join(groups, List.of(name));
        }
      }
      long rising = requests.risingIn(part);
      List<MovingLevel.Trajectory> trajectories =
          rising == part.names().size() ? Trajectories.of(part, requests) : List.of();
      if (!trajectories.isEmpty()) {
        moving.put(part, trajectories);
      } else if (rising == 0 && fits(joined(groups, part.names()), requests)) {
        join(groups, part.names());
        drawnParts.add(part);
      } else {
        scattered.add(part);
      }
    }
    for (List<String> group : groups) {
      drawn.put(
          group, drawnParts.stream().filter(part -> group.containsAll(part.names())).toList());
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
