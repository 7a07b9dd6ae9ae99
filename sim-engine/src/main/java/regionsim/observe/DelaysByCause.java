package regionsim.observe;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.result.Cause;

/** What each cause cost the requests that finished in one window. */
final class DelaysByCause {
  /** The shortest delay that makes a spike however few requests it hits: half a default pause. */
  private static final double NOTICEABLE = 0.05;

  private final Share[] byCause =
      Stream.generate(Share::new).limit(Cause.values().length).toArray(Share[]::new);

  /** The requests that one cause delayed, and the origin of its costliest delay. */
  static final class Share {
    double count;
    double noticeable;
    double failed;
    double seconds;
    double until;
    private double mostSeconds;
    @Nullable Origin origin;
  }

  void add(double count, double delay, Origin origin, double now) {
    Share share = byCause[origin.cause().ordinal()];
    share.count += count;
    share.until = now;
    share.noticeable += delay >= NOTICEABLE ? count : 0;
    share.seconds += count * delay;
    if (count * delay >= share.mostSeconds) {
      share.mostSeconds = count * delay;
      share.origin = origin;
    }
  }

  void addFailed(double count, Origin origin) {
    byCause[origin.cause().ordinal()].failed += count;
  }

  /** The costliest cause of a noticeable delay; failing that, if asked, the costliest of all. */
  @Nullable Share culprit(boolean evenIfMild) {
    Share hard = null;
    Share any = null;
    for (Share share : byCause) {
      if (share.noticeable + share.failed >= 0.5
          && (hard == null || share.seconds > hard.seconds)) {
        hard = share;
      }
      if (share.origin != null && (any == null || share.seconds > any.seconds)) {
        any = share;
      }
    }
    return hard == null && evenIfMild ? any : hard;
  }

  void clear() {
    for (int i = 0; i < byCause.length; i++) {
      if (byCause[i].origin != null) {
        byCause[i] = new Share();
      }
    }
  }
}
