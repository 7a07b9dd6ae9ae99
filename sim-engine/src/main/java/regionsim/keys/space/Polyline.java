package regionsim.keys.space;

import regionsim.numeric.Bisection;

/** A rising function made of straight lines, level beyond its ends. */
@SuppressWarnings("ArrayRecordComponent") // never compared
record Polyline(double[] xs, double[] ys) {
  static final Polyline ZERO = new Polyline(new double[] {0}, new double[] {0});

  double at(double x) {
    int i = Bisection.floor(xs, x);
    if (i == xs.length - 1 || x <= xs[i]) {
      return ys[i];
    }
    return ys[i] + (ys[i + 1] - ys[i]) * (x - xs[i]) / (xs[i + 1] - xs[i]);
  }

  double top() {
    return ys[ys.length - 1];
  }

  Polyline inverse() {
    return new Polyline(ys, xs);
  }
}
