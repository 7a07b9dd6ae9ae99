package regionsim.oracle;

import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.apache.commons.math3.distribution.ZipfDistribution;
import org.apache.commons.math3.random.RandomGeneratorFactory;
import regionsim.keys.model.ZipfDomain;
import regionsim.keys.template.Form;
import regionsim.keys.template.PartValue;
import regionsim.keys.template.Shape;

/** A field, both as a scenario states it and as requests draw it. */
record FieldDraw(String yaml, Shape shape, Function<Random, Values> values) {
  static final String SAMPLE_FILE = "sites.txt";
  static final List<String> SAMPLE =
      List.of("berlin", "lima", "lima", "oslo", "paris", "paris", "paris", "tokyo");
  private static final long TWITTER_EPOCH = 1_288_834_974_657L;

  /** The values of one operation's requests, which ask in order. */
  interface Values {
    PartValue next(long ordinal, double time);
  }

  static FieldDraw sequence(long first) {
    return numbers("{sequence: " + first + "}", random -> (n, time) -> PartValue.of(first + n));
  }

  static FieldDraw uniform(long low, long high) {
    return numbers(
        "{uniform: [" + low + ", " + high + "]}",
        random -> (n, time) -> PartValue.of(random.nextLong(low, high + 1)));
  }

  static FieldDraw growing(int count, double perSecond) {
    return growing(count, Sketch.rate(perSecond), time -> count + perSecond * time);
  }

  private static FieldDraw growing(int count, String grows, DoubleUnaryOperator members) {
    return numbers(
        "{uniform: " + count + ", grows: " + grows + "}",
        random -> (n, time) -> PartValue.of(random.nextLong((long) members.applyAsDouble(time))));
  }

  static FieldDraw compounding(int count, int percentAnHour) {
    return growing(
        count,
        percentAnHour + "%/hour",
        time -> count * Math.pow(1 + percentAnHour / 100.0, time / 3600));
  }

  static FieldDraw zipf(int count, double exponent, boolean scrambled) {
    ZipfDomain valueOfRank = new ZipfDomain(count, exponent, scrambled);
    return numbers(
        "{" + (scrambled ? "scrambled_zipf: " : "zipf: ") + count + ", exponent: " + exponent + "}",
        random -> {
          IntSupplier ranks = ranks(random, count, exponent);
          return (n, time) -> valueOfRank.value(ranks.getAsInt());
        });
  }

  /** The lowest tenth of the values get nine requests in ten. */
  static FieldDraw hotspot(int count) {
    int hot = count / 10;
    return numbers(
        "{hotspot: " + count + ", hot_values: 0.1, hot_requests: 0.9}",
        random ->
            (n, time) ->
                PartValue.of(
                    random.nextInt(10) > 0 ? random.nextInt(hot) : random.nextInt(hot, count)));
  }

  static FieldDraw latest(int count, double perSecond) {
    return numbers(
        "{latest: " + count + ", grows: " + Sketch.rate(perSecond) + "}",
        random -> {
          IntSupplier ranks = ranks(random, count, 0.99);
          return (n, time) ->
              PartValue.of(count - 1 + (long) (perSecond * time) - ranks.getAsInt());
        });
  }

  boolean counts() {
    return yaml.startsWith("{latest:") || yaml.startsWith("{sequence:");
  }

  static FieldDraw choice() {
    return texts(
        "{choice: {ap: 1, eu: 6, us: 3}}",
        List.of("ap", "eu", "eu", "eu", "eu", "eu", "eu", "us", "us", "us"));
  }

  static FieldDraw sample() {
    return texts("{sample: " + SAMPLE_FILE + "}", SAMPLE);
  }

  static FieldDraw uuid() {
    return new FieldDraw(
        "uuid",
        new Shape(Form.HEX, 36),
        random ->
            (n, time) -> {
              long high = (random.nextLong() & ~0xf000L) | 0x4000L;
              long low = (random.nextLong() >>> 2) | Long.MIN_VALUE;
              return PartValue.of(new UUID(high, low).toString());
            });
  }

  /** No worker gets two requests in a millisecond at the rates that are drawn. */
  static FieldDraw snowflake() {
    return numbers(
        "{snowflake: 8}",
        random ->
            (n, time) ->
                PartValue.of(((Sketch.millis(time) - TWITTER_EPOCH) << 22) | ((n % 8) << 12)));
  }

  private static FieldDraw numbers(String yaml, Function<Random, Values> values) {
    return new FieldDraw(yaml, Shape.NUMBER, values);
  }

  private static FieldDraw texts(String yaml, List<String> texts) {
    return new FieldDraw(
        yaml,
        new Shape(Form.TEXT, texts.stream().mapToInt(String::length).max().orElseThrow()),
        random -> (n, time) -> PartValue.of(texts.get(random.nextInt(texts.size()))));
  }

  private static IntSupplier ranks(Random random, int count, double exponent) {
    ZipfDistribution zipf =
        new ZipfDistribution(RandomGeneratorFactory.createRandomGenerator(random), count, exponent);
    return () -> zipf.sample() - 1;
  }
}
