package regionsim.fs;

/**
 * The progress of a throttled writer, which after each whole slice sleeps until the slice has taken
 * its time. That is PressureAwareThroughputController.control, with any number of slices at one
 * speed and share as one calculation.
 */
final class ThrottledProgress {
  private final double slice;
  private double remaining;
  private double inSlice;
  private double sliceStart;

  /** Writing goes on from this time: the present, or the end of a sleep. */
  private double resumes;

  ThrottledProgress(double bytes, double slice, double now) {
    this.slice = slice;
    remaining = bytes;
    sliceStart = now;
    resumes = now;
  }

  /** How long a writer takes that has just begun. */
  static double duration(double bytes, double slice, double speed, double share) {
    double whole = Math.floor(bytes / slice);
    return bytes / speed
        + (whole > 0 && share < speed ? whole * slice * (1 / share - 1 / speed) : 0);
  }

  double remaining() {
    return remaining;
  }

  /** Leaves no more than this many bytes to write. */
  void cutTo(double bytes) {
    remaining = Math.min(remaining, bytes);
  }

  double endTime(double speed, double share) {
    double rest = slice - inSlice;
    if (remaining < rest) {
      return resumes + remaining / speed;
    }
    return nextSliceStart(speed, share) + duration(remaining - rest, slice, speed, share);
  }

  /** Moves on to a time before the end, given the speed and share that held until then. */
  void advance(double now, double speed, double share) {
    double rest = slice - inSlice;
    if (remaining >= rest && resumes + rest / speed <= now) {
      double start = nextSliceStart(speed, share);
      double period = slice / Math.min(speed, share);
      // A slice is done, and its sleep fixed, once it has been written.
      double done =
          Math.max(
              0,
              Math.min(
                  Math.floor((now - start - slice / speed) / period) + 1,
                  Math.floor((remaining - rest) / slice)));
      remaining -= rest + done * slice;
      inSlice = 0;
      sliceStart = start + done * period;
      resumes = sliceStart;
    }
    if (now > resumes) {
      double bytes = Math.min(Math.min(remaining, slice - inSlice), (now - resumes) * speed);
      remaining -= bytes;
      inSlice += bytes;
      resumes = now;
    }
  }

  private double nextSliceStart(double speed, double share) {
    return Math.max(resumes + (slice - inSlice) / speed, sliceStart + slice / share);
  }
}
