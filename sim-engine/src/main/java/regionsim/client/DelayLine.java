package regionsim.client;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A flow that comes out a fixed time after it went in, held as cohorts of steady rate. Short
 * cohorts are averaged with their neighbours, which bounds their number and loses no request.
 */
final class DelayLine {
  private static final int RESOLUTION = 16;

  /** From {@code time} the output is {@code rate}. */
  private record Edge(double time, double rate) {}

  private final double delay;
  private final double shortest;
  private final List<Edge> edges = new ArrayList<>();
  private double output;

  /** {@code finest} is a time below which cohorts are merged however short the delay is. */
  DelayLine(double delay, double finest) {
    this.delay = delay;
    shortest = Math.max(delay / RESOLUTION, finest);
  }

  double output() {
    return output;
  }

  double nextEdge() {
    return edges.isEmpty() ? Double.POSITIVE_INFINITY : edges.get(0).time();
  }

  boolean isEmpty() {
    return edges.isEmpty() && output == 0;
  }

  void advance(double now) {
    while (nextEdge() <= now) {
      output = edges.remove(0).rate();
    }
  }

  /** Evens out what comes out until a time that is no more than the delay away. */
  void smooth(double now, double until) {
    advance(now);
    if (nextEdge() < until) {
      double mean = countUntil(now, until) / (until - now);
      advance(until);
      edges.add(0, new Edge(until, output));
      output = mean;
    }
  }

  void setInput(double now, double rate) {
    double time = now + delay;
    if (!edges.isEmpty() && edges.get(edges.size() - 1).time() == time) {
      edges.remove(edges.size() - 1);
    }
    if (rate == input()) {
      return;
    }
    int size = edges.size();
    if (size >= 2 && time - edges.get(size - 2).time() < shortest) {
      double from = edges.get(size - 2).time();
      double count =
          edges.get(size - 2).rate() * (edges.get(size - 1).time() - from)
              + input() * (time - edges.get(size - 1).time());
      edges.remove(size - 1);
      edges.set(size - 2, new Edge(from, count / (time - from)));
    }
    edges.add(new Edge(time, rate));
  }

  /** Adds requests that will come out evenly over the whole delay. */
  void spread(double now, double count) {
    double input = input();
    double rate = count / delay;
    output += rate;
    edges.removeIf(edge -> edge.time() == now + delay);
    edges.replaceAll(edge -> new Edge(edge.time(), edge.rate() + rate));
    edges.add(new Edge(now + delay, input));
  }

  /** How many requests come out from now until the given time. */
  double countUntil(double now, double until) {
    double end = Math.min(until, now + delay);
    double count = 0;
    double from = now;
    double rate = output;
    for (Edge edge : edges) {
      count += rate * Math.max(0, Math.min(end, edge.time()) - from);
      from = Math.max(now, edge.time());
      rate = edge.rate();
    }
    return count + rate * Math.max(0, end - from);
  }

  /** Adds a share of another line's requests. */
  void add(DelayLine other, double share) {
    List<Edge> sums =
        Stream.concat(edges.stream(), other.edges.stream())
            .map(Edge::time)
            .distinct()
            .sorted()
            .map(time -> new Edge(time, outputAt(time) + share * other.outputAt(time)))
            .toList();
    output += share * other.output;
    edges.clear();
    edges.addAll(sums);
  }

  private double outputAt(double time) {
    return edges.stream()
        .filter(edge -> edge.time() <= time)
        .reduce((earlier, later) -> later)
        .map(Edge::rate)
        .orElse(output);
  }

  private double input() {
    return edges.isEmpty() ? output : edges.get(edges.size() - 1).rate();
  }
}
