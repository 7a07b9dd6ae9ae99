package regionsim.ipc;

import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.client.Backoff;
import regionsim.keys.DutyCycle;

/**
 * The peaks of one server's load under keys that turn too quickly to follow. The source with the
 * highest peak sets the slots. Others with the same slots turn with it, and the rest count at their
 * means.
 */
final class PeakLoad {
  /** A cycle is played anew once the load of some slot is off by this share of the server. */
  private static final double TOLERANCE = 0.01;

  private final int handlers;
  private final double queuedCalls;
  private final double queuedBytes;
  private double[] played = new double[0];
  private double playedSlot;
  private @Nullable Bursts bursts;
  private ResourceUse highest = new ResourceUse();

  PeakLoad(int handlers, double queuedCalls, double queuedBytes) {
    this.handlers = handlers;
    this.queuedCalls = queuedCalls;
    this.queuedBytes = queuedBytes;
  }

  /** Returns whether any independent requests have a duty cycle. */
  boolean measure(List<CallQueue> queues, ServerCapacity capacity) {
    CallQueue leading = null;
    double most = 0;
    for (CallQueue queue : queues) {
      if (queue.cycle() != null) {
        ResourceUse peak = new ResourceUse();
        peak.add(queue.cost(), queue.shareAtATime() * queue.sent());
        leading = peak.of(capacity, handlers) > most ? queue : leading;
        most = Math.max(most, peak.of(capacity, handlers));
      }
    }
    DutyCycle cycle = leading == null ? null : leading.cycle();
    if (leading == null || cycle == null) {
      bursts = null;
      return false;
    }
    double slot = cycle.seconds(leading.callers.rate());
    double[] use = new double[cycle.shares().length];
    double total = 0;
    double peak = 0;
    for (int i = 0; i < use.length; i++) {
      ResourceUse inSlot = inSlot(queues, slot, i);
      use[i] = inSlot.of(capacity, handlers);
      highest = use[i] > peak ? inSlot : highest;
      peak = Math.max(peak, use[i]);
      total += use[i];
    }
    if (peak <= 1) {
      bursts = null;
    } else if (bursts == null || differs(use, slot)) {
      played = use;
      playedSlot = slot;
      Backoff backoff = leading.source.callers.backoff();
      bursts = new Bursts(use, slot, queueSeconds(leading, peak), backoff);
    }
    return total > 0;
  }

  /** How long the server needs for full call queues. */
  private double queueSeconds(CallQueue leading, double peak) {
    return peak
        * Math.min(
            queuedCalls * leading.perCall() / highest.requests(), queuedBytes / highest.walBytes());
  }

  /** A passing wave of retries is no part of the cycle, so only new requests count. */
  private static ResourceUse inSlot(List<CallQueue> queues, double slot, int index) {
    ResourceUse use = new ResourceUse();
    for (CallQueue queue : queues) {
      DutyCycle cycle = queue.cycle();
      double share = queue.share();
      if (cycle != null && Math.abs(cycle.seconds(queue.callers.rate()) - slot) <= 1e-6 * slot) {
        share = cycle.shares()[index];
      }
      use.add(queue.cost(), share * queue.sent());
    }
    return use;
  }

  private boolean differs(double[] use, double slot) {
    for (int i = 0; i < use.length; i++) {
      if (Math.abs(use[i] - played[i]) > TOLERANCE * Math.max(1, use[i])) {
        return true;
      }
    }
    return Math.abs(slot - playedSlot) > TOLERANCE * slot;
  }

  /** Returns null if the server takes each peak as it comes. */
  @Nullable Bursts bursts() {
    return bursts;
  }

  ResourceUse highest() {
    return highest;
  }
}
