package regionsim.observe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import regionsim.result.CloseUp;
import regionsim.result.Timeline;

/** Remembers the latest windows of some requests, and keeps those around the spikes that last. */
final class CloseUpRecorder {
  private static final int WINDOWS_AFTER = ServerHistory.WINDOWS / 5;

  private final Deque<Window> latest = new ArrayDeque<>();
  private final Deque<Order> orders = new ArrayDeque<>();
  private ServerHistory servers = new ServerHistory();
  private long count;

  private record Window(double from, double to, Timeline.Latency latency, double done) {}

  /** A close-up that is cut once enough windows have followed, unless it is cancelled by then. */
  static final class Order {
    private final String server;
    private final long due;
    boolean cancelled;
    CloseUp closeUp = CloseUp.NONE;

    private Order(String server, long due) {
      this.server = server;
      this.due = due;
    }
  }

  /** Asks for a close-up around the window that is about to be added. */
  Order order(String server) {
    Order order = new Order(server, count + WINDOWS_AFTER);
    orders.addLast(order);
    return order;
  }

  void add(double from, double to, Timeline.Latency latency, double done, ServerHistory history) {
    servers = history;
    if (latest.size() == ServerHistory.WINDOWS) {
      latest.removeFirst();
    }
    latest.addLast(new Window(from, to, latency, done));
    count++;
    while (!orders.isEmpty() && orders.getFirst().due < count) {
      fill(orders.removeFirst());
    }
  }

  /** The run is over, so no more windows will follow. */
  void finish() {
    orders.forEach(this::fill);
    orders.clear();
  }

  private void fill(Order order) {
    if (order.cancelled) {
      return;
    }
    List<CloseUp.Sample> samples = new ArrayList<>();
    for (Window window : latest) {
      samples.add(
          new CloseUp.Sample(
              window.from(),
              window.latency().p50(),
              window.latency().p99(),
              window.latency().max(),
              window.done() / (window.to() - window.from()),
              servers.of(order.server, count - latest.size() + samples.size())));
    }
    Window first = latest.getFirst();
    order.closeUp = new CloseUp(first.to() - first.from(), List.copyOf(samples));
  }
}
