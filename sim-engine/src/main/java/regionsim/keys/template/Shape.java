package regionsim.keys.template;

/** The form of a source's or a filter's values, and the most bytes that one can take in a key. */
public record Shape(Form form, int width) {
  public static final Shape NUMBER = new Shape(Form.NUMBER, 20);
}
