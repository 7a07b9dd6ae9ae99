package regionsim.scenarios.replay;

/** A spelling with two readings. It concerns the whole file, so its row cannot just be left out. */
final class AmbiguityException extends RuntimeException {
  private static final long serialVersionUID = 1;

  AmbiguityException(String message) {
    super(message);
  }
}
