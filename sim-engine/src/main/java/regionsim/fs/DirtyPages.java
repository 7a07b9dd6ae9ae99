package regionsim.fs;

import org.jspecify.annotations.Nullable;
import regionsim.clock.Clock;
import regionsim.clock.Ramp;
import regionsim.clock.Timer;
import regionsim.observe.Origin;
import regionsim.result.Link;
import regionsim.scenario.MachineMemory;

/**
 * What a server's DataNode has written to the page cache and its drives have yet to take, after
 * Linux's mm/page-writeback.c at its default settings. While the drives keep up, the delay before
 * write-back matters only as a new load begins; otherwise only what comes on top of it is counted.
 */
final class DirtyPages {
  /** vm.dirty_expire_centisecs. */
  static final double EXPIRY = 30;

  // vm.dirty_background_ratio and vm.dirty_ratio.
  private static final double BACKGROUND_SHARE = 0.1;
  private static final double LIMIT_SHARE = 0.2;

  /** Linux eases its brake gradually; here it is released at this share of the limit. */
  private static final double RELEASE_SHARE = 0.9;

  /** WALs that take this many times as much as before are a new load. */
  private static final double NEW_LOAD = 4;

  /** Fewer bytes than this count as none, so that rounding cannot leave a state open. */
  private static final double NONE = 1;

  enum State {
    /** The drives write as much as comes in. */
    KEEPING_UP,
    /** More has come in, but it is too little and too young for Linux to write it yet. */
    ABSORBING,
    /** Write-back takes all the turns that it can get. */
    BEHIND,
    /** It does, and writers are held to its speed. */
    THROTTLED
  }

  private final Clock clock;
  private final double background;
  private final double limit;
  private final Ramp backlog;
  private final Timer nextChange;
  private State state = State.KEEPING_UP;
  private double earlierInflow;
  private double expiresAt;
  private double lastWalRate;
  private double newLoadExpiresAt = Double.NEGATIVE_INFINITY;
  private @Nullable Origin origin;

  /** {@code onChange} is run when the state is due to change. */
  DirtyPages(Clock clock, MachineMemory memory, Runnable onChange) {
    this.clock = clock;
    background = BACKGROUND_SHARE * (double) memory.free();
    limit = LIMIT_SHARE * (double) memory.free();
    backlog = new Ramp(clock);
    nextChange = clock.timer(onChange);
  }

  State state() {
    return state;
  }

  /** Whether write-back meets drives that have no time to spare. */
  boolean isSaturating() {
    return state == State.BEHIND || state == State.THROTTLED;
  }

  /** Whether write-back takes every turn that it can get. */
  boolean isCatchingUp() {
    return state == State.THROTTLED
        || (state == State.BEHIND && (hasBacklog() || backlog.rate() > 0));
  }

  boolean hasBacklog() {
    return backlog.value() > NONE;
  }

  /** Notes the work that adds to the backlog now; null if none does. */
  void blame(@Nullable Origin work) {
    origin = work != null ? work : origin;
  }

  /** The work that last added to the backlog. */
  @Nullable Origin origin() {
    return origin;
  }

  /** What expires each second: what came in while the drives last kept up, before any new load. */
  double earlierInflow() {
    return earlierInflow;
  }

  /** Moves to the state that holds now, given whether the drives could take what is wanted. */
  void advance(boolean fits, double inflow, double walRate) {
    if (walRate > NEW_LOAD * lastWalRate && clock.now() >= newLoadExpiresAt) {
      newLoadExpiresAt = clock.now() + EXPIRY;
    }
    lastWalRate = walRate;
    if (fits && (state == State.KEEPING_UP || !hasBacklog())) {
      keepUp(inflow);
    } else {
      fallBehind();
    }
  }

  private void keepUp(double inflow) {
    if (state != State.KEEPING_UP) {
      state = State.KEEPING_UP;
      backlog.set(0);
      backlog.setRate(0);
      origin = null;
    }
    boolean young = clock.now() < newLoadExpiresAt;
    earlierInflow = young ? Math.min(earlierInflow, inflow) : inflow;
    nextChange.set(young ? newLoadExpiresAt : Double.POSITIVE_INFINITY);
  }

  private void fallBehind() {
    if (state == State.KEEPING_UP) {
      state = State.ABSORBING;
      expiresAt = clock.now() + EXPIRY;
    }
    double bytes = backlog.value();
    if (state == State.ABSORBING
        && (clock.now() >= expiresAt || bytes >= room(background) - NONE)) {
      state = State.BEHIND;
    }
    if (state == State.BEHIND && bytes >= room(limit) - NONE) {
      state = State.THROTTLED;
    } else if (state == State.THROTTLED && bytes <= RELEASE_SHARE * room(limit) + NONE) {
      state = State.BEHIND;
    }
  }

  /** Sets by how many bytes a second the inflow exceeds write-back. */
  void setGrowth(double rate) {
    boolean pinned = rate > 0 ? state == State.THROTTLED : backlog.value() <= NONE;
    backlog.setRate(pinned ? 0 : rate);
    double next =
        switch (state) {
          case KEEPING_UP -> Double.POSITIVE_INFINITY;
          case ABSORBING -> Math.min(expiresAt, backlog.timeOf(rate > 0 ? room(background) : 0));
          case BEHIND -> backlog.timeOf(rate > 0 ? room(limit) : 0);
          case THROTTLED -> backlog.timeOf(RELEASE_SHARE * room(limit));
        };
    nextChange.set(next);
  }

  Link link() {
    return Link.at(Link.Kind.DIRTY_PAGES, clock.now(), backlog.value() + waiting(), limit);
  }

  private double room(double threshold) {
    return Math.max(0, threshold - waiting());
  }

  /** What is dirty anyway, as it waits to expire. */
  private double waiting() {
    return Math.min(background, earlierInflow * EXPIRY);
  }
}
