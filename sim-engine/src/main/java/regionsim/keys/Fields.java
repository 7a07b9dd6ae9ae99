package regionsim.keys;

import java.math.BigInteger;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import org.jspecify.annotations.Nullable;
import regionsim.keys.model.Domain;
import regionsim.keys.model.GrowingDomain;
import regionsim.keys.model.ListedDomain;
import regionsim.keys.model.RisingVariable;
import regionsim.keys.model.UniformDomain;
import regionsim.keys.model.Variable;
import regionsim.keys.model.ZipfDomain;
import regionsim.keys.template.Form;
import regionsim.keys.template.Shape;

/** Checks fields and turns them into the model's variables. */
final class Fields {
  private static final int MAX_WORKERS = 1024;
  private static final int MAX_EXPONENT = 10;

  private Fields() {}

  /** Throws {@link IllegalArgumentException} if the field could not give values. */
  static Shape shape(String name, Field field) {
    String fault = fault(field);
    if (fault != null) {
      throw new IllegalArgumentException("the field '" + name + "' needs " + fault);
    }
    if (field instanceof Field.Choice choice) {
      return listed(name, choice.weights().keySet());
    }
    if (field instanceof Field.Sampled sampled) {
      return sampled.shape;
    }
    return field instanceof Field.Uuid ? new Shape(Form.HEX, 36) : Shape.NUMBER;
  }

  /** A growing field has the values that it has reached by {@code seconds}. */
  static Variable variable(Field field, double seconds) {
    if (field instanceof Field.Growing f) {
      return new GrowingDomain((Domain) variable(f.withCount(f.countAt(seconds)), 0), f::countAt);
    } else if (field instanceof Field.Sequence f) {
      return new RisingVariable.Counter(f.first());
    } else if (field instanceof Field.Uniform f) {
      return UniformDomain.numbers(f.low(), f.high());
    } else if (field instanceof Field.Zipf f) {
      return new ZipfDomain(f.count(), f.exponent(), false);
    } else if (field instanceof Field.ScrambledZipf f) {
      return new ZipfDomain(f.count(), f.exponent(), true);
    } else if (field instanceof Field.Hotspot f) {
      long hot =
          Math.max(1, Math.min(f.count() - 1, Math.round(f.hotValues() * (double) f.count())));
      return new HotspotDomain(f.count(), hot, f.hotRequests());
    } else if (field instanceof Field.Latest f) {
      return new RisingVariable.Newest(
          new ZipfDomain(f.count(), f.exponent(), false), f.perSecond());
    } else if (field instanceof Field.Snowflake f) {
      return new RisingVariable.Snowflake(f.epochMillis(), f.workers());
    } else if (field instanceof Field.Choice f) {
      return new ListedDomain(f.weights(), Fields::bytes);
    } else if (field instanceof Field.Sampled f) {
      return f.domain;
    }
    return UniformDomain.uuids();
  }

  private static @Nullable String fault(Field field) {
    if (field instanceof Field.Growing f) {
      return growthFault(f);
    } else if (field instanceof Field.Uniform f) {
      return unless(f.low() <= f.high(), "its lower end first");
    } else if (field instanceof Field.Zipf f) {
      return zipfFault(f.count(), f.exponent());
    } else if (field instanceof Field.ScrambledZipf f) {
      return zipfFault(f.count(), f.exponent());
    } else if (field instanceof Field.Latest f) {
      boolean grows = isWithin(f.perSecond(), Double.MIN_VALUE, Integer.MAX_VALUE);
      return grows ? zipfFault(f.count(), f.exponent()) : "a rate of new rows above 0";
    } else if (field instanceof Field.Hotspot f) {
      return unless(
          f.count() > 1 && isWithin(f.hotValues(), 0, 1) && isWithin(f.hotRequests(), 0, 1),
          "at least two values, and fractions from 0 to 1");
    } else if (field instanceof Field.Snowflake f) {
      return unless(isWithin(f.workers(), 1, MAX_WORKERS), "1 to " + MAX_WORKERS + " workers");
    } else if (field instanceof Field.Choice f) {
      DoubleSummaryStatistics weights =
          f.weights().values().stream().mapToDouble(Double::doubleValue).summaryStatistics();
      return unless(
          weights.getMin() >= 0 && isWithin(weights.getSum(), Double.MIN_VALUE, Double.MAX_VALUE),
          "weights of 0 or more, and one above 0");
    }
    return null;
  }

  private static @Nullable String growthFault(Field.Growing f) {
    boolean grows =
        isWithin(f.perSecond(), 0, Double.MAX_VALUE)
            && isWithin(f.logPerSecond(), 0, Double.MAX_VALUE);
    boolean fits =
        f.initial() instanceof Field.Zipf
            || (f.initial() instanceof Field.Uniform even
                && isWithin((double) even.low(), 0, 0x1p60)
                && (double) even.high() < 0x1p60);
    return grows && fits ? fault(f.initial()) : "a uniform or zipf below 10^18 in order to grow";
  }

  private static @Nullable String zipfFault(long count, double exponent) {
    return unless(
        count > 0 && isWithin(exponent, 0, MAX_EXPONENT),
        "at least one value, and an exponent from 0 to " + MAX_EXPONENT);
  }

  private static boolean isWithin(double value, double least, double most) {
    return value >= least && value <= most;
  }

  private static @Nullable String unless(boolean fine, String need) {
    return fine ? null : need;
  }

  static Shape listed(String name, Collection<String> values) {
    if (values.isEmpty() || values.contains("")) {
      throw new IllegalArgumentException(
          "the field '" + name + "' needs at least one value, and none that is empty");
    }
    boolean numbers = true;
    int width = 0;
    for (String value : values) {
      numbers = numbers && isNumber(value);
      width = Math.max(width, bytes(value).length());
    }
    return new Shape(numbers ? Form.DIGITS : Form.TEXT, width);
  }

  /** Gives one char for each byte. Plain ASCII is not parsed, as a sample has a million values. */
  static String bytes(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > '~' || text.charAt(i) == '\\') {
        return RowKey.parse(text).toChars();
      }
    }
    return text;
  }

  /** Whether the text is a decimal number that fits a {@code long}. */
  static boolean isNumber(String text) {
    int start = text.startsWith("-") ? 1 : 0;
    return text.length() > start
        && text.chars().skip(start).allMatch(c -> c >= '0' && c <= '9')
        && (text.length() < 19 || new BigInteger(text).bitLength() < Long.SIZE);
  }
}
