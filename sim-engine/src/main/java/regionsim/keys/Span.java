package regionsim.keys;

/** A workload's requests by ordinal, from {@code from} up to but not including {@code to}. */
public record Span(double from, double to) {
  public double length() {
    return to - from;
  }
}
