package regionsim.clock;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a clock that runs apart has to tell the rest, in order of time. Its owner puts a divider
 * behind each sample that it takes, so that messages and samples are received in their own order.
 */
public final class Outbox {
  private @Nullable DoubleConsumer[] messages = new DoubleConsumer[0];

  /** The time and the amount of each message. */
  private double[] figures = new double[0];

  private int size;
  private int next;

  Outbox() {}

  void add(double time, @Nullable DoubleConsumer message, double amount) {
    if (size == messages.length) {
      messages = Arrays.copyOf(messages, 2 * size + 16);
      figures = Arrays.copyOf(figures, 2 * messages.length);
    }
    messages[size] = message;
    figures[2 * size] = time;
    figures[2 * size + 1] = amount;
    size++;
  }

  public void divide() {
    add(Double.POSITIVE_INFINITY, null, 0);
  }

  /** When the next message was sent; infinite at a divider. */
  public double nextTime() {
    return figures[2 * next];
  }

  public void deliverNext() {
    Objects.requireNonNull(messages[next]).accept(figures[2 * next + 1]);
    messages[next++] = null;
  }

  /** Delivers all up to the next divider, and passes that. */
  public void deliverToDivider() {
    while (messages[next] != null) {
      deliverNext();
    }
    if (++next == size) {
      size = 0;
      next = 0;
    }
  }
}
