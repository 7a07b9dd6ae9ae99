package regionsim.keys.space;

import java.util.BitSet;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The bytes with which every key starts. */
public record LiteralLevel(String bytes) implements KeyLevel {
  @Override
  public BitSet widths() {
    BitSet widths = new BitSet();
    widths.set(bytes.length());
    return widths;
  }

  @Override
  public double meanWidth() {
    return bytes.length();
  }

  @Override
  public @Nullable RequestSet between(RequestSet cell, String from, @Nullable String to) {
    return bytes.compareTo(from) >= 0 && (to == null || bytes.compareTo(to) < 0) ? cell : null;
  }

  @Override
  public @Nullable RequestSet at(RequestSet cell, String value) {
    return value.equals(bytes) ? cell : null;
  }

  @Override
  public Pick pick(RequestSet cell, double fraction, @Nullable DoubleUnaryOperator kept) {
    return new Pick(bytes, cell, fraction);
  }
}
