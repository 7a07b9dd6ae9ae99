package regionsim.keys.space;

import java.util.ArrayList;
import java.util.List;

/** A set of requests: a portion of each independent group of fields, during some stretches. */
public record Cell(List<Portion> portions, List<Stretch> when) {
  /** The share of the stretches' requests. */
  double share() {
    double share = 1;
    for (Portion portion : portions) {
      share *= portion.share();
    }
    return share;
  }

  public Rows rows() {
    return rowsWithout(-1);
  }

  Rows rowsWithout(int group) {
    Rows rows = Rows.ONE;
    for (int i = 0; i < portions.size(); i++) {
      rows = i == group ? rows : rows.times(portions.get(i).rows());
    }
    return rows;
  }

  Cell with(int group, Portion portion) {
    List<Portion> changed = new ArrayList<>(portions);
    changed.set(group, portion);
    return new Cell(changed, when);
  }

  Cell during(List<Stretch> stretches) {
    return new Cell(portions, stretches);
  }
}
