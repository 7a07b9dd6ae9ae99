package regionsim.clock;

/** Servers ran apart past a moment at which something tied them together. */
public final class TurnTooLongException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The time at which the turn should have ended. */
  public final double end;

  public TurnTooLongException(double end) {
    super(null, null, false, false);
    this.end = end;
  }
}
