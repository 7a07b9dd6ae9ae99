package regionsim.keys.space;

import java.util.ArrayList;
import java.util.List;

/** A set of requests: a portion of each independent group of fields, during some stretches. */
public record RequestSet(List<FieldSubset> portions, List<OrdinalRange> when) {
  /** The share of the stretches' requests. */
  double share() {
    double share = 1;
    for (FieldSubset portion : portions) {
      share *= portion.share();
    }
    return share;
  }

  public RowWeights rows() {
    return rowsWithout(-1);
  }

  RowWeights rowsWithout(int group) {
    RowWeights rows = RowWeights.ONE;
    for (int i = 0; i < portions.size(); i++) {
      rows = i == group ? rows : rows.times(portions.get(i).rows());
    }
    return rows;
  }

  RequestSet with(int group, FieldSubset portion) {
    List<FieldSubset> changed = new ArrayList<>(portions);
    changed.set(group, portion);
    return new RequestSet(changed, when);
  }

  RequestSet during(List<OrdinalRange> stretches) {
    return new RequestSet(portions, stretches);
  }
}
