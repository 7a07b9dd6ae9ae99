package regionsim.scenario;

/** A run needs more work or memory than is reasonable. The message says what to change. */
public final class LimitExceededException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public LimitExceededException(String message) {
    super(message);
  }
}
