package regionsim.keys.space;

import java.util.ArrayList;
import java.util.List;

/** The requests that have a subset of each field group's values, in some ranges of ordinals. */
public record RequestSet(List<FieldSubset> subsets, List<OrdinalRange> when) {
  /** The set's share of the requests in its ranges of ordinals. */
  double share() {
    double share = 1;
    for (FieldSubset subset : subsets) {
      share *= subset.share();
    }
    return share;
  }

  public RowWeights rows() {
    return rowsWithout(-1);
  }

  RowWeights rowsWithout(int group) {
    RowWeights rows = RowWeights.ONE;
    for (int i = 0; i < subsets.size(); i++) {
      rows = i == group ? rows : rows.times(subsets.get(i).rows());
    }
    return rows;
  }

  RequestSet with(int group, FieldSubset subset) {
    List<FieldSubset> changed = new ArrayList<>(subsets);
    changed.set(group, subset);
    return new RequestSet(changed, when);
  }

  RequestSet during(List<OrdinalRange> ranges) {
    return new RequestSet(subsets, ranges);
  }
}
