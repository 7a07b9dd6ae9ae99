package regionsim.settings;

/** A value that is taken as it is written. */
final class Text implements ValueType<String> {
  @Override
  public String parse(String text) {
    return text;
  }

  @Override
  public String print(String value) {
    return value;
  }
}
