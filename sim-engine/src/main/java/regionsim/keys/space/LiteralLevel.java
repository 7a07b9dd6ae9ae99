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
  public @Nullable RequestSet between(RequestSet set, String from, @Nullable String to) {
    return bytes.compareTo(from) >= 0 && (to == null || bytes.compareTo(to) < 0) ? set : null;
  }

  @Override
  public @Nullable RequestSet at(RequestSet set, String value) {
    return value.equals(bytes) ? set : null;
  }

  @Override
  public Pick pick(RequestSet set, double fraction, @Nullable DoubleUnaryOperator kept) {
    return new Pick(bytes, set, fraction);
  }
}
