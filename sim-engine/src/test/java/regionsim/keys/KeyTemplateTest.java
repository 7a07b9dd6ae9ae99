package regionsim.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyTemplateTest {
  private static final Steady RUN = new Steady(1000, 3600);

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          {id|crc16}; 123456789; 12739
          {id|crc32}; 123456789; 3421780262
          {id|pad(4)}; -7; -007
          {id|pad(4, #)}|{id|rpad(4, \\x2C)}; 12; ##12|12,,
          {id|hex|pad(4)}; 255; 00ff
          {id|hex|unhex}; 2748; \\x0A\\xBC
          {id|md5|take(4)|number}; 300; 38134
          {id|bytes(2)|number}; 65537; 1
          {id|floor(10)}_{id|div(10)}; -1; -10_-1
          {id|invert}; 7; 9223372036854775800
          {id|pad(3)|reverse|mod(7)}; 12; 0
          { id | pad( 3 ) }é\\x7b; 1; 001\\xC3\\xA9{
          {id|date(yyyy-MM-dd HH:mm:ss.SSS)}; 86400001; 1970-01-02 00:00:00.001
          """)
  void rendersFilters(String text, String id, String key) {
    assertThat(RenderedKey.of(KeyTemplate.parse(text, Steady.FIELDS), Map.of("id", id), 0))
        .hasToString(key);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          ""; empty
          {usr}; did you mean 'user'
          {}; there is no field ''
          {id|revers}; did you mean 'reverse'
          {id|MD5}; did you mean 'md5'
          {id|pad}; write it like pad(8, 0)
          {id|md5(3)}; takes no arguments
          {id|take(0)}; from 1 to 32767
          {id|mod(x)}; not 'x'
          {id|pad(3) md5}; put '|' between filters
          {id|mask(10)}; power of two minus one
          {id|md5|mod(4)}; put number
          {id|flip}; put bytes(8) before it
          {id|unhex}; needs hex digits
          {id|pad(3, ab)}; one byte
          {random}; write it like random(16)
          {id; add '}'
          id}; \\x7D
          {({id}{few}|md5}; '(' is never closed
          {({id}{few})|take(3)}; such as |md5
          {id}{rest|md5}; no part in braces
          {rest|md5}{rest|md5}{id}; once
          {time|date(YYYYMMdd)}; use yyyy
          {time|date(yyyy, Mars)}; knows no zone
          {id|pad(32767)}x; HBase allows 32767
          \\xZ1{id}; two hex digits
          """)
  void saysHowToMend(String text, String mend) {
    assertThatThrownBy(() -> KeyTemplate.parse(text, Steady.FIELDS))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(mend);
  }

  @Test
  void refusesEndlessTemplatesAndImpossibleFields() {
    assertThatThrownBy(() -> KeyTemplate.parse("{(".repeat(100_000), Map.of()))
        .hasMessageContaining("at most 64 parts");
    for (Field field :
        List.of(
            new Field.Uniform(2, 1),
            new Field.Zipf(0, 1),
            new Field.Hotspot(10, 2, 0.5),
            new Field.Latest(10, 0, 1),
            new Field.Snowflake(0, 1025),
            new Field.Choice(Map.of("a", 0.0)),
            new Field.Choice(Map.of("a", 1.0, "", 1.0)))) {
      assertThatThrownBy(() -> KeyTemplate.parse("{f}", Map.of("f", field)))
          .hasMessageContaining("the field 'f' needs");
    }
  }

  @Test
  void equalityIgnoresFieldsThatAreNotNamed() {
    KeyTemplate template = KeyTemplate.parse("{id}", Steady.FIELDS);
    assertThat(template)
        .isEqualTo(KeyTemplate.parse("{id}", Map.of("id", new Field.Sequence(1))))
        .isNotEqualTo(KeyTemplate.parse("{id}", Map.of("id", new Field.Sequence(2))));
  }

  @Test
  void drawsEachFieldOncePerRequest() {
    LongFunction<RowKey> keys =
        KeyTemplate.parse("{account}_{account}_{id}_{time}", Steady.FIELDS).keys(RUN, 5000, 10, 1);
    assertThat(keys.apply(41).toString()).matches("(\\d+)_\\1_42_5041");
  }

  @Test
  void describesItsParts() {
    List<KeyPart> parts =
        parts("a{random(8)}{few|pad(2)}_{time|invert}{id}{device|md5|take(2)}{device|md5}");
    assertThat(parts)
        .containsExactly(
            new KeyPart("a", List.of(), KeyPart.Order.CONSTANT, true, 1, true, false),
            new KeyPart(
                "{random(8)}", List.of("random"), KeyPart.Order.RISING, true, 8, true, false),
            new KeyPart(
                "{few|pad(2)}", List.of("few"), KeyPart.Order.RISING, true, 50, true, false),
            new KeyPart("_", List.of(), KeyPart.Order.CONSTANT, true, 1, true, false),
            new KeyPart(
                "{time|invert}", List.of("time"), KeyPart.Order.FALLING, true, 3.6e6, true, false),
            new KeyPart("{id}", List.of("id"), KeyPart.Order.RISING, true, 3.6e6, false, false),
            new KeyPart(
                "{device|md5|take(2)}",
                List.of("device"),
                KeyPart.Order.SCRAMBLED,
                false,
                256,
                true,
                false),
            parts.get(7));
    assertThat(parts.get(7).injective()).isTrue();
    assertThat(parts.get(7).distinct()).isCloseTo(200_000, within(1.0));
    assertThat(parts).filteredOn(KeyPart::isLiteral).hasSize(2);
    assertThat(parts).filteredOn(KeyPart::hasRandomSalt).containsExactly(parts.get(1));
    assertThat(parts).filteredOn(KeyPart::dependsOnTime).containsExactly(parts.get(4));
  }

  @Test
  void findsNegativeRemainders() {
    assertThat(parts("{uuid|hashcode|mod(16)|pad(2)}{uuid|hashcode|mod(16)|abs}{id|crc32|mod(16)}"))
        .extracting(KeyPart::negativeRemainder, KeyPart::distinct)
        .containsExactly(tuple(true, 31.0), tuple(false, 16.0), tuple(false, 16.0));
  }

  private static List<KeyPart> parts(String text) {
    return KeyTemplate.parse(text, Steady.FIELDS).parts(RUN, Steady.START, RUN.duration());
  }
}
